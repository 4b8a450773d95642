// What each standing order asks for.

import { askForStep, shipUntil } from '../pipeline/goal.js';
import { isFinal } from '../pipeline/stages.js';
import { groom, prReview } from '../pipeline/steps.js';
import { factsOf } from '../pulls/facts.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { forgetFailure, runUnderWay } from '../runs/queue.js';
import { hasFailed } from '../runs/run.js';
import { type Order, STANDING_ORDER } from './order.js';

/** An order takes only what nobody has given to Shipper, so doing this twice is harmless. */
export function takeByOrder(record: IssueRecord, order: Order, moment: Moment): void {
  if (record.enrolledAt || record.pause || isFinal(record.stage)) return;

  record.enrolledAt = moment.now;
  record.order = order;
  log(record, moment, { event: 'created', by: STANDING_ORDER.name });

  if (order.kind === 'triage') askForStep(record, groom.name, askerOf(record));
}

/** For the issue that Shipper has opened for a recurring task. This too may be done twice. */
export function shipTask(record: IssueRecord, by: string | undefined, moment: Moment): void {
  if (record.order || isFinal(record.stage)) return;

  record.enrolledAt ??= moment.now;
  record.order = { kind: 'task', by };
  if (!record.goal) shipUntil(record, 'merged', STANDING_ORDER, true);
}

/** Part of every change: a new head gets its review, and an order that is off starts nothing more. */
export function followOrder(record: IssueRecord, { rules }: Moment): void {
  const { order, goal } = record;
  if (!order || order.kind === 'task' || isFinal(record.stage)) return;

  if (rules.auto[order.kind]) {
    if (order.kind === 'review') reviewHead(record, order);
  } else if (goal) {
    const { name } = order.kind === 'triage' ? groom : prReview;
    goal.steps = goal.steps.filter((each) => each.step !== name || isFromPerson(each));
  }
}

function reviewHead(record: IssueRecord, order: Order): void {
  const { contribution, branch, goal, run } = record;
  const { reviewed, seenAt = record.createdAt } = factsOf(record);
  if (!contribution || !branch || reviewed || order.revision === branch.revision) return;

  // What has begun, and what a person has asked for, comes first.
  const underWay = runUnderWay(record);
  if (underWay && (underWay.started || isFromPerson(underWay))) return;
  if (goal?.until ?? goal?.steps.some(isFromPerson)) return;

  order.revision = branch.revision;
  const hasEndedOnHead = (run?.status === 'stopped' || hasFailed(run)) && run.since > seenAt;
  if (hasEndedOnHead) return;

  delete order.takenUpBy;
  if (contribution.fork) contribution.fork.commit = branch.revision;

  record.used.stepsPerShip = 0;
  forgetFailure(record);
  askForStep(record, prReview.name, askerOf(record));
}

function isFromPerson({ by }: { by: Actor }): boolean {
  return by.origin !== 'event';
}

/** An author with write access gets the questions. An outsider could not answer them. */
function askerOf({ order, contribution, reporter }: IssueRecord): Actor {
  const author = contribution?.author ?? reporter;
  return author && !order?.outsider ? { name: author, origin: 'event' } : STANDING_ORDER;
}
