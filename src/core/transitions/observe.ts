// What happens to a pull request outside Shipper: CI, reviews, pushes, a merge by hand.

import { definitionOf } from '../pipeline.js';
import type { Observation } from '../ports/forge.js';
import type { PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { isFinal, MILESTONE } from '../stages.js';
import { mergesItself, nextInOrder, runUnderWay } from '../status.js';
import { announce, log, post, type Moment } from '../transition.js';
import { stop } from './control.js';
import { rewindStage } from './move-stage.js';
import { endSession, setStatus } from './queue.js';
import { forgetFailure } from './start.js';

type Open = Extract<Observation, { state: 'open' }>;

export function observe(record: IssueRecord, seen: Observation, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.stage === 'merged') return;

  if (seen.state === 'merged') return markMerged(record, moment);
  if (isFinal(record.stage)) return;
  if (seen.state !== 'open') return markClosed(record, moment);

  takeFeedback(record, pull, seen, moment);
  if (record.holder) return;

  if (seen.head !== pull.head) {
    withdrawAgreement(record, `the branch has moved to ${seen.head.slice(0, 7)}`, moment);
    moveBranch(record, seen.head);
  }
  pull.ci = seen.ci;

  if (!runUnderWay(record)) {
    dropOutdated(pull);
    updateReadiness(record, pull, moment);
  }
}

/** A new head has not been reviewed, checked or authorised. */
export function moveBranch(record: IssueRecord, revision: string): void {
  const { branch, pullRequest: pull } = record;
  if (branch) branch.revision = revision;
  if (!pull || pull.head === revision) return;

  pull.head = revision;
  pull.ci = { state: 'pending', detail: 'CI has not reported on the latest commit.' };
  delete pull.authorised;
  rewindStage(record, MILESTONE.pullRequestOpen);
}

export function markMerged(record: IssueRecord, moment: Moment): void {
  if (record.stage === 'merged') return;

  // A merge step with no holder may have died just after it merged. It has what it was for.
  const run = runUnderWay(record);
  if (run && definitionOf(run.step).leadsTo !== 'merged') stop(record, 'the merge', moment);
  else if (run && !record.holder) setStatus(run, 'succeeded', moment);
  delete record.pullRequest?.authorised;

  Object.assign(record, { stage: 'merged', ship: undefined, closedFrom: undefined });
  if (!record.holder) endSession(record);
  log(record, moment, { event: 'merged' });

  // A closing keyword works only for merges into the default branch.
  post(record, moment, { kind: 'close-issue' });
}

function markClosed(record: IssueRecord, moment: Moment): void {
  const startOver = `\`/shipper reset ${MILESTONE.beforeCode}\` starts the code over.`;

  announce(
    record,
    moment,
    'pull_request_closed',
    record.pullRequest?.number
      ? 'The pull request was closed without a merge, so work has stopped. `/shipper ship` opens a ' +
          `new one from the same branch, and ${startOver}`
      : `The branch was deleted, so work has stopped. ${startOver}`,
  );
  stop(record, 'the closed pull request', moment);

  delete record.pullRequest;
  rewindStage(record, MILESTONE.beforePullRequest);
}

function takeFeedback(record: IssueRecord, pull: PullRequest, seen: Open, moment: Moment): void {
  const fresh = seen.feedback.filter(({ id }) => !pull.heard.includes(id));

  for (const feedback of fresh) {
    pull.heard.push(feedback.id);
    pull.feedback.push({ ...feedback, version: record.version });
    log(record, moment, { event: 'feedback', by: feedback.author, detail: feedback.id });
  }

  // A person who submits a review expects a response, whether or not the issue is being shipped.
  const reviewer = fresh.find(({ source }) => source === 'review')?.author;
  if (reviewer) pull.reviewedByPerson = true;
  if (reviewer) withdrawAgreement(record, `${reviewer} has reviewed it since`, moment);
  if (reviewer && !record.holder?.stop) {
    record.ship ??= { name: reviewer, origin: 'event' };
    record.used.stepsPerShip = 0;
  }
}

function withdrawAgreement(record: IssueRecord, because: string, moment: Moment): void {
  const agreed = record.pullRequest?.authorised;
  if (!agreed) return;

  delete record.pullRequest?.authorised;
  announce(
    record,
    moment,
    'merge_withdrawn',
    `${agreed.revision.slice(0, 7)} will not be merged as agreed, because ${because}. ` +
      'When the issue is ready again, it needs a new `/shipper merge`.',
  );
}

/** Failed CI and conflicts belong to one commit, and CI may pass when it is run again. */
function dropOutdated(pull: PullRequest): void {
  const outdated = pull.feedback.filter(({ id, source }) => {
    if (source !== 'ci' && source !== 'conflict') return false;
    return !id.endsWith(pull.head) || (source === 'ci' && pull.ci.state === 'passed');
  });

  pull.feedback = pull.feedback.filter((feedback) => !outdated.includes(feedback));
  pull.heard = pull.heard.filter((heard) => !outdated.some(({ id }) => id === heard));
}

function updateReadiness(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  const { stage } = record;
  const { state } = pull.ci;
  const isGreen = state === 'passed' || (state === 'absent' && !moment.rules.requireCi);
  const isReady = isGreen && pull.feedback.length === 0 && pull.reviewed === pull.head;

  if (stage === 'ready' && !isReady) {
    record.stage = MILESTONE.beforeReady;
    forgetFailure(record);
  }
  if (stage === 'ready' || nextInOrder(record) || !isReady) return;

  record.stage = 'ready';
  forgetFailure(record);

  if (pull.authorised || mergesItself(record, moment.rules)) return;
  announce(
    record,
    moment,
    'ready',
    `${pull.number ? `Pull request #${pull.number}` : 'The branch'} is ready at ` +
      `${pull.head.slice(0, 7)}. \`/shipper merge\` merges exactly that commit.`,
  );
}
