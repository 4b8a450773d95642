// What a worker could have measured, and a pull request with nothing left to do.

/** As with no `checks` in the settings. */
export function unmeasured(revision, fields) {
  return {
    revision,
    base: 'a'.repeat(40),
    verdict: 'not_applicable',
    reason: 'no_checks',
    checks: [],
    ...{ shownBy: [], shownCount: 0, altered: [], alteredCount: 0, comparedByTest: false },
    ...{ flaky: [], demos: [], changed: { paths: ['export.js'], files: 1, lines: 3 } },
    ...fields,
  };
}

export function verified(revision, fields) {
  return unmeasured(revision, {
    verdict: 'verified',
    reason: undefined,
    checks: [{ command: 'npm test', result: 'passed', seconds: 1 }],
    shownBy: [{ name: 'exports the tasks' }],
    shownCount: 1,
    comparedByTest: true,
    ...fields,
  });
}

/** The fields of a record whose branch is at `head`. */
export function readyAt(head, pull) {
  const ci = { state: 'passed', detail: '' };
  const policy = { autoMerge: false, requireCi: true };

  return {
    stage: 'ready',
    commits: [
      { revision: head, reviewed: true, verification: unmeasured(head), told: ['agreement'] },
    ],
    pullRequest: { version: 0, head, ci, policy, ...pull },
  };
}
