// Whether a pull request may be merged. All that takes part in that is in this file.

import picomatch from 'picomatch';
import { type InboxEntry, isFromPerson } from '../inbox/entry.js';
import { hasUnreadWords, standingFindings } from '../inbox/inbox.js';
import { nextInOrder } from '../pipeline/next-step.js';
import { hasAssumed } from '../questions/assumptions.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { doubtfulChecks, type Verification } from '../verification/verification.js';
import { factsOf, verificationOf } from './facts.js';
import { failureOfChecks, needsFix } from './faults.js';
import type { Ci, PullRequest, Wait } from './pull-request.js';
import { howToRerun, withRerun } from './rerun.js';

/** On a busy base the branch could be updated for ever, ever further from what was reviewed. */
export const MAX_UPDATES = 3;

/** What has to happen next, in the order in which it is asked. */
export type MergeDecision =
  /** There is no pull request, or a step is still to run on its head. */
  | { next: 'step' }
  | { next: 'ci'; ci: Ci }
  // From here on the issue is `ready`.
  /** The issue is paused or blocked, or a person's words are unread. */
  | { next: 'release' }
  /** A person has to say `merge`. `reasons` are those for which `autoMerge` does not. */
  | { next: 'agreement'; reasons: string[] }
  | { next: 'wait'; wait: Wait & { endsByItself: boolean } }
  /** Shipper can act now: merge, join the queue, or bring the branch up to date. */
  | { next: 'merge'; by: Actor };

export function decideMerge(record: IssueRecord): MergeDecision {
  const { pullRequest: pull, goal } = record;
  const { reviewed, agreedBy } = factsOf(record);

  if (!pull || !reviewed || nextInOrder(record) || needsFix(record)) return { next: 'step' };

  const ci = ciOf(record, pull);
  if (!isGreen(ci, pull)) return { next: 'ci', ci };

  if (record.pause || record.blockedBy.length > 0 || hasUnreadWords(record)) {
    return { next: 'release' };
  }

  const mayBeAutomatic = pull.policy.autoMerge && goal?.until === 'merged' && !record.contribution;
  const reasons = mayBeAutomatic && !agreedBy ? reasonsForPerson(record, pull) : [];
  const by = agreedBy ?? (mayBeAutomatic && reasons.length === 0 ? goal.by : undefined);
  if (!by) return { next: 'agreement', reasons };

  const wait =
    (agreedBy ? undefined : waitForAllChecks(record, pull)) ?? waitForMergeBox(record, pull);
  return wait ? { next: 'wait', wait } : { next: 'merge', by };
}

export function isReady({ next }: MergeDecision): boolean {
  return next !== 'step' && next !== 'ci';
}

/** A check of Shipper's own that fails counts as failed CI, whatever CI says. */
export function ciOf(record: IssueRecord, pull: PullRequest): Ci {
  const verification = verificationOf(record);
  const detail = verification && failureOfChecks(verification);

  return detail ? { state: 'failed', detail } : withRerun(record, pull.ci);
}

function isGreen({ state, expected }: Ci, { policy }: PullRequest): boolean {
  return state === 'passed' || (state === 'absent' && !(expected ?? policy.requireCi));
}

/** Each ends a sentence that begins "`autoMerge` leaves it to you, because". */
function reasonsForPerson(record: IssueRecord, pull: PullRequest): string[] {
  const { verification, leftQueue } = factsOf(record);
  const deployments = pull.silentMerge?.deployments ?? [];

  return [
    ...(verification ? doubtsAbout(verification, pull.policy) : ['this commit was not verified']),
    record.reverting && 'it is a revert, which no agent reviews',
    hasAssumed(record) && 'the work went on from an assumed answer',
    // An agent's "no change, because" does not settle an objection.
    hasPersonSpoken(record, pull) && 'a person has asked for something on it',
    standingFindings(record).length > 0 && 'a finding of its review is not known to be fixed',
    // The workflows' filters say nothing of CI elsewhere, which may be yet to report.
    pull.ci.state === 'absent' && pull.policy.requireCi && 'no CI has run on it',
    leftQueue && 'it was taken out of the merge queue',
    deployments.length > 0 && 'its merge would start no deployment',
  ].filter((reason) => typeof reason === 'string');
}

function doubtsAbout(verification: Verification, { autoMerge }: PullRequest['policy']) {
  const { verdict, alteredCount, changed } = verification;
  const { paths, maxChangedLines: most } = typeof autoMerge === 'object' ? autoMerge : {};

  const isAllowed = paths && picomatch(paths, { dot: true });
  const isListWhole = changed.paths.length >= changed.files;

  return [
    verdict === 'unverified' && 'no test shows the change',
    alteredCount > 0 && 'existing tests were altered',
    doubtfulChecks(verification).length > 0 && 'a check neither passed nor named what fails',
    isAllowed &&
      !(isListWhole && changed.paths.every((path) => isAllowed(path))) &&
      'it changes files outside `autoMerge.paths`',
    most !== undefined &&
      (changed.lines ?? Infinity) > most &&
      `it changes more than the ${most} lines of \`autoMerge.maxChangedLines\``,
  ];
}

function hasPersonSpoken({ inbox }: IssueRecord, pull: PullRequest): boolean {
  const isRequest = (entry: InboxEntry) =>
    isFromPerson(entry) && entry.needs === 'change' && entry.version >= pull.version;

  return pull.objected === true || inbox.some(isRequest);
}

function waitForAllChecks(record: IssueRecord, pull: PullRequest) {
  const allChecks = pull.allChecks && withRerun(record, pull.allChecks);
  if (!allChecks || pull.queued || isGreen(allChecks, pull)) return undefined;

  const rule = '`autoMerge` needs every check to pass, and `/shipper merge` does not.';
  const detail = [allChecks.detail, rule, howToRerun(record, allChecks)].filter(Boolean).join(' ');
  return { reason: 'checks' as const, detail, endsByItself: allChecks.state === 'pending' };
}

function waitForMergeBox(record: IssueRecord, pull: PullRequest) {
  const obstacles = obstaclesOf(record, pull);
  const { updates = 0, updateAskedAt } = factsOf(record);
  const [first] = obstacles;
  if (!first) return undefined;

  const { reason } = first;
  if (reason !== 'update') {
    const detail = obstacles.map((each) => each.detail).join(' ');
    return { reason, detail, endsByItself: reason === 'queue' || reason === 'github' };
  }
  if (updates >= MAX_UPDATES) {
    const detail =
      `The branch must be up to date, and its base has moved again after ${MAX_UPDATES} updates. ` +
      'Press "Update branch". The result then needs a new review by Shipper.';
    return { reason, detail, endsByItself: false };
  }

  const detail = 'GitHub is bringing the branch up to date with its base.';
  return updateAskedAt ? { reason, detail, endsByItself: true } : undefined;
}

/** Shipper's own draft is no obstacle once it is on its way to being marked ready. */
export function obstaclesOf({ outbox }: IssueRecord, { obstacles = [] }: PullRequest): Wait[] {
  const endsDraft = outbox.some((entry) => entry.kind === 'hand-over' && entry.draft);
  return obstacles.filter(({ reason }) => reason !== 'draft' || !endsDraft);
}
