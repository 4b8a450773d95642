// What the whole repository has spent in the last 24 hours, from what each worker reported.

import type { IssueRecord } from '../record/record.js';
import { hoursAfter, type Rules } from '../record/transition.js';

export const BUDGET_HOURS = 24;

/** Their ratio is also the price of a token where a setting of 0 leaves none. */
export const DEFAULT_ISSUE_CAPS = { spendUsd: 25, tokens: 50_000_000 };

type Prices = Pick<Rules['caps'], 'spendUsd' | 'tokens'>;

export interface Charge {
  at: string;
  usd: number;
}

/** In US dollars. */
export function spentInLastDay(records: IssueRecord[], now: string, caps: Prices): number {
  return chargesOfLastDay(records, now, caps).reduce((sum, { usd }) => sum + usd, 0);
}

/** Tokens that came without a cost count by the ratio of the two caps on an issue. */
export function chargesOfLastDay(records: IssueRecord[], now: string, caps: Prices): Charge[] {
  const { spendUsd, tokens } = caps.spendUsd > 0 && caps.tokens > 0 ? caps : DEFAULT_ISSUE_CAPS;
  const since = hoursAfter(now, -BUDGET_HOURS);

  return records
    .flatMap(({ workers }) => workers.flatMap(({ spent }) => spent ?? []))
    .filter(({ at }) => at > since)
    .map(({ at, usd, inputTokens, outputTokens }) => {
      return { at, usd: usd ?? ((inputTokens + outputTokens) * spendUsd) / tokens };
    });
}
