// A verification as programs see it. This is a public interface: a field may be added, but never
// removed or changed.

import type { DemoRun, Verification } from '../../core/verification/verification.js';

export function verificationJson(verification: Verification) {
  const { revision, base, verdict, reason, checks, parts, demos } = verification;

  return {
    revision,
    base,
    verdict,
    reason,
    checks: checks.map(({ withNewTestsOnBase, ...check }) => ({
      ...check,
      with_new_tests_on_base: withNewTestsOnBase,
    })),
    shown_by: verification.shownBy,
    shown_count: verification.shownCount,
    altered_tests: verification.altered,
    altered_count: verification.alteredCount,
    compared_by_test: verification.comparedByTest,
    flaky_tests: verification.flaky,
    unnoticed_parts: parts?.unnoticed,
    demos: demos.map(({ before, after, ...demo }) => {
      return { ...demo, before: demoRunJson(before), after: demoRunJson(after) };
    }),
  };
}

function demoRunJson({ exitCode, ...run }: DemoRun) {
  return { exit_code: exitCode, ...run };
}
