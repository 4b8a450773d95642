// The base's tests on the new code, with the base's test script and runner configuration.

import type { Checkout } from './checkout.js';
import type { Run, RunOptions } from './runs.js';
import type { Site } from './site.js';
import type { Trials } from './trials.js';

/** Each try. There is none if the commit's own run has already run all of those tests as they were. */
export async function runOldTests(site: Site, trials: Trials, checkout: Checkout): Promise<Run[]> {
  const options = whatToRun(trials);
  if (!options) return [];

  site.log("Running the base's tests on the new code.");
  const commit = await trials.withOtherTests(checkout, 'change');
  const first = await trials.run(checkout, commit, options);
  if (first.ok) return [first];

  // What fails is tried again, so that a flaky test does not count as altered.
  const failed = first.checks.filter(({ ok }) => !ok).map(({ check }) => check);
  const isNamed = failed.every((check) => first.failing.some((test) => test.check === check));
  const again = isNamed ? trials.narrowedTo(first.failing) : { ...options, checks: failed };

  return [first, await trials.run(checkout, commit, again)];
}

function whatToRun(trials: Trials): RunOptions | undefined {
  const { own, testFiles } = trials;
  if (!testFiles.every((file) => trials.isCase(file))) return {};

  const old = testFiles.filter(({ status }) => status !== 'A');
  if (old.length === 0) return undefined;

  // A check that names no test may be what runs a file that no other check names.
  const areNamed = old.every(({ path }) => own.files.has(path));
  return {
    checks: areNamed ? own.testChecks : undefined,
    selection: trials.select(old.map(({ path }) => path)),
  };
}

/**
 * What of the base's own checks must run before anything can be called altered, if any.
 * `onBase` is the run of the new tests on the base's code, which has the unchanged tests too.
 */
export function baseRunNeeded(
  trials: Trials,
  oldTests: Run[],
  onBase: Run | undefined,
): RunOptions | undefined {
  const { own, testFiles } = trials;
  if (!onBase) return {};

  const changed = new Set(testFiles.map(({ path }) => path));
  const isPartial =
    onBase.checks.some(({ obstacle }) => obstacle) ||
    own.passing.some((test) => !onBase.find(test) && !changed.has(test.file ?? ''));

  const [first] = oldTests;
  const mayBeGone = [...onBase.tests, ...(first?.tests ?? [])].some((test) => {
    const now = own.find(test);
    if (!now) return test.status !== 'broken' || first?.find(test) === test;
    return now.passes < test.passes || (test.status === 'skipped' && now.status !== 'skipped');
  });
  if (isPartial || mayBeGone) return {};

  if (!first || oldTests.some(({ ok }) => ok)) return undefined;
  return first.failing.length > 0 ? trials.narrowedTo(first.failing) : {};
}
