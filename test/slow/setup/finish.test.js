import { execa } from 'execa';
import { readGitHubFacts } from '../../../src/setup/doctor/github-facts.js';
import { finish } from '../../../src/setup/finish/finish.js';
import { openProject } from '../../../src/setup/project.js';
import { commitFiles, git, writeFiles } from '../../support/scratch.js';
import { createAppAt, installAt } from './browser.js';
import { github } from '../../setup/hosted.js';
import { initIn, MAIN, ROOT, SETTINGS } from '../../setup/installation.js';

const KEY = 'a-key-for-the-model';

const PUSH = 'Commit and push to main?';
const STORE_KEY = 'Store the key for Claude Code?';
const APP = 'Create a GitHub App?';
const PULLS = 'Let Actions open pull requests?';

let repositories = 0;

/** A repository that has nothing of Shipper's. `run` is `init` with a person who says yes to `yes`. */
async function fresh({ settings, permissions } = {}) {
  const repository = github.addRepository({
    repository: `acme/fresh-${++repositories}`,
    settings: { actionsCanOpenPulls: false, ...settings },
  });
  const cwd = await repository.clone();
  const token = repository.token({ login: 'maintainer', permissions });

  async function run(
    yes,
    { env: more, browse = async (url) => installAt(await createAppAt(url)) } = {},
  ) {
    const env = { PATH: process.env.PATH, ...repository.env(token), ...more };
    const [asked, said, browsing] = [[], [], []];

    const person = {
      async agrees(explanation, question) {
        said.push(explanation);
        asked.push(question);
        return yes.includes(question);
      },
      pick: async (_, choices) => choices[0],
      secret: async () => ` ${KEY}\n`,
      warn: (message) => said.push(message),
      tell(message) {
        said.push(message);
        const url = /browser on this machine: (\S+)/.exec(message)?.[1];
        if (url) browsing.push(browse(url));
      },
    };

    await initIn(cwd, { env });
    const facts = await readGitHubFacts(await openProject({ cwd, env, root: ROOT }));
    const finished = await finish(facts, person);

    await Promise.all(browsing);
    return { ...finished, asked, said: said.join('\n') };
  }

  const apps = () => github.apps().filter(({ slug }) => slug.endsWith(repository.repo));
  return { repository, cwd, run, apps };
}

test('a no to each step changes nothing on GitHub', async () => {
  const { run } = await fresh();
  const before = github.requests.length;

  const { asked, said, left } = await run([]);

  expect(asked).toEqual([PUSH, STORE_KEY, APP, PULLS]);
  expect(said).toContain("CI runs the agent's code, with CI's secrets, before anyone has approved");
  expect(left).toHaveLength(3);

  const writes = github.requests
    .slice(before)
    .filter(({ kind, method, operation }) =>
      kind === 'git' ? operation === 'git/push' : method !== 'GET',
    );
  expect(writes).toEqual([]);
});

test('a yes does each step, shows no secret, and leaves nothing to ask again', async () => {
  const { repository, cwd, run, apps } = await fresh();

  const { asked, said, left } = await run([PUSH, STORE_KEY, APP, PULLS]);
  const [app] = apps();

  // With an App, GITHUB_TOKEN needs no more rights.
  expect([asked, left]).toEqual([[PUSH, STORE_KEY, APP], []]);
  expect(repository.settings).toMatchObject({ actionsCanOpenPulls: false });
  expect(repository.settings.variables).toEqual({ SHIPPER_APP_ID: app.clientId });
  expect(repository.settings.secretValues).toEqual({
    ANTHROPIC_API_KEY: KEY,
    SHIPPER_APP_PRIVATE_KEY: app.privateKey,
  });
  expect(app.permissions).toMatchObject({ contents: 'write', checks: 'read', members: 'read' });
  expect(app.permissions).not.toHaveProperty('workflows');

  expect(git(cwd, 'rev-parse', 'HEAD')).toBe(repository.tip());
  expect(git(cwd, 'status', '--porcelain')).toBe('');
  expect(said).not.toMatch(new RegExp(`${KEY}|PRIVATE KEY|${app.code}`));

  expect((await run([])).asked).toEqual([]);
});

test("without an App it takes the shell's key, and widens only the right to open pull requests", async () => {
  const { repository, run } = await fresh({ settings: { defaultWorkflowPermissions: 'write' } });
  await run([STORE_KEY, PULLS], { env: { CLAUDE_CODE_OAUTH_TOKEN: 'from-the-shell' } });

  expect(repository.settings).toMatchObject({
    secretValues: { CLAUDE_CODE_OAUTH_TOKEN: 'from-the-shell' },
    actionsCanOpenPulls: true,
    defaultWorkflowPermissions: 'write',
  });
});

test("an organisation's veto is named, and the other steps are done", async () => {
  const { repository, run } = await fresh({ settings: { organizationAllowsPulls: false } });
  const { hasFailed, said } = await run([STORE_KEY, PULLS]);

  expect([hasFailed, repository.settings.secrets]).toEqual([true, ['ANTHROPIC_API_KEY']]);
  expect(said).toContain('Your organisation does not let Actions open pull requests');
});

test('workflows that an uninstall turned off are turned on again', async () => {
  const disabledWorkflows = { 'shipper.yml': 'disabled_manually' };
  const { repository, run } = await fresh({ settings: { disabledWorkflows } });

  await run([PUSH, 'Turn them on?']);
  expect(repository.settings.disabledWorkflows).toEqual({});
});

describe('the commit', () => {
  const changedBy = ({ bare }, ref = 'main') => git(bare, 'diff', '--name-only', `${ref}^`, ref);

  test("takes nothing of the person's along, even where git ignores Shipper's files", async () => {
    const { repository, cwd, run } = await fresh();
    commitFiles(cwd, { 'unpushed.txt': '', '.gitignore': '.github\n' });
    writeFiles(cwd, {
      'staged.txt': '',
      '.shipper/settings.local.json': '{}',
      '.github/workflows/draft.yml': '',
    });
    git(cwd, 'add', 'staged.txt');
    const head = git(cwd, 'rev-parse', 'HEAD');

    await run([PUSH]);

    expect(changedBy(repository)).toContain(MAIN);
    expect(git(repository.bare, 'ls-tree', '-r', 'main')).not.toMatch(
      /unpushed|staged|local|draft/,
    );
    expect(git(cwd, 'rev-parse', 'HEAD')).toBe(head);
    expect(git(cwd, 'status', '--porcelain')).toContain('A  staged.txt');
  });

  test("does not undo a colleague's settings", async () => {
    const { repository, run } = await fresh();
    const tip = repository.commit({ files: { [SETTINGS]: '{ "maxAttempts": 5 }' } });

    expect((await run([PUSH])).left[0]).toMatch(/have changed on main.*Pull/);
    expect(repository.tip()).toBe(tip);
  });

  test('goes into one pull request where the branch is protected', async () => {
    const { repository, cwd, run } = await fresh();
    repository.protect('main', { reviews: 1 });
    const yes = ['Open a pull request?', 'Update the pull request?'];

    github.fault({ on: 'pulls/create', answer: 502 });
    expect((await run(yes)).hasFailed).toBe(true);

    await run(yes);
    writeFiles(cwd, { [SETTINGS]: '{ "defaultBaseBranch": "main", "maxAttempts": 5 }' });
    await run(yes);
    const { asked, left } = await run(yes);

    const [pull, ...others] = repository.pulls();
    expect([others, asked]).toEqual([[], [STORE_KEY, APP, PULLS]]);
    expect(left[0]).toMatch(new RegExp(`^Merge .*/${pull.number} `));
    expect(changedBy(repository, pull.head)).toBe(SETTINGS);

    git(repository.bare, 'update-ref', 'refs/heads/main', pull.head);
    await execa('git', ['pull', '--quiet', '--ff-only'], { cwd });
    expect((await run(yes)).left).toHaveLength(2);
  });

  test("names the scope that git's token lacks", async () => {
    const { repository, cwd, run } = await fresh();
    const token = repository.token({ login: 'maintainer', permissions: { contents: 'write' } });
    const helper = `!f() { echo username=x; echo password=${token}; }; f`;
    git(cwd, 'config', '--replace-all', 'credential.helper', helper, '.');

    expect((await run([PUSH])).said).toContain('gh auth refresh --scopes workflow');
  });
});

describe('the App', () => {
  test('is not created if its key could not be stored', async () => {
    const permissions = { contents: 'write', secrets: 'read', variables: 'write' };
    const { run, apps } = await fresh({ permissions });

    expect((await run([APP])).said).toContain('No App was created, because its key could not be');
    expect(apps()).toEqual([]);
  });

  test('is not used before it is installed, and a later run goes on with it', async () => {
    const { repository, run, apps } = await fresh();

    const outage = github.fault({ on: 'apps/get-repo-installation', answer: 422 });
    expect((await run([APP], { browse: createAppAt })).hasFailed).toBe(true);
    outage.remove();
    expect(repository.settings.variables).not.toHaveProperty('SHIPPER_APP_ID');

    const { said } = await run(['Is it installed now?']);
    expect((await installAt(/Install it on this repository: (\S+)/.exec(said)[1])).status).toBe(
      200,
    );
    expect([repository.settings.variables]).toEqual(
      apps().map(({ clientId }) => ({ SHIPPER_APP_ID: clientId })),
    );
  });

  test('keeps its key through a failure to store it, and ignores a forged return', async () => {
    const { repository, run, apps } = await fresh();

    async function browse(url) {
      expect((await fetch(new URL('/created?code=a&state=b', url))).status).toBe(404);

      github.fault({ on: 'actions/create-or-update-repo-secret', answer: 422 });
      await installAt(await createAppAt(url));
    }

    expect((await run([APP, 'Try again?'], { browse })).asked).toContain('Try again?');
    expect(repository.settings.secretValues.SHIPPER_APP_PRIVATE_KEY).toBe(apps()[0].privateKey);
  });
});
