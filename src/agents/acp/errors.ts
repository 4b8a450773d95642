// The protocol has no codes for a model's errors, so their cause is read from status and words.

import type { ModelCause } from '../model-failure.js';

export interface ModelError {
  /** The model's HTTP status, where it is known. */
  status?: number;
  words: string;
}

/** The first match counts. Google words a limit by the minute as OpenAI does an empty balance. */
const CAUSES: [RegExp, ModelCause][] = [
  [/^40[13] |API key not valid|API_KEY_INVALID|(invalid|incorrect) api.key/i, 'authentication'],
  [/usage limit|daily quota|quota will reset|weekly.rate.limit/i, 'usage_limit'],
  [/^429 .*retry (after|in) \d/is, 'model_unavailable'],
  [
    /^402 |credit balance|out of credit|spending cap|current quota|quota_exceeded/i,
    'out_of_credit',
  ],
  [/^(408|429|5\d\d) |rate.limit|overloaded/i, 'model_unavailable'],
  [
    /fetch failed|(cannot|could not|unable to) connect|connection (error|refused)/i,
    'model_unavailable',
  ],
];

const WAIT = /(?:reset|retry|try again) (?:after|in) ((?:[\d.]+ ?[a-z]+ ?)+)/i;
const UNITS: [RegExp, number][] = [
  [/([\d.]+) ?d(?:ays?)?(?![a-z])/i, 86_400_000],
  [/([\d.]+) ?h(?:ours?)?(?![a-z])/i, 3_600_000],
  [/([\d.]+) ?m(?:inutes?)?(?![a-z])/i, 60_000],
  [/([\d.]+) ?s(?:econds?)?(?![a-z])/i, 1000],
];

/** A shorter wait is over before another runner would have started. */
const LONG_WAIT_MS = 120_000;

export function causeOf({ status, words }: ModelError): ModelCause {
  const text = `${status ?? 0} ${words}`;
  return CAUSES.find(([pattern]) => pattern.test(text))?.[1] ?? 'agent_failed';
}

/** The end of a long wait that the words name, such as "will reset after 2h5m". */
export function resetTimeIn(words: string, now = Date.now()): string | undefined {
  const wait = WAIT.exec(words)?.[1] ?? '';
  const waitMs = UNITS.reduce((sum, [unit, ms]) => sum + Number(unit.exec(wait)?.[1] ?? 0) * ms, 0);
  const end = new Date(now + waitMs);

  return waitMs > LONG_WAIT_MS && !Number.isNaN(end.getTime()) ? end.toISOString() : undefined;
}
