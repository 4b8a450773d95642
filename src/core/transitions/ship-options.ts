// `ship --until` and `ship --base`: how far the work goes, and where it starts from.

import { cited } from '../batch.js';
import type { Stage, Step } from '../names.js';
import { definitionOf } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import { Refusal } from '../refusal.js';
import { isBefore, isFinal } from '../stages.js';
import { nextStep, runUnderWay } from '../status.js';
import { announce, type Moment } from '../transition.js';

export interface ShipOptions {
  until?: Stage;
  base?: string;
  /** Has `base` if that branch exists. */
  tips?: Map<string, string>;
}

export function refuseShipOptions(record: IssueRecord, { until, base, tips }: ShipOptions): void {
  if (until) refuseUntil(record, until);
  if (base === undefined) return;

  if (!tips?.has(base)) {
    throw new Refusal(
      'invalid_input',
      `There is no branch ${cited(base)}, so nothing was done. Check its spelling and its ` +
        'capitals, or create it first.',
    );
  }
  refuseOtherBase(record, base);
}

/** Ends `ship` once it has come as far as it was asked to. */
export function endShipIfThere(record: IssueRecord, moment: Moment): void {
  const { until, ship, stage } = record;
  if (!ship) delete record.until;
  if (!ship || !until || runUnderWay(record) || !isReached(record, until.stage)) return;

  const skipped = isBefore(stage, until.stage) ? `, because it skips ${until.stage}` : '';
  const next = stage === 'ready' ? 'merge' : 'ship';
  const text = `S#${record.id} has stopped at ${stage}${skipped}. \`/shipper ${next}\` goes on.`;

  if (!isFinal(stage)) announce(record, moment, 'until_reached', text);
  delete record.ship;
  delete record.until;
}

function isReached(record: IssueRecord, until: Stage): boolean {
  return !isBefore(record.stage, until) || leadsPast(nextStep(record), until);
}

function leadsPast(step: Step | undefined, stage: Stage): boolean {
  return step !== undefined && isBefore(stage, definitionOf(step).leadsTo);
}

function refuseUntil(record: IssueRecord, until: Stage): void {
  const { id, stage } = record;

  if (isFinal(until)) {
    throw new Refusal(
      'invalid_input',
      'The last stage that `--until` takes is ready, so nothing was done. From there ' +
        '`/shipper merge` merges.',
    );
  }
  if (isReached(record, until)) {
    throw new Refusal(
      'wrong_stage',
      `S#${id} is at ${stage}, and has no step left before ${until}, so nothing was done. ` +
        'Name a later stage.',
    );
  }
}

function refuseOtherBase(record: IssueRecord, base: string): void {
  const { id, branch, holder, session, pullRequest } = record;
  const current = branch?.base ?? holder?.base.name ?? record.base;
  if (current === base || !(branch ?? holder ?? session?.snapshot)) return;

  const undo = holder ? 'stop' : 'reset new';
  const fix = pullRequest?.number
    ? `Change the base of pull request #${pullRequest.number} on GitHub.`
    : `To start again, use \`/shipper ${undo}\` first.`;

  throw new Refusal(
    'wrong_stage',
    `The work on S#${id} has begun from another branch, so nothing was done. ${fix}`,
  );
}
