import { BRANCH, localPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

test('ship takes a small change to ready, past design and plan, and merges nothing', async () => {
  const { shipper, folder, steps } = await localPipeline({ settings: { checks: ['false'] } });

  const { stdout, exitCode } = await shipper('ship', 1);

  expect(exitCode).toBe(0);
  expect(steps()).toEqual(['groom', 'implement', 'pr-review']);
  expect(stdout).toContain('Ready. `shipper merge 1` merges the reviewed commit.');
  expect(stdout).toContain('A check fails, as it does on the old code.');
  expect(git(folder, 'diff', '--name-only', 'main', BRANCH)).toBe('export-1.txt');
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('advance runs one step, and a rejection says how to go on', async () => {
  const { shipper, steps } = await localPipeline({
    at: 'designed',
    steps: { plan: () => ({ outcome: 'reject', message: 'The design ignores Windows.' }) },
  });

  const { stdout } = await shipper('advance', 1);

  expect(steps()).toEqual(['plan']);
  expect(stdout).toContain('plan sent the issue back to groomed.');
  expect(stdout).toContain('The design ignores Windows.');
  expect(stdout).toContain('`shipper advance 1` continues from that stage');
});
