import { parse } from 'yaml';
import { doctor } from '../../src/setup/doctor/doctor.js';
import { initText } from '../../src/setup/init/report.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';
import { initIn, MAIN, project, read, ROOT, SETTINGS } from './installation.js';

const workSteps = (folder) => parse(read(folder, MAIN)).jobs.work.steps.map(({ name }) => name);

const LOCAL = '.shipper/settings.local.json';
const written = (folder, file = SETTINGS) => JSON.parse(read(folder, file));

test.each([
  ['copilot', 'COPILOT_GITHUB_TOKEN'],
  ['gemini', 'GEMINI_API_KEY'],
  ['opencode', 'ANTHROPIC_API_KEY'],
])('`init --agent %s` asks for %s', async (agent, secret) => {
  const folder = project();
  const { next } = await initIn(folder, { agent });

  expect(next.join('\n')).toContain(`gh secret set ${secret}`);
  expect(read(folder, MAIN)).toContain(`secrets.${secret}`);
});

test('`init --sandbox` has the sandbox learn its hosts, and keeps those of a list', async () => {
  const sandbox = { allowHosts: ['own.test'], readPaths: ['/srv/data'] };
  const folder = project({ [SETTINGS]: { sandbox } });

  await initIn(folder, { sandbox: true });

  expect(written(folder).sandbox).toEqual({ extraHosts: ['own.test'], readPaths: ['/srv/data'] });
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

test.each([
  ['for Actions', {}],
  ['on a machine with neither a key nor bubblewrap', { local: true, env: { PATH: '/absent' } }],
])('`init` %s leaves the defaults, which have the sandbox', async (_, options) => {
  const folder = project();
  const done = await initIn(folder, options);

  expect(written(folder)).not.toHaveProperty('sandbox');
  expect(written(folder)).not.toHaveProperty('stepsPerJob');
  expect(done.settings).toMatchObject({ sandbox: true, stepsPerJob: 0 });
});

test('opting out for local workers holds only on this machine, and not later on Actions', async () => {
  const folder = project();

  expect(initText(await initIn(folder, { local: true, sandbox: false }))).toMatch(/Sandbox +off/);
  expect(written(folder, LOCAL)).toEqual({ sandbox: false });
  expect(written(folder)).not.toHaveProperty('sandbox');

  writeFiles(folder, { [SETTINGS]: { ...written(folder), mirror: undefined } });
  expect(initText(await initIn(folder))).toMatch(/Sandbox +on/);
  expect(workSteps(folder)).toContain('Install bubblewrap');

  await initIn(folder, { sandbox: true });
  expect(written(folder, LOCAL)).toEqual({});
});

test('a machine without bubblewrap is a problem for `doctor` if workers run on it', async () => {
  const commands = { default: { run: ['/bin/sh'] } };
  const cwd = project({ [SETTINGS]: { mirror: false, sandbox: true, commands } });

  const findings = await doctor({ cwd, env: { PATH: scratchFolder() }, root: ROOT });

  expect(findings.filter(({ check }) => check === 'sandbox')).toMatchObject([
    { status: 'problem', message: expect.stringContaining('The sandbox cannot start') },
  ]);
});
