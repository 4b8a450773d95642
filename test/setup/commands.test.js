import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OPTED_OUT } from '../support/opt-out.js';
import { scratchFolder, scratchRepository, writeFiles } from '../support/scratch.js';
import { cliIn } from '../support/shipper.js';

test('init, doctor and uninstall print JSON, and exit 1 only when something is left undone', async () => {
  const folder = scratchRepository({ 'go.mod': 'module a' });
  const shipper = cliIn(folder);

  expect(await shipper.json('init', '--local')).toMatchObject({
    runner: 'local',
    baseBranch: 'main',
    checks: ['go test ./...'],
  });

  const agent = (run) => ({
    '.shipper/settings.local.json': { ...OPTED_OUT, commands: { default: { run } } },
  });
  writeFiles(folder, agent(['./absent']));
  expect(await shipper('doctor')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('1 problem'),
  });

  writeFiles(folder, agent(['sh']));
  expect(await shipper.json('doctor')).toMatchObject({ ok: true });

  const unconfirmed = await shipper('uninstall');
  expect(unconfirmed.stdout).toMatch(/- .shipper\/settings.json[^]*Nothing was removed/);
  expect([unconfirmed.exitCode, existsSync(join(folder, '.shipper'))]).toEqual([1, true]);

  const removal = await shipper.json('uninstall', '--yes');
  expect(existsSync(join(removal.export, 'files/.shipper/settings.local.json'))).toBe(true);
  expect(existsSync(join(folder, '.shipper'))).toBe(false);
});

test.each([
  [['--action', 'acme/shipper'], 'owner/repo@ref'],
  [['--action', 'acme/shipper@v1', '--local'], 'cannot be used with'],
])('init %j is wrong usage', async (args, words) => {
  const { exitCode, stderr } = await cliIn(scratchFolder())('init', ...args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test('doctor refuses a git that is too old', async () => {
  const PATH = scratchFolder();
  writeFiles(PATH, { git: '#!/bin/sh\necho git version 2.9.5\n' });

  const { findings } = await cliIn(PATH, { PATH }).json('doctor');
  expect(findings[0]).toMatchObject({ status: 'problem', fix: 'Install git 2.38 or later.' });
});
