import { getOctokit } from '@actions/github';
import { startGitHub } from '../../support/github/index.js';

const repo = { owner: 'acme', repo: 'widgets' };
const first = { ...repo, issue_number: 1 };

let github;
let time;

async function start(options) {
  time = Date.parse('2030-01-01T00:00:00.700Z');
  github = await startGitHub({ now: () => time, ...options });
  github.openIssue({ title: 'Add a flag' });
  return client();
}

function client(options, baseUrl = github.apiUrl) {
  const quiet = { log: { debug() {}, info() {}, warn() {}, error() {} } };
  return getOctokit(github.token(options), { baseUrl, ...quiet });
}

const statusOf = (request) => request.catch((error) => error).then(({ status }) => status);

afterEach(() => github.close());

describe('the published description', () => {
  test.each([
    ['an unknown route', 'GET /repos/acme/widgets/tickets', {}, /no such route/],
    ['a path of the wrong type', 'GET /repos/acme/widgets/issues/S1', {}, /must be integer/],
    ['an unknown query', 'GET /repos/acme/widgets/issues', { after: 1 }, /after/],
    ['a wrong value', 'GET /repos/acme/widgets/issues', { state: 'any' }, /allowed values/],
    ['a missing body', 'POST /repos/acme/widgets/issues/1/comments', {}, /must be object/],
    ['an unknown field', 'POST /repos/acme/widgets/issues', { title: 'A', text: 'B' }, /\/text/],
  ])('makes %s fail the test', async (_, route, parameters, message) => {
    const octokit = await start();

    await expect(octokit.request(route, parameters)).rejects.toThrow(message);
    await expect(github.close()).rejects.toThrow(message);
  });

  test('judges replies too', async () => {
    const octokit = await start();
    github.setCheck('main', 'test', { conclusion: 'green' });

    expect(await statusOf(octokit.rest.checks.listForRef({ ...repo, ref: 'main' }))).toBe(400);
    await expect(github.close()).rejects.toThrow(/reply 200 .*conclusion/);
  });
});

describe('tokens', () => {
  test('may do only what they were granted, until they expire', async () => {
    await start();
    const { issues } = client({ permissions: { issues: 'read' } }).rest;

    expect(await statusOf(issues.get(first))).toBe(200);
    await expect(issues.createComment({ ...first, body: 'Hello' })).rejects.toThrow(
      'Resource not accessible by integration',
    );

    github.expireToken(github.requests[0].token);
    expect(await statusOf(issues.get(first))).toBe(401);
  });

  test('do not see another private repository', async () => {
    const octokit = await start();
    const other = github.addRepository({ repository: 'acme/gears' });
    const route = 'GET /repos/acme/gears';

    expect(await statusOf(octokit.request(route))).toBe(404);
    expect(
      await statusOf(getOctokit(other.token(), { baseUrl: github.apiUrl }).request(route)),
    ).toBe(200);
  });

  test('say who they are: people by REST, and all by GraphQL', async () => {
    const octokit = await start();
    const person = client({ login: 'maintainer' }, `${github.apiUrl}/api/v3`);

    expect((await person.request('GET /user')).data.login).toBe('maintainer');
    expect(await person.graphql('{ viewer { login } }')).toEqual({
      viewer: { login: 'maintainer' },
    });
    expect(await statusOf(octokit.request('GET /user'))).toBe(403);
    expect((await octokit.graphql('query { viewer { login } }')).viewer.login).toBe(
      'github-actions[bot]',
    );
  });

  test('are minted for a real Probot, and last an hour', async () => {
    await start();
    const { Probot } = await import('probot');
    const { appId, privateKey } = github.installApp();
    const probot = new Probot({ appId, privateKey, baseUrl: github.apiUrl, logLevel: 'fatal' });

    await probot.load((app) => {
      app.on('issues', (context) =>
        context.octokit.rest.issues.createComment(context.issue({ body: 'Hello' })),
      );
    });
    await probot.receive({ id: '1', name: 'issues', payload: github.payloads.issues(1) });
    expect(github.comments(1)).toMatchObject([{ author: 'shipper[bot]' }]);

    const minted = getOctokit(github.requests.at(-1).token, { baseUrl: github.apiUrl });
    expect(await statusOf(minted.request('GET /installation/repositories'))).toBe(200);
    time += 3_600_000;
    expect(await statusOf(minted.rest.issues.get(first))).toBe(401);

    const { apps } = (await probot.auth()).rest;
    expect((await apps.getAuthenticated()).data.slug).toBe('shipper');
    expect((await apps.listInstallations()).data).toEqual([
      (await apps.getRepoInstallation(repo)).data,
    ]);
  });
});

describe('issues', () => {
  test('are created, labelled and closed, and their events say by whom', async () => {
    const { issues } = (await start()).rest;
    const { data } = await issues.create({ ...repo, title: 'Second', labels: ['bug'] });
    const second = { ...repo, issue_number: data.number };

    github.addLabel(2, 'shipper:ship');
    expect((await issues.addLabels({ ...second, labels: ['Bug', 'ui'] })).data).toHaveLength(3);
    await issues.removeLabel({ ...second, name: 'bug' });
    await issues.update({ ...second, state: 'closed', title: 'Renamed' });

    const events = (await issues.listEvents(second)).data;
    expect(events.map(({ event }) => event).join(' ')).toBe(
      'labeled labeled labeled unlabeled renamed closed',
    );
    expect(events[1]).toMatchObject({
      actor: { login: 'maintainer' },
      label: { name: 'shipper:ship' },
    });

    expect(await statusOf(issues.removeLabel({ ...second, name: 'bug' }))).toBe(404);
    expect((await issues.listForRepo(repo)).data).toMatchObject([{ number: 1 }]);
  });

  test('have comments that are paged, and found by the second of their last change', async () => {
    const octokit = await start();
    const comments = Array.from({ length: 35 }, (_, index) => github.comment(1, `${index}`));
    const { issues } = octokit.rest;

    expect((await issues.listComments(first)).data).toHaveLength(30);
    expect(await octokit.paginate(issues.listComments, first)).toHaveLength(35);

    time += 5000;
    await issues.updateComment({ ...repo, comment_id: comments[3].id, body: 'Edited' });
    const { data } = await issues.listCommentsForRepo({ ...repo, since: '2030-01-01T00:00:05Z' });
    expect(data).toMatchObject([{ body: 'Edited', updated_at: '2030-01-01T00:00:05Z' }]);
  });

  test('lose a label that is deleted from the repository', async () => {
    const { issues } = (await start()).rest;
    const label = { ...repo, name: 'shipper:new' };
    await issues.createLabel({ ...label, color: '00ff00' });
    github.addLabel(1, label.name);

    expect(await statusOf(issues.createLabel(label))).toBe(422);
    expect((await issues.listLabelsOnIssue(first)).data).toMatchObject([{ color: '00ff00' }]);

    await issues.deleteLabel(label);
    expect((await issues.listLabelsForRepo(repo)).data).toEqual([]);
    expect(github.issue(1).labels).toEqual([]);
  });

  test('no longer have a deleted comment', async () => {
    const { issues } = (await start()).rest;
    const comment = { ...repo, comment_id: github.comment(1, 'Hello').id };
    const remove = () => statusOf(issues.deleteComment(comment));

    expect([await remove(), await remove()]).toEqual([204, 404]);
  });

  test('count each reaction once', async () => {
    const { issues, reactions } = (await start()).rest;
    const comment = { ...repo, comment_id: github.comment(1, 'Hello').id };
    const react = () => statusOf(reactions.createForIssueComment({ ...comment, content: 'eyes' }));

    expect([await react(), await react()]).toEqual([201, 200]);
    expect((await reactions.listForIssueComment(comment)).data).toHaveLength(1);
    expect((await issues.getComment(comment)).data.reactions).toMatchObject({
      total_count: 1,
      eyes: 1,
    });
  });

  test('refuse a body over 65,536 characters', async () => {
    const { issues } = (await start()).rest;
    const post = (length) => statusOf(issues.createComment({ ...first, body: 'x'.repeat(length) }));

    expect([await post(65_536), await post(65_537)]).toEqual([201, 422]);
  });
});

describe('the repository', () => {
  test('gives outsiders read, and does not know every bot', async () => {
    const { repos } = (await start()).rest;
    github.addPerson('member', 'maintain', { association: 'CONTRIBUTOR' });
    github.addPerson('Copilot', undefined, { type: 'Bot' });
    const ask = (username) => repos.getCollaboratorPermissionLevel({ ...repo, username });

    expect((await ask('member')).data).toMatchObject({
      permission: 'write',
      role_name: 'maintain',
    });
    expect((await ask('outsider')).data.permission).toBe('read');
    expect(await statusOf(ask('Copilot'))).toBe(404);
  });

  test('serves files and folders at a ref', async () => {
    const { repos } = (await start()).rest;
    github.commit({ branch: 'docs/new', files: { 'docs/a b.md': 'Text' } });
    const get = async (path) => (await repos.getContent({ ...repo, path, ref: 'docs/new' })).data;

    expect(atob((await get('docs/a b.md')).content)).toBe('Text');
    expect(await get('docs')).toMatchObject([{ type: 'file', path: 'docs/a b.md' }]);
    expect(await get('')).toMatchObject([{ name: 'README.md' }, { type: 'dir' }]);
    expect(await statusOf(repos.getContent({ ...repo, path: 'docs' }))).toBe(404);
  });

  test('shows its Actions settings to a person, and not to GITHUB_TOKEN', async () => {
    const octokit = await start({ settings: { variables: { PAUSED: 'true' }, secrets: ['KEY'] } });
    const { actions } = client({ login: 'maintainer' }).rest;
    const paused = { ...repo, name: 'PAUSED' };

    expect((await actions.getRepoVariable(paused)).data.value).toBe('true');
    expect((await actions.listRepoVariables(repo)).data.total_count).toBe(1);
    expect((await actions.listRepoOrganizationSecrets(repo)).data.secrets).toEqual([]);
    expect((await actions.listRepoSecrets(repo)).data.secrets).toMatchObject([{ name: 'KEY' }]);
    expect((await actions.getGithubActionsPermissionsRepository(repo)).data.enabled).toBe(true);
    expect(
      (await actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo)).data,
    ).toMatchObject({ can_approve_pull_request_reviews: true });
    expect(await statusOf(octokit.rest.actions.getRepoVariable(paused))).toBe(403);
  });
});

describe('rate limits', () => {
  test('do not count a 304', async () => {
    const { issues } = (await start()).rest;
    const headers = { 'if-none-match': (await issues.get(first)).headers.etag };

    expect(await statusOf(issues.get({ ...first, headers }))).toBe(304);
    github.comment(1, 'Hello');
    expect(await statusOf(issues.get({ ...first, headers }))).toBe(200);
    expect(github.requests.map(({ counted }) => counted)).toEqual([true, false, true]);
  });

  test('allow 80 writes a minute on the given clock', async () => {
    const { issues } = (await start({ enforceLimits: true })).rest;
    const post = () => issues.createComment({ ...first, body: 'Hello' });
    for (let count = 0; count < 80; count += 1) await post();

    time += 15_000;
    await expect(post()).rejects.toMatchObject({
      status: 403,
      response: { headers: { 'retry-after': '45' } },
    });
    time += 45_000;
    expect(await statusOf(post())).toBe(201);
  });
});

describe('faults', () => {
  test('hit only the chosen request, which then changes nothing', async () => {
    const { issues } = (await start()).rest;
    const post = () => statusOf(issues.createComment({ ...first, body: 'Hello' }));
    github.fault({ on: 'issues/create-comment', skip: 1, answer: 429 });

    expect([await post(), await post(), await post()]).toEqual([201, 429, 201]);
    expect(github.comments(1)).toHaveLength(2);
  });

  test('lose a reply after the write, with hooks on both sides of it', async () => {
    const { issues } = (await start()).rest;
    const seen = [];
    const look = async () => seen.push(github.comments(1).length);
    github.fault({ on: /create-comment/, answer: 'lost', before: look, after: look });

    await expect(issues.createComment({ ...first, body: 'Hello' })).rejects.toThrow(/closed/);
    expect(seen).toEqual([0, 1]);
  });

  test('hang until the caller gives up', async () => {
    const { issues } = (await start()).rest;
    const caller = new AbortController();
    github.fault({ answer: 'hang', before: () => caller.abort() });

    await expect(issues.get({ ...first, request: { signal: caller.signal } })).rejects.toThrow();
    expect(github.requests[0].status).toBeUndefined();
  });

  test('take the API down and up', async () => {
    const { issues } = (await start()).rest;
    const up = github.down('rest');

    expect(await statusOf(issues.get(first))).toBe(503);
    up();
    expect(await statusOf(issues.get(first))).toBe(200);
  });
});
