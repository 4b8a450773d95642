// What a parked step says: one that waits for its model, or for a cap on the whole repository.

import { RUNS_PER_OUTSIDER } from '../core/orders/waits.js';
import { adviceOf } from '../core/pipeline/advice.js';
import type { IssueRecord } from '../core/record/record.js';
import { capWait, type CapWait, modelWait, type ModelWait, type Run } from '../core/runs/run.js';
import { clockTime } from './figures.js';
import type { StepNamer } from './step-words.js';

type Wait = ModelWait | CapWait;

const CAUSES: Record<Wait['reason'], string> = {
  usage_limit: "The agent's account is at its usage limit",
  model_unavailable: 'The model is down or overloaded',
  budget: 'In the last 24 hours this repository has spent what `caps.dailySpendUsd` allows',
  outsiders_budget:
    'In the last 24 hours, work for people without write access has used its fifth of `caps.dailySpendUsd`',
  outsiders_runs: `Its author has no write access, and has had ${RUNS_PER_OUTSIDER} runs of the agent in the last 24 hours`,
  pull_requests:
    'Shipper has as many pull requests open or on their way as `caps.openPullRequests` allows',
};

/** Undefined if the run is not parked, or a pause would hold it anyway. */
export function parkedOf({ run, pause }: IssueRecord, name: StepNamer = String) {
  const forModel = modelWait(run);
  const wait = forModel ?? capWait(run);
  if (!run || !wait || pause) return undefined;

  const behind = forModel?.behind === undefined ? undefined : `S#${forModel.behind}`;
  const cause = `${CAUSES[wait.reason]}${behind ? `, as ${behind} shows` : ''}.`;

  return {
    reason: wait.reason,
    detail: `${cause} ${whenOf(run, name(run.step), wait)}`,
    until: wait.until,
    behind,
  };
}

export function parkedHeadline(record: IssueRecord, name: StepNamer): string {
  const { until, detail = '' } = parkedOf(record, name) ?? {};
  const isLocal = record.run?.runner === 'local';

  if (capWait(record.run)) {
    const [command] = adviceOf(record).commands;
    const subject = until ? 'the daily budget' : 'a pull request to close';

    return [
      `**Waiting for ${subject}.** ${detail}`,
      command && `A maintainer's \`/shipper ${command}\` starts it now.`,
      until && isLocal && 'If the computer restarts before then, run `shipper sweep`.',
    ]
      .filter(Boolean)
      .join(' ');
  }

  const restart = isLocal ? ' Use it also if the computer restarts before then.' : '';
  return (
    `**Waiting for the model.** ${detail} Nothing is lost, and no runner is in use. ` +
    `\`/shipper resume\` tries now.${restart}`
  );
}

function whenOf(run: Run, step: string, { until }: Wait): string {
  if (!until) return `It starts ${step} by itself when one of them closes.`;
  if (capWait(run)) {
    return `Shipper starts ${step} by itself, at ${clockTime(until)} at the earliest.`;
  }

  const when = run.runner === 'local' ? 'at' : 'within about an hour after';
  return `Shipper tries ${step} again ${when} ${clockTime(until)}.`;
}
