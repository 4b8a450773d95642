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

  expect(initText(await initIn(folder))).toContain('shipper init --sandbox');
  expect(workSteps(folder)).not.toContain('Install bubblewrap');

  await initIn(folder, { sandbox: true });
  await initIn(folder);
  expect(workSteps(folder).slice(-2)).toEqual(['Install bubblewrap', 'Work']);
});

test('a machine without bubblewrap is a problem for `doctor` if workers run on it', async () => {
  const commands = { default: { run: ['/bin/sh'] } };
  const cwd = project({ [SETTINGS]: { mirror: false, sandbox: true, commands } });

  const findings = await doctor({ cwd, env: { PATH: scratchFolder() }, root: ROOT });

  expect(findings.filter(({ check }) => check === 'sandbox')).toMatchObject([
    { status: 'problem', message: expect.stringContaining('The sandbox cannot start') },
  ]);
});
