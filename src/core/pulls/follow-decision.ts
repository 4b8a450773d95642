// What follows from the merge decision in every change: the stage `ready`, the place in the merge
// queue, and a word to whoever is needed.

import { isShipping } from '../pipeline/goal.js';
import { MILESTONE } from '../pipeline/stages.js';
import { definitionOf, merge } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { announce, type Moment, post, type Rules } from '../record/transition.js';
import { forgetFailure } from '../runs/queue.js';
import { hasFailed } from '../runs/run.js';
import { factsOf, noteFacts } from './facts.js';
import { decideMerge, isReady, obstaclesOf } from './merge-decision.js';
import type { PullRequest } from './pull-request.js';

/** GitHub updates a branch in the background. After this long it is asked again. */
const UPDATE_PATIENCE_MS = 10 * 60_000;

/** CI that has not reported after this long is not merely slow to start. */
const CI_PATIENCE_MS = 30 * 60_000;

/** The part that cannot wait for a worker to end. */
export function followMergeDecision(record: IssueRecord, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.stage === 'merged') return;

  pull.policy = policyIn(moment.rules);
  if (isOlderThan(factsOf(record).updateAskedAt, UPDATE_PATIENCE_MS, moment)) {
    noteFacts(record, { updateAskedAt: undefined });
  }

  const decision = decideMerge(record);
  if (record.stage === 'ready' && !isReady(decision)) {
    record.stage = MILESTONE.beforeReady;
    if (record.run?.step === merge.name) forgetFailure(record);
  }

  const isWanted = record.stage === 'ready' && ['wait', 'merge'].includes(decision.next);
  if (decision.next === 'wait' && decision.wait.reason === 'queue' && isWanted) {
    pull.queued = true;
    record.outbox = record.outbox.filter(({ kind }) => kind !== 'leave-queue');
  } else if (pull.queued && !isWanted) {
    delete pull.queued;
    delete pull.obstacles;
    if (pull.number) post(record, moment, { kind: 'leave-queue', pull: pull.number });
  }
}

export function policyIn({ autoMerge, requireCi }: Rules): PullRequest['policy'] {
  return { autoMerge, requireCi };
}

/** For when no step is under way. */
export function updateReadiness(record: IssueRecord, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull) return;

  // CI that skips drafts would otherwise wait for Shipper, while Shipper waits for it.
  const decision = decideMerge(record);
  const skipsDraft = decision.next === 'ci' && decision.ci.skipped && pull.handOver?.draft;
  if (isReady(decision) || skipsDraft) handOver(record, pull, moment);

  if (!isReady(decision) || record.stage === 'ready') return;
  record.stage = 'ready';
  if (record.run && !definitionOf(record.run.step).interrupts) forgetFailure(record);
}

/** Only once: if it becomes a draft again, or a reviewer is removed, a person has chosen that. */
function handOver(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  if (!pull.handOver || !pull.number) return;

  post(record, moment, { kind: 'hand-over', pull: pull.number, ...pull.handOver });
  delete pull.handOver;
}

/** Each thing that a commit needs from a person is said once. */
export function tellWhatIsNeeded(record: IssueRecord, moment: Moment): void {
  const need = neededFromPerson(record, moment);
  if (!need || factsOf(record).told?.includes(need.key)) return;

  noteTold(record, moment);
  announce(record, moment, need.key === 'agreement' ? 'ready' : 'person_needed', need.text);
}

/** For a reply that says it already. */
export function noteTold(record: IssueRecord, moment: Moment): void {
  const { key } = neededFromPerson(record, moment) ?? {};
  const { told = [] } = factsOf(record);

  if (key && !told.includes(key)) noteFacts(record, { told: [...told, key] });
}

function neededFromPerson(record: IssueRecord, moment: Moment) {
  const { pullRequest: pull, contribution, run } = record;
  if (!pull || hasFailed(run)) return undefined;

  const decision = decideMerge(record);
  const subject = pull.number ? `Pull request #${pull.number}` : 'The branch';
  const { agreedBy, seenAt } = factsOf(record);

  switch (decision.next) {
    case 'agreement': {
      const text = `${subject} is ready at ${pull.head.slice(0, 7)}. ${offerOfMerge(record, pull)}`;
      return { key: 'agreement', text };
    }
    case 'wait': {
      const { reason, detail, endsByItself } = decision.wait;
      return endsByItself
        ? undefined
        : { key: reason, text: `${subject} cannot merge yet. ${detail}` };
    }
    case 'ci': {
      // A contribution's CI is its author's business, until someone asks Shipper to merge it.
      const { state, detail } = decision.ci;
      // CI may need both the commit and the pull request, so it is late only after the later of them.
      const isLate = [seenAt, pull.openedAt ?? seenAt].every((time) =>
        isOlderThan(time, CI_PATIENCE_MS, moment),
      );
      const isStuck = state === 'absent' ? isLate : state !== 'pending';
      if (!isStuck || (contribution && !agreedBy && !isShipping(record))) return undefined;

      const text = state === 'failed' ? failedCiText(detail) : `**Waiting for CI.** ${detail}`;
      return { key: `ci-${state}`, text };
    }
    default:
      return undefined;
  }
}

export function failedCiText(detail: string): string {
  return (
    `**CI has failed**, and the agent changed nothing to fix it. ${detail} ` +
    'Run CI again, push a fix, or say what to change with `/shipper fix <words>`.'
  );
}

function offerOfMerge(record: IssueRecord, pull: PullRequest): string {
  const obstacles = obstaclesOf(record, pull).map(({ detail }) => detail);

  const promise =
    obstacles.length === 0
      ? '`/shipper merge` merges exactly that commit.'
      : `\`/shipper merge\` merges it as soon as GitHub allows. ${obstacles.join(' ')}`;
  return [promise, ...cautionsAboutMerge(record)].join(' ');
}

/** What a person should know before they say `merge`. */
export function cautionsAboutMerge(record: IssueRecord): string[] {
  const decision = decideMerge(record);
  const reasons = decision.next === 'agreement' ? decision.reasons : [];
  const deployments = record.pullRequest?.silentMerge?.deployments ?? [];

  return [
    reasons.length > 0 && `\`autoMerge\` leaves it to you, because ${reasons.join(', and ')}.`,
    deployments.length > 0 &&
      `A merge by \`GITHUB_TOKEN\` starts no workflow, so ${deployments.map((name) => `\`${name}\``).join(', ')} ` +
        'will not run. To deploy, merge it yourself on GitHub, or give Shipper an App.',
  ].filter((sentence) => typeof sentence === 'string');
}

function isOlderThan(time: string | undefined, ms: number, { now }: Moment): boolean {
  return time !== undefined && Date.parse(now) - Date.parse(time) >= ms;
}
