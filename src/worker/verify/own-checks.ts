// The commit's own checks, and the second runs that tell a flaky test from one that can be trusted.

import type { CodeChange } from './change.js';
import type { Checkout } from './checkout.js';
import { isFailing, type Run, runChecks, type RunOptions, type Test } from './runs.js';
import type { Site } from './site.js';
import { Trials } from './trials.js';

/** What fails is tried again. If some of it then passes, a second full run decides. */
export async function runOwnChecks(site: Site, checkout: Checkout, change: CodeChange) {
  const tracked = await checkout.tracked();
  const run = (options?: RunOptions) => runChecks(site, checkout, change.revision, options);

  site.log(`Checking a clean checkout of ${change.revision.slice(0, 7)}.`);
  const first = await run();
  const generated = await checkout.untracked();
  const trials = new Trials(site, change, first, checkout, tracked);
  const asItIs = { trials, generated, flaky: [] as Test[] };

  const failed = first.tests.filter(({ status }) => status === 'failed');
  if (failed.length === 0 || first.checks.some(({ obstacle }) => obstacle)) return asItIs;

  site.log('Running the tests that failed once more.');
  const passedIn = (later: Run) => failed.filter((test) => later.find(test)?.status === 'passed');
  const again = await run({ ...trials.narrowedTo(failed), isQuiet: true });
  if (passedIn(again).length === 0) return asItIs;

  const second = !again.only && again.checks.length === first.checks.length ? again : await run();
  return {
    trials: new Trials(site, change, second, checkout, tracked),
    generated,
    flaky: passedIn(second),
  };
}

/**
 * A test that passes only once, as for a file that it leaves behind, would fail on the base
 * whatever the code there. This gives those, and whether the changed files can run by themselves.
 */
export async function repeatChangedTests(site: Site, trials: Trials, checkout: Checkout) {
  const { own, changedTests: selection } = trials;
  if (!selection) return { flaky: [], runAlone: false };

  const failedIn = (run: Run) => own.passing.filter((test) => isFailing(run.find(test)));
  const options = { checks: own.testChecks, isQuiet: true };

  site.log('Running the new and changed tests once more.');
  const alone = await trials.run(checkout, checkout.revision, { ...options, selection });
  if (failedIn(alone).length === 0) return { flaky: [], runAlone: alone.only !== undefined };

  // They may only need the other files.
  return {
    flaky: failedIn(await trials.run(checkout, checkout.revision, options)),
    runAlone: false,
  };
}
