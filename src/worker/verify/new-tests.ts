// The new tests on the base's code. Only here can a change become `verified`.

import type { Verification } from '../../core/verification/verification.js';
import { withoutGroups } from './altered.js';
import { type CodeChange, isSubmodule } from './change.js';
import type { Checkout } from './checkout.js';
import type { Run, Test } from './runs.js';
import type { Site } from './site.js';
import { isTestCase } from './test-paths.js';
import type { Trials } from './trials.js';

export interface NewTests {
  run: Run;
  /** As they failed on the base's code. */
  shownBy: Test[];
  flaky: Test[];
}

/** `doubted` are tests that have already been seen to fail on the new code. */
export async function runNewTests(
  site: Site,
  trials: Trials,
  { checkout, doubted }: { checkout: Checkout; doubted: Test[] },
): Promise<NewTests> {
  site.log("Running the new tests on the base's code.");

  // All of them, as in the commit's own run, so that the code is the only difference.
  const commit = await trials.withOtherTests(checkout, 'base');
  const run = await trials.run(checkout, commit);

  // A group fails with a subtest that could not load, or that the new code does not have.
  const failed = withoutGroups(run.failing).filter(
    (test) => test.status === 'failed' && trials.own.find(test)?.status === 'passed',
  );
  const isDoubted = (test: Test) => doubted.some(({ key }) => key === test.key);
  const candidates = failed.filter((test) => !isDoubted(test));
  const found: NewTests = { run, shownBy: [], flaky: failed.filter(isDoubted) };

  const changed = candidates.filter((test) => !trials.isUntouched(test));
  const old = candidates.filter((test) => trials.isUntouched(test));
  if (candidates.length > 0) site.log('Running those that failed once more.');

  if (changed.length > 0) {
    const again = await runAgain(trials, checkout, commit, changed);
    for (const test of changed) found[failsIn(again, test) ? 'shownBy' : 'flaky'].push(test);
  }

  // An old test shows something only if it fails on the base as that is, and not for a new README.
  if (old.length > 0) {
    const again = await trials.run(checkout, checkout.revision, trials.narrowedTo(old));
    found.shownBy.push(...old.filter((test) => failsIn(again, test)));
    if (commit === checkout.revision) {
      found.flaky.push(...old.filter((test) => !failsIn(again, test)));
    }
  }
  return found;
}

function failsIn(run: Run, test: Test): boolean {
  return run.find(test)?.status === 'failed';
}

/** A runner that cannot be told which files to run may still do with fewer files. */
async function runAgain(trials: Trials, checkout: Checkout, commit: string, tests: Test[]) {
  const options = trials.narrowedTo(tests);
  const { untouchedCases } = trials;

  if (!options.selection && untouchedCases.length > 0) {
    const fewer = await trials.withOtherTests(checkout, 'base', untouchedCases);
    const run = await trials.run(checkout, fewer, options);
    if (tests.every((test) => failsIn(run, test))) return run;

    // Only a test that did not run gets another try. One that passed is flaky.
    if (tests.some((test) => run.find(test)?.status === 'passed')) return run;
  }
  return trials.run(checkout, commit, options);
}

/** A submodule stays as each side has it, so the new tests would miss their data on the base. */
export function canTestsTravel({ files }: CodeChange): boolean {
  return !files.some((file) => file.kind === 'test' && isSubmodule(file));
}

export function whyNotShown(
  { own, testFiles }: Trials,
  { run, flaky }: NewTests,
  { files }: CodeChange,
  oldTests: Run | undefined,
): Verification['reason'] {
  if (own.checks.every(({ tests }) => !tests)) return 'no_results';
  if (flaky.length > 0) return 'flaky';

  const didNotRun = own.passing.filter(
    (test) => !['passed', 'failed'].includes(run.find(test)?.status ?? ''),
  );
  if (didNotRun.some((test) => !run.of(test.check)?.ok || run.find(test))) return 'cannot_load';

  const isTested = files.some(({ kind, path }) => kind === 'code' && own.files.has(path));
  if (didNotRun.length > 0 || isTested) return 'inside_source';

  const written = testFiles.filter(
    ({ kind, status, isMoved, lines }) =>
      kind === 'test' && status !== 'D' && !isMoved && lines?.added !== 0,
  );
  if (written.length === 0) return 'no_new_test';

  const paths = new Set(written.map(({ path }) => path));
  const theirs = own.tests.filter(({ file }) => !file || paths.has(file));
  const added = theirs.filter((test) => !oldTests?.find(test));

  const isLeftOut = theirs.length === 0 && (own.tests.length === 0 || [...paths].some(isTestCase));
  const isOff = added.length > 0 && added.every(({ status }) => status === 'skipped');
  return isLeftOut || isOff ? 'not_run' : 'passes_on_base';
}
