// Reading and changing the facts of the branch's commits.

import { MILESTONE, rewindStage } from '../pipeline/stages.js';
import type { EarlyPost } from '../projection/outbox.js';
import type { IssueRecord } from '../record/record.js';
import { announce, type Moment, post } from '../record/transition.js';
import type { Verification } from '../verification/verification.js';
import type { CommitFacts } from './commit.js';
import { redescribe } from './description.js';

/** Of the branch's head, unless another commit is named. */
export function factsOf(
  { commits, branch }: IssueRecord,
  revision = branch?.revision,
): Readonly<Partial<CommitFacts>> {
  return commits.find((commit) => commit.revision === revision) ?? {};
}

export function noteFacts(
  record: IssueRecord,
  facts: Partial<CommitFacts>,
  revision = record.branch?.revision,
): void {
  const known = record.commits.find((commit) => commit.revision === revision);

  if (known) Object.assign(known, facts);
  else if (revision && Object.values(facts).some(Boolean)) {
    record.commits.push({ revision, ...facts });
  }
}

export function verificationOf(record: IssueRecord, revision?: string): Verification | undefined {
  return factsOf(record, revision).verification;
}

/** Of the head, or else of the last commit that had one. */
export function latestVerification(record: IssueRecord): Verification | undefined {
  return (
    verificationOf(record) ?? record.commits.findLast((each) => each.verification)?.verification
  );
}

export function lastReviewedCommit({ commits }: IssueRecord): string | undefined {
  return commits.findLast(({ reviewed }) => reviewed)?.revision;
}

export function noteVerification(record: IssueRecord, verification: Verification, moment: Moment) {
  noteFacts(record, { verification }, verification.revision);
  redescribe(record, moment);
}

/** Nothing is merged on the strength of the earlier review. */
export function forgetReview(record: IssueRecord): void {
  noteFacts(record, { reviewed: undefined });
}

/** Takes back an agreement to merge, if there is one, and says why. */
export function withdrawAgreement(record: IssueRecord, because: string, moment: Moment): void {
  const { agreedBy, revision = '' } = factsOf(record);
  if (!agreedBy) return;

  noteFacts(record, { agreedBy: undefined, told: undefined });
  announce(
    record,
    moment,
    'merge_withdrawn',
    `${revision.slice(0, 7)} will not be merged as agreed, because ${because}. ` +
      'When the issue is ready again, it needs a new `/shipper merge`.',
  );
}

/** `because` ends the sentence that says why an agreement to merge the old head no longer holds. */
export function moveBranch(record: IssueRecord, revision: string, because: string, moment: Moment) {
  const { branch, pullRequest: pull } = record;
  if (!branch || branch.revision === revision) return;

  withdrawAgreement(record, because, moment);
  const hadEvidence = verificationOf(record) !== undefined;

  // A fix replies to the faults of the head that it leaves. A review and a verification build on the last.
  const kept = [branch.revision, lastReviewedCommit(record), latestVerification(record)?.revision];
  record.commits = record.commits.filter((each) => kept.includes(each.revision));

  branch.revision = revision;
  noteFacts(record, { seenAt: moment.now, reviewed: undefined });
  if (!pull || record.stage === 'merged') return;

  pull.head = revision;
  pull.ci = { state: 'pending', detail: 'CI has not reported on the latest commit.' };
  rewindStage(record, MILESTONE.pullRequestOpen);
  if (hadEvidence) redescribe(record, moment);
}

/** A review, and the replies to it, can come before the pull request. They are posted once it is open. */
export function postOnPull(record: IssueRecord, moment: Moment, early: EarlyPost): void {
  const { github, pullRequest, branch } = record;

  if (pullRequest?.number) post(record, moment, { ...early, pull: pullRequest.number });
  else if (branch && github !== undefined) branch.posts = [...(branch.posts ?? []), early];
}
