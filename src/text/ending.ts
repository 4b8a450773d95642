import type { Verdict } from '../core/issues/ending.js';

/** It follows the word "closed". */
export function closedBecause(verdict: Verdict, see?: number): string {
  const reasons: Record<Verdict, string> = {
    duplicate: `as a duplicate of #${see ?? ''}`,
    not_a_bug: 'because it works as intended',
    already_fixed: 'because it is fixed already',
    not_planned: 'as not planned',
    other_pull_request: `in favour of #${see ?? ''}`,
  };
  return reasons[verdict];
}
