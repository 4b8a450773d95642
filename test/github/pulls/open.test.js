import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { connectTo, refusal, standIn } from '../connection.js';
import { branchOn, proposed } from './proposed.js';

const github = await standIn();
const pulls = gitHubPulls(connectTo(github));

const body = (template) => template ?? 'No template';
const propose = (branch, title = 'Add a flag') => pulls.open({ branch, title, body });
const pullsFrom = (branch) => github.pulls().filter(({ head }) => head === branch.name);

test('opens a pull request, and later finds the same one and leaves its text alone', async () => {
  const branch = branchOn(github);
  const opened = await propose(branch);

  expect(opened.url).toMatch(`/pull/${opened.number}`);
  expect(await propose(branch, 'Add two flags')).toEqual({ ...opened, found: true });
  expect(pullsFrom(branch)).toMatchObject([{ title: 'Add a flag', body: 'No template' }]);
});

test('makes no duplicate when the reply is lost', async () => {
  const branch = branchOn(github);
  github.fault({ on: 'pulls/create', answer: 'lost' });

  const { number } = await propose(branch);

  expect(pullsFrom(branch)).toMatchObject([{ number }]);
});

test.each([
  '.github/pull_request_template.md',
  'PULL_REQUEST_TEMPLATE.md',
  'docs/Pull_Request_Template.txt',
])('follows the template at %s', async (path) => {
  github.commit({ branch: 'main', files: { [path]: '## Résumé\n' } });
  const { number } = await propose(branchOn(github));
  github.commit({ branch: 'main', files: { [path]: null } });

  expect(github.pull(number).body).toBe('## Résumé\n');
});

test('names the setting that lets Actions open pull requests', async () => {
  github.settings.actionsCanOpenPulls = false;

  await expect(propose(branchOn(github))).rejects.toMatchObject(
    refusal('pull_refused', 'Allow GitHub Actions to create and approve pull requests'),
  );
  github.settings.actionsCanOpenPulls = true;
});

test('says so when the branch has nothing to propose', async () => {
  const { name } = branchOn(github);

  await expect(propose({ name: 'main', base: name })).rejects.toMatchObject(
    refusal('pull_refused', 'no new commits'),
  );
});

test('tells a missing permission from an outage and from a rate limit', async () => {
  const branch = branchOn(github);
  const token = github.token({ permissions: { contents: 'read', 'pull-requests': 'read' } });
  const reader = gitHubPulls(connectTo(github, { token }));

  await expect(reader.open({ branch, title: 'Add a flag', body })).rejects.toMatchObject(
    refusal('pull_refused', 'permission'),
  );

  github.fault({ on: 'pulls/create', answer: 500 });
  await expect(propose(branch)).rejects.toMatchObject({ code: 'github_error' });

  github.fault({ on: 'pulls/create', answer: 403, retryAfter: 3600 });
  await expect(propose(branch)).rejects.toMatchObject({ code: 'github_error' });
});

test('gives the branch only of a pull request from this repository', async () => {
  const own = proposed(github);
  const foreign = proposed(github, { fork: 'outsider', by: 'outsider' });

  expect(await pulls.sourceOf(own.number)).toMatchObject({
    branch: own.branch.name,
    fork: undefined,
  });
  expect((await pulls.sourceOf(foreign.number)).branch).toMatch(/^\w+:/);
  expect(await pulls.sourceOf(9999)).toBeUndefined();
});

test('sees that its base was merged, and follows that to the real base', async () => {
  const first = proposed(github);
  github.commit({ branch: 'stacked', from: first.branch.name, files: { 'second.txt': 'two\n' } });
  const { number } = github.openPull({ head: 'stacked', base: first.branch.name });
  const read = () => gitHubTracker(connectTo(github)).pull(number);
  expect((await read()).baseMerged).toBeUndefined();

  github.mergePull(first.number);
  expect((await read()).baseMerged).toEqual({ pull: first.number, into: 'main' });

  await pulls.changeBase(number, 'main');
  expect(await read()).toMatchObject({ base: { branch: 'main' }, baseMerged: undefined });
});

test('tells when a commit was pushed to a branch', async () => {
  const { name, revision } = branchOn(github);

  expect(Date.now() - Date.parse((await pulls.pushOf(name, revision)).at)).toBeLessThan(3_600_000);
  expect(await pulls.pushOf('main', revision)).toEqual({});
});
