// Whether a check's failure is the change's fault. Only a failure that the base has too is excused.

import type { VerifiedCheck } from '../../core/verification/verification.js';
import { type CheckRun, failsAlike, isFailing, type Run, type Test } from './runs.js';

export interface Judged extends Pick<VerifiedCheck, 'result' | 'cause'> {
  run: CheckRun;
  failing: Test[];
}

/** `base` is the run of the base's own checks. It is needed only if something failed. */
export function judgeCheck(run: CheckRun, base: Run | undefined): Judged {
  const { tests, ok, obstacle, refused } = run;
  const failing = tests?.filter(isFailing) ?? [];
  const ranNone = tests?.every(({ status }) => status === 'skipped');

  // A script can hide its runner's exit status, so that alone is no pass.
  if (ok && failing.length === 0) return { run, failing, result: ranNone ? 'no_tests' : 'passed' };

  const before = base?.of(run.check);
  if (obstacle) {
    const result = before && !before.obstacle ? 'failed' : 'could_not_run';
    return { run, failing: [], result, cause: obstacle };
  }

  const broken = failing.filter((test) => !failsAlike(test, base?.find(test)));
  const didFail = before && !before.obstacle && (!before.ok || before.tests?.some(isFailing));
  if (!didFail || broken.length > 0) return { run, failing: broken, result: 'failed' };

  if (refused.length > 0 && !tests?.some(({ status }) => status === 'passed')) {
    const cause = `was refused ${refused.join(', ')} by the sandbox`;
    return { run, failing: [], result: 'could_not_run', cause };
  }
  if (failing.length > 0) return { run, failing, result: 'old_failures' };

  // On the base it got as far as its tests, or they were what failed.
  const isNew = before.tests?.some(isFailing) ?? false;
  return { run, failing, result: isNew || (before.tests && !tests) ? 'failed' : 'fails_on_base' };
}
