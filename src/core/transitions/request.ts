// `review` and `fix`: a person asks for one step on a pull request, whatever would run next.

import type { Actor } from '../actor.js';
import { refuseCommits } from '../contribution.js';
import type { Step } from '../names.js';
import type { Feedback, PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { Refusal } from '../refusal.js';
import { MILESTONE } from '../stages.js';
import { runUnderWay } from '../status.js';
import { prRemediate } from '../steps/pr-remediate.js';
import { prReview } from '../steps/pr-review.js';
import type { Moment } from '../transition.js';
import { addNote, refuseOversized } from './answer.js';
import { rewindStage } from './move-stage.js';
import { unpark } from './park.js';
import { proceed } from './proceed.js';
import { forgetFailure, ownerFrom } from './queue.js';
import { refuseFinal, refuseHeldBack, refuseStopping } from './start.js';
import { assignFeedback } from './take-feedback.js';

/** It `joined` the same step, which was under way, or comes `later`, after the one that is. */
export type Requested = 'queued' | 'joined' | 'later';

interface Request {
  by: Actor;
  words?: string;
}

/** `head` is the pull request's commit now, which the record does not follow while it is held. */
export function requestReview(
  record: IssueRecord,
  { by, words, head }: Request & { head?: string },
  moment: Moment,
): Requested {
  const pull = pullToWorkOn(record, prReview.name);
  if (words?.trim()) addNote(record, { text: words, by, wakes: true }, moment);

  const isOutdated = !!record.holder && !!head && record.holder.revision !== head;
  if (runUnderWay(record)?.step === prReview.name && !isOutdated) return join(record, by, moment);

  // Nothing is merged on the strength of the earlier review.
  delete pull.reviewed;
  rewindStage(record, MILESTONE.pullRequestOpen);
  return request(record, pull, { step: prReview.name, by }, moment);
}

/** `open` is what the pull request's reviews and CI ask for now. */
export function requestFix(
  record: IssueRecord,
  { by, words, open }: Request & { open: Feedback[] },
  moment: Moment,
): Requested {
  const pull = pullToWorkOn(record, prRemediate.name);
  refuseCommits(record, moment.rules);
  refuseOversized(words ?? '', 'request');

  const id = `request-${moment.newId()}`;
  const asked: Feedback[] = words?.trim()
    ? [{ id, source: 'comment', addressed: true, author: by.name, body: words }]
    : [];
  if (asked.length + open.length + pull.feedback.length === 0) {
    throw new Refusal(
      'invalid_input',
      'There is nothing to fix: no check has failed, and no review is waiting for a change. ' +
        'Say what you want, as in `/shipper fix rename the flag to --out`.',
    );
  }

  const added = [...open, ...asked].filter((feedback) => assignFeedback(record, feedback, moment));

  // Shipper takes its own pull request back to ready. On anyone else's it does the one step.
  if (!record.contribution) record.ship ??= by;

  const isInTime = !record.holder || added.length === 0;
  if (runUnderWay(record)?.step === prRemediate.name && isInTime) return join(record, by, moment);
  return request(record, pull, { step: prRemediate.name, by }, moment);
}

/** Before `ship` on a contribution, whose reviews have so far been its author's business. */
export function assignReviews(record: IssueRecord, open: Feedback[], moment: Moment): void {
  if (!record.contribution) return;

  pullToWorkOn(record, prRemediate.name);
  refuseCommits(record, moment.rules);
  for (const feedback of open) assignFeedback(record, feedback, moment);
}

function pullToWorkOn(record: IssueRecord, step: Step): PullRequest {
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
  return record.pullRequest;
}

function join(record: IssueRecord, by: Actor, moment: Moment): Requested {
  const { session } = record;
  if (session) session.owner = ownerFrom(by) ?? session.owner;

  return unpark(record, moment, by.name) ? 'queued' : 'joined';
}

function request(
  record: IssueRecord,
  pull: PullRequest,
  wanted: { step: Step; by: Actor },
  moment: Moment,
): Requested {
  const isBusy = runUnderWay(record) !== undefined;
  const others = (pull.requested ?? []).filter(({ step }) => step !== wanted.step);

  pull.requested = isBusy ? [...others, wanted] : [wanted, ...others];
  record.enrolledAt ??= moment.now;
  record.used.stepsPerShip = 0;
  forgetFailure(record);

  proceed(record, moment);
  return isBusy ? 'later' : 'queued';
}
