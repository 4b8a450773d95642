// The commands that start work: groom, advance, ship and merge.

import type { Actor } from '../actor.js';
import { refuseCommits } from '../contribution.js';
import type { Step } from '../names.js';
import { definitionOf } from '../pipeline.js';
import { isOptionalFailure, type PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { Refusal } from '../refusal.js';
import { isBefore, isFinal, MILESTONE } from '../stages.js';
import { mayAutoMerge, nextStep, runUnderWay } from '../status.js';
import { groom } from '../steps/groom.js';
import { merge } from '../steps/merge.js';
import { log, type Moment } from '../transition.js';
import { isFromPerson } from '../unread.js';
import { updateMergeWait } from './merge-wait.js';
import { unpark } from './park.js';
import { forgetFailure, ownerFrom, queue } from './queue.js';
import { waiveOptionalChecks } from './readiness.js';
import type { ShipOptions } from './ship-options.js';
import { wantTurn } from './take-feedback.js';

/** `joined` work that was already under way, or found it `waiting` for CI or for `merge`. */
export type Start = 'queued' | 'joined' | 'waiting';

export function start(
  record: IssueRecord,
  verb: 'groom' | 'advance' | 'ship',
  by: Actor,
  moment: Moment,
  options: ShipOptions = {},
): Start {
  refuseFinal(record);

  const underWay = record.aside ? undefined : runUnderWay(record);
  const step = underWay?.step ?? (verb === 'groom' ? groom.name : nextStep(record));
  if (verb === 'groom') refuseGroom(record, step);
  if (!underWay) refuseHeldBack(record, step);
  if (verb === 'ship') refuseCommits(record, moment.rules);
  if (verb === 'advance' && step && !underWay) refuseUntoldCommits(record, step);
  refuseStopping(record);

  record.enrolledAt ??= moment.now;
  if (verb === 'ship') {
    record.ship = by;
    record.until = options.until && { stage: options.until, version: record.version };
    record.base = options.base ?? record.base;
    record.used.stepsPerShip = step && !underWay ? 1 : 0;
  }

  if (underWay) {
    if (record.session) record.session.owner = ownerFrom(by) ?? record.session.owner;
    return unpark(record, moment, by.name) ? 'queued' : 'joined';
  }

  if (!step || (definitionOf(step).needsAgreement && !mayAutoMerge(record, moment.rules))) {
    forgetFailure(record);
    return 'waiting';
  }

  if (verb !== 'ship') delete record.ship;
  if (record.aside) record.aside.next = { step, by };
  else queue(record, step, by, moment);
  return 'queued';
}

/** Agrees to merge the reviewed commit and no other, as soon as its CI has passed and people's words are read. */
export function authoriseMerge(record: IssueRecord, by: Actor, moment: Moment): void {
  refuseFinal(record);

  const pull = record.pullRequest;
  if (pull && record.contribution) refuseUnreviewed(record.id, pull);
  if (
    !pull ||
    pull.reviewed !== pull.head ||
    !pull.feedback.every((one) => isFromPerson(one) || isOptionalFailure(one))
  ) {
    throw new Refusal(
      'wrong_stage',
      `S#${record.id} has no reviewed pull request to merge: its next step is ` +
        `${nextStep(record) ?? 'a review'}. \`/shipper ship\` takes it there.`,
    );
  }
  if (!runUnderWay(record)) refuseHeldBack(record, merge.name);

  forgetFailure(record);
  if (pull.feedback.some(isFromPerson)) wantTurn(record, by);
  pull.authorised = { revision: pull.head, by };
  waiveOptionalChecks(record, pull, moment);
  updateMergeWait(record, moment);
  log(record, moment, { event: 'merge_authorised', by: by.name, detail: pull.head });
}

export function refuseFinal({ id, stage, github, contribution }: IssueRecord): void {
  if (!isFinal(stage)) return;

  if (contribution) {
    const fix = stage === 'closed' ? 'Reopen it and ask again.' : 'Open an issue for more.';
    throw new Refusal('closed', `Pull request #${id} is ${stage}, so nothing was done. ${fix}`);
  }

  const reopen = github ? 'Reopen it to go on.' : `\`shipper reopen ${id}\` opens it again.`;
  const fix = stage === 'closed' ? reopen : 'Open a new issue for more.';
  throw new Refusal('closed', `S#${id} is ${stage}. ${fix}`);
}

export function refuseStopping({ id, holder }: IssueRecord): void {
  if (holder?.stop) {
    throw new Refusal('busy', `The worker of S#${id} is stopping. Ask again once it has.`);
  }
}

/** `advance` does not say that its giver wants commits on someone else's branch. */
function refuseUntoldCommits({ id, contribution }: IssueRecord, step: Step): void {
  if (!contribution || definitionOf(step).agent !== 'writes') return;

  throw new Refusal(
    'wrong_stage',
    `The next step would add commits to ${contribution.author}'s pull request #${id}, so nothing ` +
      'was done. `/shipper fix` asks for that, and `/shipper review` only reads it.',
  );
}

function refuseUnreviewed(id: number, { head, reviewed, feedback }: PullRequest): void {
  if (reviewed === head && feedback.every(isOptionalFailure)) return;

  const cause =
    reviewed === head
      ? 'it has findings, failed CI or a conflict. Once they are dealt with, use `/shipper review`'
      : 'Shipper has not reviewed its latest commit. Use `/shipper review` first';
  throw new Refusal('wrong_stage', `Pull request #${id} was not merged: ${cause}.`);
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

export function refuseHeldBack(
  { id, pause, blockedBy }: IssueRecord,
  step: Step | undefined,
): void {
  if (pause) {
    throw new Refusal('paused', `S#${id} is paused. \`/shipper resume\` lets steps start again.`);
  }
  if (blockedBy.length > 0 && !(step && definitionOf(step).runsWhileBlocked)) {
    throw new Refusal(
      'blocked',
      `S#${id} waits for ${blockedBy.map((other) => `#${other}`).join(', ')} to close. ` +
        `To go on without waiting, use \`/shipper reset ${MILESTONE.specified}\`.`,
    );
  }
}
