// What happens to a pull request outside Shipper: CI, reviews, pushes, a merge by hand.

import { definitionOf } from '../pipeline.js';
import type { Observation } from '../ports/forge.js';
import type { PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { isFinal, MILESTONE } from '../stages.js';
import { mergesItself, nextInOrder, runUnderWay } from '../status.js';
import { announce, log, post, type Moment } from '../transition.js';
import { withdrawAgreement } from './agreement.js';
import { stop } from './control.js';
import { closeRecord } from './follow-issue.js';
import { rewindStage } from './move-stage.js';
import { endSession, forgetFailure, setStatus } from './queue.js';
import { takeFeedback } from './take-feedback.js';

export function observe(record: IssueRecord, seen: Observation, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.stage === 'merged') return;

  if (seen.state === 'merged') return markMerged(record, moment);
  if (isFinal(record.stage)) return;
  if (seen.state !== 'open') return markClosed(record, moment);

  for (const feedback of seen.feedback) takeFeedback(record, feedback, moment);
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
  if (!record.contribution) post(record, moment, { kind: 'close-issue' });
}

function markClosed(record: IssueRecord, moment: Moment): void {
  if (record.contribution) return closeRecord(record, 'the closed pull request', moment);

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
