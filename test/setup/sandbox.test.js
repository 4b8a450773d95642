import { parse } from 'yaml';
import { doctor } from '../../src/setup/doctor/doctor.js';
import { initText } from '../../src/setup/init/report.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';
import { initIn, MAIN, project, read, ROOT, SETTINGS } from './installation.js';

const workSteps = (folder) => parse(read(folder, MAIN)).jobs.work.steps.map(({ name }) => name);

test('`init --sandbox` allows the hosts that the repository downloads from, and no others', async () => {
  const PATH = scratchFolder();
  writeFiles(PATH, { go: '#!/bin/sh\necho https://modules.test,direct\n' });
  const locked = { resolved: 'https://npm.test/a.tgz', funding: { url: 'https://sponsors.test' } };

  const folder = project({
    'go.mod': 'module a\n',
    'web/package-lock.json': { packages: { a: locked } },
    'web/.npmrc': [
      '@acme:registry=https://user:word@Mirror.test:8443/npm/',
      '# registry=https://old.test',
      '@other:registry=https://${HOST}/',
    ].join('\r\n'),
    'uv.lock':
      'source = { registry = "https://index.test/simple" }\nsdist = { url = "https://files.test/a" }',
    'Cargo.lock':
      'source = "registry+https://forge.test/index"\nsource = "sparse+https://crates.test/"',
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=https\\://gradle.test/all.zip',
  });

  const done = await initIn(folder, { sandbox: true, env: { PATH } });

  expect(JSON.parse(read(folder, SETTINGS)).sandbox.allowHosts).toEqual([
    ...['crates.test', 'files.test', 'gradle.test', 'index.test'],
    ...['mirror.test:8443', 'modules.test', 'npm.test'],
  ]);
  expect(initText(done)).toContain('on, and allows the model, crates.test');
});

test.each([
  ['copilot', 'COPILOT_GITHUB_TOKEN', ['api.github.com', '*.githubcopilot.com']],
  ['gemini', 'GEMINI_API_KEY', []],
  ['opencode', 'ANTHROPIC_API_KEY', []],
])('`init --agent %s` asks for %s, and allows %j', async (agent, secret, allowHosts) => {
  const folder = project();
  const { settings, next } = await initIn(folder, { agent });

  expect(settings.sandbox.allowHosts).toEqual(allowHosts);
  expect(next.join('\n')).toContain(`gh secret set ${secret}`);
  expect(read(folder, MAIN)).toContain(`secrets.${secret}`);
});

test("it keeps a person's own options", async () => {
  const sandbox = { allowHosts: ['own.test'], readPaths: ['/srv/data'] };
  const folder = project({ [SETTINGS]: { sandbox }, '.npmrc': 'registry=https://npm.test' });

  await initIn(folder, { sandbox: true });

  expect(JSON.parse(read(folder, SETTINGS)).sandbox).toEqual({
    ...sandbox,
    allowHosts: ['own.test', 'npm.test'],
  });
});

test('the workflow installs bubblewrap only while the sandbox is on', async () => {
  const folder = project();

  expect(initText(await initIn(folder, { sandbox: false }))).toContain('shipper init --sandbox');
  await initIn(folder);
  expect(workSteps(folder)).not.toContain('Install bubblewrap');

  await initIn(folder, { sandbox: true });
  await initIn(folder);
  expect(workSteps(folder).slice(-2)).toEqual(['Install bubblewrap', 'Work']);
});

describe('a first `init`', () => {
  /** A machine with a key, whose bubblewrap ends with this status. */
  function machine(status) {
    const PATH = scratchFolder();
    writeFiles(PATH, { bwrap: `#!/bin/sh\nexit ${status}\n` });
    return { PATH, ANTHROPIC_API_KEY: 'a-key' };
  }

  test('turns the sandbox on for Actions, whatever this machine has', async () => {
    const folder = project({ '.npmrc': 'registry=https://npm.test', 'go.mod': 'module a' });
    const { settings, next } = await initIn(folder);

    expect(settings.sandbox.allowHosts).toEqual(['npm.test']);
    expect(workSteps(folder)).toContain('Install bubblewrap');
    expect(next.join('\n')).toContain('--no-sandbox');
  });

  test.each([SETTINGS, '.shipper/settings.local.json'])(
    'is not one if there is %s',
    async (path) => {
      const folder = project({ [path]: {} });

      await initIn(folder);
      await initIn(folder);
      expect(JSON.parse(read(folder, SETTINGS))).not.toHaveProperty('sandbox');
    },
  );

  test.each([
    ['a key and bubblewrap', { env: machine(0) }, /Sandbox +on/],
    ['only a login', { env: { PATH: machine(0).PATH } }, /off.*Claude Code cannot use your own/],
    ["another agent's key", { env: machine(0), agent: 'codex' }, /off.*set OPENAI_API_KEY/],
    ['no bubblewrap', { env: { ...machine(0), PATH: '/absent' } }, /off.*needs bubblewrap/],
    ['a bubblewrap that cannot start', { env: machine(1) }, /off.*needs bubblewrap/],
  ])('for local workers with %s', async (_, options, said) => {
    const text = initText(await initIn(project(), { local: true, ...options }));
    expect(text).toMatch(process.platform === 'linux' ? said : /off.*needs Linux/);
  });

  test.each([
    [undefined, false],
    [true, true],
  ])('with `sandbox` %s, and then --local without a key, leaves it on: %s', async (sandbox, on) => {
    const folder = project(undefined, null);
    await initIn(folder, { sandbox });

    const { settings } = await initIn(folder, { local: true });
    expect(settings.sandbox !== false).toBe(on);
  });
});

test('a machine without bubblewrap is a problem for `doctor` if workers run on it', async () => {
  const commands = { default: { run: ['/bin/sh'] } };
  const cwd = project({ [SETTINGS]: { mirror: false, sandbox: true, commands } });

  const findings = await doctor({ cwd, env: { PATH: scratchFolder() }, root: ROOT });

  expect(findings.filter(({ check }) => check === 'sandbox')).toMatchObject([
    { status: 'problem', message: expect.stringContaining('The sandbox cannot start') },
  ]);
});
