// What a person asks of a pull request: `review`, `verify`, `fix` and `merge`.

import { isFromPerson, type Said, type SpokenAt } from '../inbox/entry.js';
import { awaitingFix } from '../inbox/inbox.js';
import { addFeedback, addNote, adoptReviews, refuseOversized } from '../inbox/receive.js';
import { howToGoOn } from '../pipeline/advice.js';
import { askForStep, returnToReady } from '../pipeline/goal.js';
import type { Step } from '../pipeline/names.js';
import { permissionsOf, refuseCommits } from '../pipeline/permissions.js';
import { proceed } from '../pipeline/proceed.js';
import { isFinal, MILESTONE, refuseFinal, rewindStage } from '../pipeline/stages.js';
import { joinRun, refuseHeldBack, refusePaused, refuseStopping } from '../pipeline/start.js';
import { definitionOf, merge, prRemediate, prReview, verify } from '../pipeline/steps.js';
import { standingRound } from '../questions/rounds.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { forgetFailure, runUnderWay, stepUnderWay } from '../runs/queue.js';
import { hasFailed } from '../runs/run.js';
import { factsOf, forgetReview, noteFacts, withdrawAgreement } from './facts.js';
import { failureOfChecks, faultsToFix, forgetTries, needsFix } from './faults.js';
import { decideMerge } from './merge-decision.js';
import type { Failure } from './pull-request.js';
import { rerunCi, whyNoRerun } from './rerun.js';

/** It `joined` the same step, which was under way, or comes `later`, after the one that is. */
export type Requested = 'queued' | 'joined' | 'later';

interface Request extends SpokenAt {
  by: Actor;
  words?: string;
}

/** `head` is the pull request's commit now, which the record does not follow while it is held. */
export function requestReview(
  record: IssueRecord,
  { words = '', head, ...from }: Request & { head?: string },
  moment: Moment,
): Requested {
  refuseRequest(record, prReview.name);
  if (words.trim()) addNote(record, { text: words, ...from }, 'reading', moment);
  noteFacts(record, { reviewAsked: true });

  const isOutdated = !!record.holder && !!head && record.holder.revision !== head;
  if (stepUnderWay(record) === prReview.name && !isOutdated && !isOwnQuestion(record)) {
    return joinRun(record, from.by, moment);
  }

  forgetReview(record);
  rewindStage(record, MILESTONE.pullRequestOpen);
  return request(record, prReview.name, from.by, moment);
}

export function requestVerification(record: IssueRecord, by: Actor, moment: Moment): Requested {
  const { id, contribution } = record;
  refuseRequest(record, verify.name);

  if (!permissionsOf({ id, contribution }, moment.rules).runsCode) {
    const cause = contribution?.fork
      ? "comes from a fork, and Shipper never runs a fork's code. To verify it, push its commits to a branch of this repository"
      : 'is by a bot, whose code Shipper runs only in the sandbox. Set `"sandbox": true` and ask again';
    throw new Refusal('unsupported', `Nothing was verified: pull request #${id} ${cause}.`);
  }

  return runUnderWay(record)?.step === verify.name
    ? 'joined'
    : request(record, verify.name, by, moment);
}

/** `open` is what the pull request's reviews ask for now, and the record does not have yet. */
export function requestFix(
  record: IssueRecord,
  { by, words = '', open, ...where }: Request & { open: Said[] },
  moment: Moment,
): Requested {
  refuseRequest(record, prRemediate.name);
  refuseCommits(record, moment.rules);
  refuseOversized(words, 'request');

  const { ciFailure, conflict, checksTried } = factsOf(record);
  const hasFault = ciFailure ?? conflict ?? checksTried;
  if (!words.trim() && open.length === 0 && !needsFix(record) && !hasFault) {
    throw new Refusal(
      'invalid_input',
      'There is nothing to fix: no check has failed, and no review is waiting for a change. ' +
        'Say what you want, as in `/shipper fix rename the flag to --out`.',
    );
  }

  const before = record.inbox.length;
  adoptReviews(record, open, moment);

  if (words.trim()) {
    const said = { author: by.name, origin: by.origin, body: words, addressed: true, ...where };
    addFeedback(record, { id: `request-${moment.newId()}`, source: 'comment', ...said }, moment);
  }

  forgetTries(record);
  returnToReady(record, by);

  const isInTime = !record.holder || record.inbox.length === before;
  if (stepUnderWay(record) === prRemediate.name && isInTime) return joinRun(record, by, moment);

  return request(record, prRemediate.name, by, moment);
}

/** A step that has failed comes first. */
export function isRetryOfCi(record: IssueRecord): boolean {
  return !hasFailed(record.run) && !isFinal(record.stage) && failuresOf(record).length > 0;
}

export function requestRerun(record: IssueRecord, by: Actor, moment: Moment): void {
  const failures = failuresOf(record);
  const obstacle = whyNoRerun(record, failures);
  if (obstacle) throw new Refusal('unsupported', obstacle);

  if (record.holder) {
    const message = `CI did not run again, because an agent is working on S#${record.id}. Ask again once it has finished.`;
    throw new Refusal('busy', message);
  }
  refusePaused(record);

  // No agent need look at this failure. If it comes again, it is news again.
  if (!factsOf(record).ciFailure?.tried) noteFacts(record, { ciFailure: undefined });
  rerunCi(record, failures, moment, by.name);
}

function failuresOf({ pullRequest: pull }: IssueRecord): Failure[] {
  if (pull?.ci.state === 'pending') return [];
  return pull?.allChecks?.failures ?? pull?.ci.failures ?? [];
}

/** Agrees to merge the head and no other commit. Its review, CI and people's words still come first. */
export function agreeToMerge(record: IssueRecord, by: Actor, moment: Moment): void {
  refuseFinal(record);
  refuseUnmergeable(record);
  if (!runUnderWay(record)) refuseHeldBack(record, merge.name);

  forgetFailure(record);
  noteFacts(record, { agreedBy: by });
  pinFork(record);
  log(record, moment, { event: 'merge_authorised', by: by.name, detail: record.branch?.revision });

  if (!record.contribution) {
    if (decideMerge(record).next === 'step' && !record.holder?.stop) returnToReady(record, by);
  } else if (!factsOf(record).reviewed && stepUnderWay(record) !== prReview.name) {
    askForStep(record, prReview.name, by);
  }
}

/** The review that an agreement may start must read the commit that is agreed to. */
function pinFork({ contribution, branch, holder }: IssueRecord): void {
  if (contribution?.fork && branch && !holder) contribution.fork.commit = branch.revision;
}

/** A review that requests changes is a "no", whatever the agent makes of its words. */
export function noteObjection(record: IssueRecord, author: string, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull) return;

  pull.objected = true;
  withdrawAgreement(record, `${author} has requested changes since`, moment);
  if (record.contribution) return;

  // The merge waits for that reviewer, who would not otherwise learn that it is their turn.
  const { draft = false, reviewers = [] } = pull.handOver ?? {};
  pull.handOver = { draft, reviewers: [...new Set([...reviewers, author])] };
}

function refuseUnmergeable(record: IssueRecord): void {
  const { id, pullRequest, contribution } = record;
  const refuse = (cause: string) =>
    new Refusal('wrong_stage', `Nothing was merged: ${cause}. ${howToGoOn(record)}`.trim());

  if (!pullRequest) throw refuse(`S#${id} has no pull request yet`);

  // On Shipper's own pull request, a person's words may turn out to need no change.
  const entries = awaitingFix(record).filter((entry) => contribution ?? !isFromPerson(entry));
  if (entries.length > 0) throw refuse('findings of a review are still to be dealt with');

  const { verification, ciFailure } = factsOf(record);
  if (verification && failureOfChecks(verification)) throw refuse('a check fails on this commit');

  const faults = faultsToFix(record).filter(
    ({ source }) => source !== 'ci' || !ciFailure?.optional,
  );
  if (faults.length > 0) throw refuse('failed CI or a conflict is still to be dealt with');
}

function refuseRequest(record: IssueRecord, step: Step): void {
  refuseFinal(record);
  refuseStopping(record);

  if (!record.pullRequest) {
    throw new Refusal(
      'wrong_stage',
      `S#${record.id} has no pull request yet, so nothing was done. \`/shipper ship\` takes it ` +
        'there, and `/shipper note <words>` passes words to its next step.',
    );
  }
  if (!runUnderWay(record)) refuseHeldBack(record, step);
}

function isOwnQuestion(record: IssueRecord): boolean {
  return standingRound(record)?.own !== undefined;
}

function request(record: IssueRecord, step: Step, by: Actor, moment: Moment): Requested {
  const { goal } = record;

  // The latest request goes first, unless it would overtake a step that has begun.
  askForStep(record, step, by);
  if (goal && !runUnderWay(record)) {
    goal.steps.sort((a, b) => Number(b.step === step) - Number(a.step === step));
  }

  record.enrolledAt ??= moment.now;
  record.used.stepsPerShip = 0;
  if (!definitionOf(step).interrupts || record.run?.step === step) forgetFailure(record);

  proceed(record, moment);
  return runUnderWay(record)?.step === step && !record.holder ? 'queued' : 'later';
}
