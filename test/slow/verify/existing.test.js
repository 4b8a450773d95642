// A commit that no step of Shipper's made: a review measures it first, and `verify` only measures it.

import { commitFiles, git, scratchRepository } from '../../support/scratch.js';
import { workBench } from '../../support/work-bench.js';
import { BREAK, FIX, PROJECT } from './project.js';

function stepOn(step, change) {
  const checkout = scratchRepository(PROJECT);
  git(checkout, 'checkout', '--quiet', '-b', 'shipper/1');

  const record = { revision: commitFiles(checkout, change) };
  return workBench({ step, checkout, record, settings: { checks: ['node --test test/*.js'] } });
}

test("the reviewer is told that a person's commit fails the checks", async () => {
  const bench = await stepOn('pr-review', BREAK);
  const { result, verification } = await bench.work();

  expect(result.kind).toBe('report');
  expect(verification).toMatchObject({ revision: bench.holder.revision, reason: 'checks_failed' });
  expect(bench.heard()[0].prompt).toMatch(/Tests that fail because of the change:\n {2}`adds`/);
});

test('`verify` starts no agent', async () => {
  const bench = await stepOn('verify', FIX);
  const { result, verification } = await bench.work();

  expect(result).toEqual({ kind: 'report', report: { outcome: 'accept', message: '' } });
  expect(verification).toMatchObject({ revision: bench.holder.revision, verdict: 'verified' });
  expect(bench.heard()).toEqual([]);
});
