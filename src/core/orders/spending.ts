// What the whole repository has spent in the last 24 hours, from what each worker reported.

import type { IssueRecord } from '../record/record.js';
import { hoursAfter, type Rules } from '../record/transition.js';
import type { Worker } from '../runs/run.js';

export const BUDGET_HOURS = 24;

/** Their ratio is also the price of a token where a setting of 0 leaves none. */
export const DEFAULT_ISSUE_CAPS = { spendUsd: 25, tokens: 50_000_000 };

type Prices = Pick<Rules['caps'], 'spendUsd' | 'tokens'>;

export interface Charge {
  at: string;
  amount: number;
}

/** In US dollars. */
export function spentInLastDay(records: IssueRecord[], now: string, caps: Prices): number {
  const workers = records.flatMap((record) => record.workers);
  return chargesOf(workers, now, caps).reduce((sum, { amount }) => sum + amount, 0);
}

/** Those of the last day. Tokens that came without a cost count by the ratio of an issue's two caps. */
export function chargesOf(workers: Worker[], now: string, caps: Prices): Charge[] {
  const { spendUsd, tokens } = caps.spendUsd > 0 && caps.tokens > 0 ? caps : DEFAULT_ISSUE_CAPS;
  const since = hoursAfter(now, -BUDGET_HOURS);

  return workers
    .flatMap(({ spent }) => spent ?? [])
    .filter(({ at }) => at > since)
    .map(({ at, usd, inputTokens, outputTokens }) => {
      return { at, amount: usd ?? ((inputTokens + outputTokens) * spendUsd) / tokens };
    });
}
