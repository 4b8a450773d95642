// CI that is not the change's fault runs again: once by itself, and whenever a person asks.
// The wish names the attempts that failed, so carrying it out twice does nothing.

import type { PostOf } from '../projection/outbox.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';
import { listChecks } from './ci.js';
import { factsOf, noteFacts } from './facts.js';
import type { Ci, Failure } from './pull-request.js';

/** What a person is told of failed checks. Those of another attempt are news again. */
const TOLD_OF_FAILURE = ['ci-failed', 'checks'];

/** A contribution's CI is its author's business, until someone asks Shipper to see to it. */
export function mindsCi(record: IssueRecord): boolean {
  const { agreedBy, ciFailure, rerun } = factsOf(record);

  return !record.contribution || !!(record.goal?.until ?? agreedBy ?? rerun ?? ciFailure?.tried);
}

/** Someone may have meant to cancel a run, unless another like it has passed. */
export function isRerunDue(record: IssueRecord, { failures }: Ci): boolean {
  const { rerun, ciFailure } = factsOf(record);
  if (!failures || !mindsCi(record) || whyNoRerun(record, failures)) return false;

  const isUsedUp = rerun && (rerun.refusal ?? [kindOf(failures), 'failure'].includes(rerun.of));
  if (isUsedUp) return false;

  return failures.every(({ cancelled }) => (cancelled ? cancelled.twinPassed : ciFailure?.tried));
}

/** GitHub goes on showing an attempt until the next one has begun. */
export function isBeingRerun(record: IssueRecord, ci: Ci | undefined): boolean {
  const { attempts = [], refusal } = factsOf(record).rerun ?? {};

  return !refusal && attemptsOf(ci?.failures ?? []).some((each) => attempts.includes(each));
}

/** A failure that is to run again is not a verdict yet. */
export function withRerun(record: IssueRecord, ci: Ci): Ci {
  if (!isBeingRerun(record, ci) && !isRerunDue(record, ci)) return ci;

  return { state: 'pending', detail: `${ci.detail} Shipper runs it again.` };
}

export function rerunCi(record: IssueRecord, failures: Failure[], moment: Moment, by?: string) {
  const pull = record.pullRequest?.number;
  if (!pull) return;

  const attempts = attemptsOf(failures);
  const told = factsOf(record).told?.filter((need) => !TOLD_OF_FAILURE.includes(need));

  noteFacts(record, { rerun: { attempts, of: kindOf(failures) }, told });
  log(record, moment, { event: 'ci_rerun', by, detail: record.pullRequest?.head });
  post(record, moment, { kind: 'rerun-ci', pull, attempts });
}

export function noteRerunRefused(record: IssueRecord, wish: PostOf<'rerun-ci'>, refusal: string) {
  const { rerun } = factsOf(record);

  record.outbox = record.outbox.filter(({ key }) => key !== wish.key);
  if (rerun?.attempts.join() === wish.attempts.join()) rerun.refusal = refusal;
}

/** Undefined if Shipper may ask GitHub to run some of these again. */
export function whyNoRerun({ contribution }: IssueRecord, failures: Failure[]): string | undefined {
  if (contribution?.protected) {
    return (
      'Shipper does not run CI of the default branch or a protected one again, since it may deploy. ' +
      'To do that yourself, press "Re-run failed jobs" on the run.'
    );
  }
  if (attemptsOf(failures).length > 0) return undefined;

  return (
    `Shipper cannot run ${listChecks(failures.map(({ name }) => name))} again, because it can do that ` +
    "only on GitHub Actions. Run CI again from the pull request's checks."
  );
}

/** Whether `retry` is worth advising. */
export function mayRerun(record: IssueRecord, { failures }: Ci): boolean {
  return !!failures && !factsOf(record).rerun?.refusal && !whyNoRerun(record, failures);
}

/** Undefined unless CI has failed. */
export function howToRerun(record: IssueRecord, { failures }: Ci): string | undefined {
  if (!failures) return undefined;

  const obstacle = whyNoRerun(record, failures) ?? factsOf(record).rerun?.refusal;
  return obstacle ?? '`/shipper retry` runs it again.';
}

function kindOf(failures: Failure[]) {
  return failures.every(({ cancelled }) => cancelled) ? 'cancellation' : 'failure';
}

function attemptsOf(failures: Failure[]): string[] {
  return failures.flatMap(({ attempt }) => attempt ?? []);
}
