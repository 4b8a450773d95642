// When an issue is ready: its head is reviewed and green, and nothing is left to address.

import type { HistoryEvent } from '../history.js';
import { isOptionalFailure, type PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { MILESTONE } from '../stages.js';
import { nextInOrder, runUnderWay } from '../status.js';
import { prRemediate } from '../steps/pr-remediate.js';
import { announce, post, type Moment } from '../transition.js';
import { obstaclesOf, wantsMerge } from './merge-wait.js';
import { endSession, forgetFailure } from './queue.js';

const NEWS_OF_MERGING: HistoryEvent[] = [
  'ready',
  'merge_authorised',
  'merge_withdrawn',
  'reset',
  'pull_request_closed',
];

export function updateReadiness(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  dropOutdated(pull);

  const { stage } = record;
  const { state, skipped } = pull.ci;
  const isGreen = state === 'passed' || (state === 'absent' && !moment.rules.requireCi);
  const isDone = pull.feedback.length === 0 && pull.reviewed === pull.head;
  const isReady = isGreen && isDone;

  // CI that skips drafts would otherwise wait for Shipper, while Shipper waits for it.
  if (isDone && (isGreen || (skipped && pull.handOver?.draft))) handOver(record, pull, moment);

  if (stage === 'ready' && !isReady) {
    record.stage = MILESTONE.beforeReady;
    forgetFailure(record);
  }
  if (stage === 'ready' || nextInOrder(record) || !isReady) return;

  record.stage = 'ready';
  forgetFailure(record);
  if (!wantsMerge(record, moment)) announceReady(record, pull, moment);
}

/** Someone has agreed to merge, so a check that is not required needs no agent, unless one has begun. */
export function waiveOptionalChecks(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  const run = runUnderWay(record);
  if (run?.started || !pull.feedback.some(isOptionalFailure)) return;

  dropOutdated(pull);
  if (run?.step === prRemediate.name && pull.feedback.length === 0) {
    delete record.run;
    endSession(record);
  }
  if (!runUnderWay(record)) updateReadiness(record, pull, moment);
}

/** Failed CI and conflicts belong to one commit, and CI may pass when it is run again. */
function dropOutdated(pull: PullRequest): void {
  const outdated = pull.feedback.filter((feedback) => {
    const { id, source } = feedback;
    if (source !== 'ci' && source !== 'conflict') return false;
    if (!id.endsWith(pull.head)) return true;

    if (isOptionalFailure(feedback)) return pull.authorised !== undefined || !pull.allChecks;
    return source === 'ci' && pull.ci.state === 'passed';
  });

  pull.feedback = pull.feedback.filter((feedback) => !outdated.includes(feedback));
  pull.heard = pull.heard.filter((heard) => !outdated.some(({ id }) => id === heard));
}

/** Only once: if it becomes a draft again, or a reviewer is removed, a person has chosen that. */
function handOver(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  if (!pull.handOver || !pull.number) return;

  post(record, moment, { kind: 'hand-over', pull: pull.number, ...pull.handOver });
  delete pull.handOver;
}

function announceReady(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  const obstacles = obstaclesOf(record).map(({ detail }) => detail);
  const subject = pull.number ? `Pull request #${pull.number}` : 'The branch';
  const promise =
    obstacles.length === 0
      ? '`/shipper merge` merges exactly that commit.'
      : `\`/shipper merge\` merges it as soon as GitHub allows. ${obstacles.join(' ')}`;

  const text = `${subject} is ready at ${pull.head.slice(0, 7)}. ${promise}`;

  // After each question on the pull request it is ready again, which is no news.
  const latest = record.history.findLast(({ event }) => NEWS_OF_MERGING.includes(event));
  if (latest?.detail !== text) announce(record, moment, 'ready', text);
}
