import type { Cap, IssueRecord } from '../record/record.js';
import { announce, type Moment, type Rules } from '../record/transition.js';

const WHAT_IS_CAPPED: Record<Cap, (limit: number) => string> = {
  spendUsd: (limit) => `has spent its cap of $${limit}`,
  tokens: (limit) => `has used its cap of ${limit.toLocaleString('en-US')} tokens`,
  stepsPerShip: (limit) => `has run its cap of ${limit} steps in a row`,
  questionRounds: (limit) => `has gone past its cap of ${limit} question rounds`,
};

/** Every run of an agent counts toward one of these. */
export const SPEND_CAPS: Cap[] = ['spendUsd', 'tokens'];

/** Pauses the issue if it has reached one of these caps, and says whether it has. */
export function pauseAtCap(record: IssueRecord, caps: Cap[], moment: Moment): boolean {
  const cap = caps.find((each) => isReached(record, each, moment.rules));
  if (!cap || record.pause?.cap) return cap !== undefined;

  record.pause = { by: 'Shipper', at: moment.now, version: record.version, cap };
  announce(
    record,
    moment,
    'cap_reached',
    `S#${record.id} is paused: it ${WHAT_IS_CAPPED[cap](moment.rules.caps[cap])}. ` +
      `\`/shipper resume\` goes on and restarts the count from zero. To change the cap, set ` +
      `\`caps.${cap}\` in the settings.`,
  );
  return true;
}

/** The answers to the last round within the cap still get their worker. */
function isReached({ used }: IssueRecord, cap: Cap, { caps }: Rules): boolean {
  if (caps[cap] === 0) return false;
  return cap === 'questionRounds' ? used[cap] > caps[cap] : used[cap] >= caps[cap];
}
