import { git, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { branchWith } from './change.js';
import { BREAK, FIX, PROJECT, SETTINGS } from './project.js';

const plain = (text) => text.replace(/\b[\da-f]{7}\b/g, 'COMMIT').replace(/\d+ s$/gm, 'N s');

test('`shipper verify` needs no settings, shows its progress, and leaves the clone as it was', async () => {
  const folder = branchWith(PROJECT, FIX);
  const refs = git(folder, 'for-each-ref');
  writeFiles(folder, { 'notes.txt': 'Not committed.' });

  const shipper = cliIn(folder, { npm_config_offline: 'true' });
  const { stdout, stderr, exitCode } = await shipper('verify', '--no-sandbox');

  expect(plain(stderr)).toMatchSnapshot('progress');
  expect(plain(stdout)).toMatchSnapshot('result');
  expect(exitCode).toBe(0);
  expect(git(folder, 'for-each-ref')).toBe(refs);
  expect(git(folder, 'status', '--porcelain', '--ignored')).toBe('?? notes.txt');
});

test('a check that fails gives status 1, and its whole output', async () => {
  const folder = branchWith(PROJECT, BREAK, { checks: ['seq 5000; ! grep "a \\* b" src/math.js'] });
  const { stdout, exitCode } = await cliIn(folder)('verify', '--base', 'HEAD~1', '--json');
  const { verification, failures } = JSON.parse(stdout);

  expect(exitCode).toBe(1);
  expect(verification).toMatchObject({
    revision: git(folder, 'rev-parse', 'HEAD'),
    verdict: 'unverified',
    reason: 'checks_failed',
    altered_tests: [],
  });
  expect(failures[0].output).toMatch(/^1\n2\n[^]*\n5000\n/);
});

test.each([
  [['--base', 'nowhere'], SETTINGS, '`nowhere` is no commit, branch or tag'],
  [['--base=--all'], SETTINGS, '`--all` is no commit, branch or tag'],
  [['--base', 'HEAD'], SETTINGS, 'HEAD has no commit that `HEAD` lacks'],
  [[], undefined, 'No tests were found to run. Name them in .shipper/settings.json'],
])('`shipper verify` with %j says what is wrong', async (args, settings, message) => {
  const folder = branchWith({ 'a.txt': 'a' }, { 'a.txt': 'b' }, settings);
  const { stderr, exitCode } = await cliIn(folder)('verify', ...args);

  expect(stderr).toContain(message);
  expect(exitCode).toBe(1);
});
