// What a step that waits for its model says about that.

import type { IssueRecord } from '../core/record/record.js';
import { modelWait, type ModelWait, type Run } from '../core/runs/run.js';
import { clockTime } from './figures.js';

const CAUSES: Record<ModelWait['reason'], string> = {
  usage_limit: "The agent's account is at its usage limit",
  model_unavailable: 'The model is down or overloaded',
};

/** Undefined if the run does not wait for its model, or a pause would hold it anyway. */
export function modelWaitOf({ run, pause }: IssueRecord) {
  const wait = modelWait(run);
  if (!run || !wait || pause) return undefined;

  const { reason, until, behind } = wait;
  return {
    reason,
    detail: detailOf(run, wait),
    until,
    behind: behind === undefined ? undefined : `S#${behind}`,
  };
}

export function modelWaitHeadline(record: IssueRecord): string {
  const wait = modelWaitOf(record);

  const restart =
    record.run?.runner === 'local' ? ' Use it also if the computer restarts before then.' : '';
  return (
    `**Waiting for the model.** ${wait?.detail ?? ''} Nothing is lost, and no runner is in use. ` +
    `\`/shipper resume\` tries now.${restart}`
  );
}

function detailOf({ step, runner }: Run, { reason, until, behind }: ModelWait): string {
  const source = behind === undefined ? '' : `, as S#${behind} shows`;
  const when = runner === 'local' ? 'at' : 'in the first hourly sweep after';

  return `${CAUSES[reason]}${source}. Shipper tries ${step} again ${when} ${clockTime(until)}.`;
}
