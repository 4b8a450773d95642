// The commands that set the goal: groom, advance, ship and retry.

import type { Said } from '../inbox/entry.js';
import { adoptReviews } from '../inbox/receive.js';
import { stopWaitingCommand } from '../issues/blockers.js';
import { cited } from '../questions/batch.js';
import { sessionOf } from '../questions/rounds.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import type { Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { endModelWait } from '../runs/model-wait.js';
import { forgetFailure, ownerFrom, runUnderWay, setState, stepUnderWay } from '../runs/queue.js';
import { capWait, hasFailed } from '../runs/run.js';
import { howToGoOn } from './advice.js';
import { askForStep, hasReached, shipUntil } from './goal.js';
import type { Stage, Step } from './names.js';
import { nextStep } from './next-step.js';
import { refuseCommits } from './permissions.js';
import { proceed } from './proceed.js';
import { isBefore, isFinal, MILESTONE, refuseFinal } from './stages.js';
import { ask, definitionOf, groom, merge, writesCode } from './steps.js';

/** It `joined` work that was under way already, or found the issue `waiting` for CI or for `merge`. */
export type Start = 'queued' | 'joined' | 'waiting';

export interface ShipOptions {
  until?: Stage;
  base?: string;
  /** For `ship --auto`. */
  auto?: true;
  /** Has `base` if that branch exists. */
  tips?: Map<string, string>;
  /** What the reviews of a contribution ask for. */
  reviews?: Said[];
}

export function start(
  record: IssueRecord,
  verb: 'groom' | 'advance' | 'ship',
  by: Actor,
  moment: Moment,
  options: ShipOptions = {},
): Start {
  refuseFinal(record);
  refuseShipOptions(record, options);

  const underWay = stepUnderWay(record);
  const step = underWay ?? (verb === 'groom' ? groom.name : nextStep(record));

  if (verb === 'groom') refuseGroom(record, step);
  if (!underWay) refuseHeldBack(record, step);
  if (verb === 'ship') refuseCommits(record, moment.rules);
  if (verb === 'advance' && step && !underWay) refuseUntoldCommits(record, step);
  refuseStopping(record);

  record.enrolledAt ??= moment.now;
  const asksForMerge = step === merge.name && !!moment.rules.autoMerge && !underWay;

  if (verb === 'ship' || asksForMerge) {
    shipUntil(record, options.until ?? 'merged', by, options.auto);
    adoptReviews(record, options.reviews ?? [], moment);
    record.base = options.base ?? record.base;
    record.used.stepsPerShip = 0;
  } else if (step && step !== merge.name && !underWay) {
    delete record.goal;
    askForStep(record, step, by);
    record.used.stepsPerShip = 0;
  }
  if (underWay) return joinRun(record, by, moment);

  forgetFailure(record);
  proceed(record, moment);
  return runUnderWay(record) ? 'queued' : 'waiting';
}

/** Runs the step that has failed once more. What follows it is still up to the goal. */
export function retry(record: IssueRecord, by: Actor): Step {
  const { id, run } = record;
  if (record.stage !== 'merged' || run?.step !== ask.name) refuseFinal(record);

  if (!hasFailed(run)) {
    const cause = `Neither a step nor the CI of S#${id} has failed, so there is nothing to try again.`;
    throw new Refusal('wrong_stage', `${cause} ${howToGoOn(record)}`.trim());
  }
  refuseHeldBack(record, run.step);

  // An open question, and an agreement to merge, each bring their own step back.
  if (run.step !== ask.name && run.step !== merge.name) askForStep(record, run.step, by);
  delete record.run;
  record.used.stepsPerShip = 0;
  return run.step;
}

/** Whoever asks for the step that is under way takes its session over, and ends its wait. */
export function joinRun(record: IssueRecord, by: Actor, moment: Moment): 'queued' | 'joined' {
  const session = sessionOf(record);
  if (session) session.owner = ownerFrom(by) ?? session.owner;

  const cap = capWait(record.run)?.reason;
  if (cap && cap !== 'budget' && !record.goal?.auto) {
    setState(record, { status: 'queued' }, moment);
    return 'queued';
  }
  return endModelWait(record, moment, by.name) ? 'queued' : 'joined';
}

function refuseShipOptions(record: IssueRecord, { until, base, tips }: ShipOptions): void {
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

export function refuseStopping({ id, holder }: IssueRecord): void {
  if (holder?.stop) {
    throw new Refusal('busy', `The worker of S#${id} is stopping. Ask again once it has.`);
  }
}

export function refusePaused({ id, pause }: IssueRecord): void {
  if (pause) {
    throw new Refusal('paused', `S#${id} is paused. \`/shipper resume\` lets steps start again.`);
  }
}

export function refuseHeldBack(record: IssueRecord, step: Step | undefined): void {
  const { id, blockedBy } = record;

  refusePaused(record);
  if (blockedBy.length > 0 && !(step && definitionOf(step).runsWhileBlocked)) {
    throw new Refusal(
      'blocked',
      `S#${id} waits for ${blockedBy.map((other) => `#${other}`).join(', ')} to close. ` +
        `To go on without waiting, use ${stopWaitingCommand(record)}.`,
    );
  }
}

/** `advance` does not say that its giver wants commits on someone else's branch. */
function refuseUntoldCommits({ id, contribution }: IssueRecord, step: Step): void {
  if (!contribution || !writesCode(step)) return;

  throw new Refusal(
    'wrong_stage',
    `The next step would add commits to ${contribution.author}'s pull request #${id}, so nothing ` +
      'was done. `/shipper fix` asks for that, and `/shipper review` only reads it.',
  );
}

function refuseGroom({ id, stage, contribution }: IssueRecord, step: Step | undefined): void {
  if (contribution) {
    throw new Refusal(
      'wrong_stage',
      `#${id} is a pull request, and only an issue is groomed. \`/shipper review\` reviews it.`,
    );
  }
  if (step !== groom.name) {
    throw new Refusal(
      'busy',
      `S#${id} is in the middle of ${step ?? 'a step'}. \`/shipper advance\` follows that step, ` +
        'and `/shipper stop` ends it.',
    );
  }
  if (isBefore(MILESTONE.specified, stage)) {
    throw new Refusal(
      'wrong_stage',
      `S#${id} is already at ${stage}. \`/shipper advance\` runs its next step; to groom it ` +
        'again, first go back with `/shipper reset new`.',
    );
  }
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
  if (hasReached(record, until)) {
    throw new Refusal(
      'wrong_stage',
      `S#${id} is at ${stage}, and has no step left before ${until}, so nothing was done. ` +
        'Name a later stage.',
    );
  }
}

function refuseOtherBase(record: IssueRecord, base: string): void {
  const { id, branch, holder, sessions, pullRequest } = record;
  const current = branch?.base ?? holder?.base.name ?? record.base;
  const hasBegun = branch ?? holder ?? sessions.find(({ snapshot }) => snapshot);
  if (current === base || !hasBegun) return;

  const undo = holder ? 'stop' : 'reset new';
  const fix = pullRequest?.number
    ? `Change the base of pull request #${pullRequest.number} on GitHub.`
    : `To start again, use \`/shipper ${undo}\` first.`;

  throw new Refusal(
    'wrong_stage',
    `The work on S#${id} has begun from another branch, so nothing was done. ${fix}`,
  );
}
