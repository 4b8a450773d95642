// Brings a record up to date with what happened while Shipper was not looking.

import { followIssue, holdEdit, markGone } from '../../core/issues/follow-issue.js';
import { hasSomethingDue } from '../../core/pipeline/status.js';
import { prOpen } from '../../core/pipeline/steps.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { IssueConversation } from '../../core/ports/snapshot.js';
import { ciGoesOn } from '../../core/pulls/ci.js';
import {
  adoptPullRequest,
  handOverFor,
  isPullOwed,
  lacksPullRequest,
} from '../../core/pulls/open.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { runUnderWay } from '../../core/runs/queue.js';
import { hasFailed } from '../../core/runs/run.js';
import { tolerating } from '../../github/http/failure.js';
import { ACTIONS_LOGIN } from '../../text/marker.js';
import type { Context } from '../context.js';
import type { IssueSnapshot } from '../projection/drift.js';
import { checkDependencies } from '../record/dependencies.js';
import { firstRecord, recordInCharge, seedFrom } from '../record/find.js';
import { readStored, recordOf, type Sequel, transact } from '../record/transact.js';
import { recover } from '../settle/settle.js';
import { applyComments, readThread } from './comments.js';
import { checkGoAhead, needsNewGoAhead } from './go-ahead.js';
import { checkDeletions, noticeLostRecord } from './missing.js';
import { readOrder } from './orders.js';
import { readShipLabel } from './ship-label.js';

export interface CaughtUp {
  /** For the number of one of Shipper's own pull requests, this is its issue's. */
  record: IssueRecord;
  /** Present if the issue had no record. */
  seed?: IssueRecord;
  /** What was read from GitHub, which the projection need not read again. */
  known?: IssueSnapshot;
  /** The only new comments were previews, dry runs and reads. */
  onlyLooked?: boolean;
  /** GitHub could not be read. The record is the truth, so a command can go ahead even so. */
  problem?: Refusal;
}

export interface Occasion {
  /** An ended holder is left for the stop that comes next to settle. */
  stopping?: boolean;
  /** One check has ended. That is not worth a write while others still run. */
  checkEnded?: boolean;
  /** A person's request comes next, so no standing order takes the issue first. */
  requested?: boolean;
  /** What follows from the news, and can be stored with it. */
  sequel?: Sequel;
}

export async function catchUp(
  context: Context,
  id: number,
  occasion: Occasion = {},
): Promise<CaughtUp> {
  const { stopping } = occasion;
  const record = (await readStored(context, id))?.record;
  const recovery = async (held: IssueRecord) => (stopping ? held : await recover(context, held));

  try {
    const tracker = context.settings.mirror ? (await context.forge()).tracker : undefined;
    if (tracker) return await withGitHub(context, tracker, id, record, occasion);
  } catch (error) {
    const isOutage = error instanceof Refusal && ['github_error', 'no_token'].includes(error.code);
    if (!record || !isOutage) throw error;

    return { record: await recovery(await recordOf(context, id)), problem: error };
  }

  const recovered = await recovery(record ?? seedFrom(context, id, undefined));
  const seen = await checkDependencies(context, recovered);
  if (!seen && !hasSomethingDue(recovered, context.clock.now())) return { record: recovered };

  return transact(context, id, (draft, moment) => seen?.(draft, moment));
}

async function withGitHub(
  context: Context,
  tracker: Tracker,
  id: number,
  stored: IssueRecord | undefined,
  occasion: Occasion,
): Promise<CaughtUp> {
  const branch = stored && lacksPullRequest(stored) ? stored.branch?.name : undefined;
  const issue = await tracker.issueConversation(id, stored?.pullRequest?.number, branch);
  const before = await (stored ? recordInCharge(context, stored) : firstRecord(context, id, issue));
  if (before.id !== id) return withGitHub(context, tracker, before.id, before, occasion);
  const seed = stored ? undefined : before;

  if (!issue) {
    if (!before.projection.gone) await confirmGone(tracker, id);
    await recover(context, before);
    return transact(context, id, markGone);
  }

  // Noted now, it needs no write of its own before the first comment.
  if (seed) {
    seed.projection.authors = [await tracker.self()].filter((self) => self !== ACTIONS_LOGIN);
    await noticeLostRecord(context, tracker, seed, issue);
  }

  const snapshot = issue.pull ?? (await readPull(tracker, before));
  const thread = await readThread(context, tracker, before, issue.comments, snapshot);

  const leavesHolder = occasion.stopping === true || thread.onlyLooks || thread.onlyStops;
  const record = leavesHolder ? before : await recover(context, before);
  const isHeld = await needsNewGoAhead(tracker, record, issue);
  const label = await readShipLabel(tracker, record, issue);

  const order =
    occasion.requested || thread.onlyLooks
      ? undefined
      : await readOrder(context, tracker, record, { ...issue, draft: snapshot?.draft });

  // The event of a pull request that no order takes is not worth a record.
  const isUncalled = !occasion.requested && !order && !label && thread.fresh.length === 0;
  if (seed && !seed.pause && isUncalled) return { record: seed, seed };

  // A read from before the record last changed could undo that change.
  const current = record.version === before.version ? snapshot : undefined;

  const links = { known: before.links ?? [], seen: issue.links, isClosed: !issue.open };

  const isNoNews =
    occasion.checkEnded === true &&
    thread.fresh.length === 0 &&
    ciGoesOn(record.pullRequest, current, context.settings.ci);

  // A token that cannot read CI must not keep a stop from taking effect.
  const dependencies =
    thread.onlyLooks || isNoNews
      ? undefined
      : await checkDependencies(context, record, current, links).catch(asProblem);
  const problem = dependencies instanceof Refusal ? dependencies : undefined;

  const comments = await applyComments(context, record, thread);
  const transitions: (Transition | undefined)[] = [
    thread.onlyLooks ? undefined : await checkDeletions(tracker, record, thread),
    comments.feedback,
    dependencies instanceof Refusal ? undefined : dependencies,
    (draft, moment) => {
      const { title, body } = isHeld ? draft : issue;
      followIssue(draft, { ...issue, title, body }, moment);
    },
    adoption(context, issue),
    label?.apply,
    comments.rest,
    await checkGoAhead(tracker, record, issue, [label?.at, thread.startedAt]),
    order,
    // Last, so that a `resume` above lets in only the text that Shipper had asked about.
    isHeld ? (draft, moment) => holdEdit(draft, issue, moment) : undefined,
  ];

  const all: Transition = (draft, moment) => {
    for (const transition of transitions) transition?.(draft, moment);
  };
  const sequel: Sequel = async (decided) => {
    const isLastChange = !thread.onlyLooks && !isReopened(before, decided);
    return isLastChange && occasion.sequel ? occasion.sequel(decided) : decided;
  };
  const caughtUp = await transact(context, id, all, { seed, sequel });

  if (isReopened(before, caughtUp.record)) {
    return withGitHub(context, tracker, id, caughtUp.record, occasion);
  }

  const known = { comments: thread.comments, pull: thread.pull, labels: issue.labels };
  return { record: caughtUp.record, seed, known, onlyLooked: thread.onlyLooks, problem };
}

/** For a pull request that a person has opened from the issue's branch, or has opened again. */
function adoption({ settings }: Context, { pullFromBranch }: IssueConversation): Transition {
  return (record, moment) => {
    // Shipper's own step finds it too.
    if (!pullFromBranch || pullFromBranch.state === 'closed') return;
    if (runUnderWay(record)?.step === prOpen.name) return;

    // Or it is the one that a job is opening at this moment.
    const mayBeOwn = isPullOwed(record) && !hasFailed(record.run);
    const { number, url } = pullFromBranch;
    const handOver = mayBeOwn ? handOverFor(settings.pullRequests) : undefined;

    adoptPullRequest(record, { number, url, handOver }, moment);
  };
}

/** What happened on the pull request while the record lacked it, or was closed, has not been taken in. */
function isReopened(before: IssueRecord, after: IssueRecord): boolean {
  if (!after.pullRequest || after.stage === 'merged') return false;

  const isAdopted = lacksPullRequest(before) && !after.holder;
  return isAdopted || (before.stage === 'closed' && after.stage !== 'closed');
}

/** Closing withdraws the open questions, so GitHub's other API has to agree first. */
async function confirmGone(tracker: Tracker, id: number): Promise<void> {
  if (!(await tracker.issue(id))) return;
  throw new Refusal('github_error', `GitHub has #${id}, but did not show its comments. Try again.`);
}

/** If the token is refused the checks, the conversation is read alone. */
async function readPull(tracker: Tracker, { pullRequest }: IssueRecord) {
  if (pullRequest?.number === undefined) return undefined;
  return tolerating([403, 404], tracker.pull(pullRequest.number));
}

function asProblem(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
