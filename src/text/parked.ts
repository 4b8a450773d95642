// What a step that waits for its model says about that.

import type { Parked } from '../core/parking.js';
import type { IssueRecord } from '../core/record.js';
import type { Run } from '../core/run.js';
import { clockTime } from './figures.js';

const CAUSES: Record<Parked['cause'], string> = {
  usage_limit: "The agent's account is at its usage limit",
  model_unavailable: 'The model is down or overloaded',
};

/** Undefined if the run is not parked, or a pause would hold it anyway. */
export function modelWaitOf({ run, pause }: IssueRecord) {
  if (!run?.parked || pause) return undefined;

  const { cause, until, behind } = run.parked;
  return {
    reason: cause,
    detail: detailOf(run, run.parked),
    until,
    behind: behind === undefined ? undefined : `S#${behind}`,
  };
}

export function parkedHeadline(record: IssueRecord): string | undefined {
  const wait = modelWaitOf(record);
  if (!wait) return undefined;

  const restart =
    record.run?.runner === 'local' ? ' Use it also if the computer restarts before then.' : '';
  return (
    `**Waiting for the model.** ${wait.detail} Nothing is lost, and no runner is in use. ` +
    `\`/shipper resume\` tries now.${restart}`
  );
}

function detailOf({ step, runner }: Run, { cause, until, behind }: Parked): string {
  const source = behind === undefined ? '' : `, as S#${behind} shows`;
  const when = runner === 'local' ? 'at' : 'in the first hourly sweep after';

  return `${CAUSES[cause]}${source}. Shipper tries ${step} again ${when} ${clockTime(until)}.`;
}
