// The commands that start work: groom, advance, ship and merge.

import type { Actor } from '../actor.js';
import type { Step } from '../names.js';
import { definitionOf } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import { Refusal } from '../refusal.js';
import { isBefore, isFinal, MILESTONE } from '../stages.js';
import { nextStep, runUnderWay } from '../status.js';
import { groom } from '../steps/groom.js';
import { merge } from '../steps/merge.js';
import { log, type Moment } from '../transition.js';
import { isFromPerson } from '../unread.js';
import { forgetFailure, ownerFrom, queue } from './queue.js';
import { wantTurn } from './take-feedback.js';

/** `joined` work that was already under way, or found it `waiting` for CI or for `merge`. */
export type Start = 'queued' | 'joined' | 'waiting';

export function start(
  record: IssueRecord,
  verb: 'groom' | 'advance' | 'ship',
  by: Actor,
  moment: Moment,
): Start {
  refuseFinal(record);

  const underWay = record.aside ? undefined : runUnderWay(record);
  const step = underWay?.step ?? (verb === 'groom' ? groom.name : nextStep(record));
  if (verb === 'groom') refuseGroom(record, step);
  if (!underWay) refuseHeldBack(record, step);
  if (record.holder?.stop) {
    throw new Refusal('busy', `The worker of S#${record.id} is stopping. Ask again once it has.`);
  }

  record.enrolledAt ??= moment.now;
  if (verb === 'ship') {
    record.ship = by;
    record.used.stepsPerShip = step && !underWay ? 1 : 0;
  }

  if (underWay) {
    if (record.session) record.session.owner = ownerFrom(by) ?? record.session.owner;
    return 'joined';
  }

  if (!step || (definitionOf(step).needsAgreement && !moment.rules.autoMerge)) {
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
  if (!pull || pull.reviewed !== pull.head || !pull.feedback.every(isFromPerson)) {
    throw new Refusal(
      'wrong_stage',
      `S#${record.id} has no reviewed pull request to merge: its next step is ` +
        `${nextStep(record) ?? 'a review'}. \`/shipper ship\` takes it there.`,
    );
  }
  if (!runUnderWay(record)) refuseHeldBack(record, merge.name);

  forgetFailure(record);
  if (pull.feedback.length > 0) wantTurn(record, by);
  pull.authorised = { revision: pull.head, by };
  log(record, moment, { event: 'merge_authorised', by: by.name, detail: pull.head });
}

export function refuseFinal({ id, stage, github }: IssueRecord): void {
  if (!isFinal(stage)) return;

  const reopen = github ? 'Reopen it to go on.' : `\`shipper reopen ${id}\` opens it again.`;
  const fix = stage === 'closed' ? reopen : 'Open a new issue for more.';
  throw new Refusal('closed', `S#${id} is ${stage}. ${fix}`);
}

function refuseGroom({ id, stage }: IssueRecord, step: Step | undefined): void {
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

function refuseHeldBack({ id, pause, blockedBy }: IssueRecord, step: Step | undefined): void {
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
