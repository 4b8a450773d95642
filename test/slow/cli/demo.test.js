import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { git, scratchFolder } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';

test('without a terminal the demo takes its issue to a merge whose tests pass', async () => {
  const scratch = scratchFolder();
  const { exitCode, stdout, stderr } = await cliIn(scratchFolder(), { TMPDIR: scratch })('demo');

  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/The agent is a script[^]*1\. Format[^]*3\. Order[^]*Stage: merged/);
  expect(stderr).toMatch(/Check failed[^]*Check passed[^]*pr-remediate/);

  const folder = join(
    scratch,
    readdirSync(scratch).find((name) => name.startsWith('shipper-demo-')),
  );
  expect(readFileSync(/ is in (\S+\.html)$/.exec(stdout)[1], 'utf8')).toMatch(
    /Export the tasks[^]*>Verified<[^]*There is no export.<[^]*Session 1[^]*Review finding[^]*Merged/,
  );
  expect(git(folder, 'status', '--porcelain')).toBe('');
  expect(git(folder, 'show', 'main:README.md')).toContain('exportTasks');
  expect(
    (await execa('node', ['--test', '--test-reporter=tap'], { cwd: folder })).stdout,
  ).toContain('# pass 2');
});
