import type { PostOf } from '../../core/projection/outbox.js';
import { noteFacts } from '../../core/pulls/facts.js';
import { followMergeDecision } from '../../core/pulls/follow-decision.js';
import { decideMerge } from '../../core/pulls/merge-decision.js';
import { closesIssue, markMerged, observe } from '../../core/pulls/observe.js';
import type { Ci, Wait } from '../../core/pulls/pull-request.js';
import type { IssueRecord } from '../../core/record/record.js';
import { decide, type Moment, type Transition } from '../../core/record/transition.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { SHIPPER } from '../../git/git.js';
import { withSignOff } from '../../text/commit-message.js';
import { pullRequestTitle } from '../../text/pull-request.js';
import type { Context } from '../context.js';
import { observePull } from '../record/dependencies.js';
import { momentOf, recordOf } from '../record/transact.js';
import type { OwnStep } from './own-step.js';

const NOT_SHOWN_YET: Ci = {
  state: 'pending',
  detail: 'GitHub does not show the latest commit yet.',
};

/** Looks once more, and goes on only if the decision is still to merge after that look. */
export const mergePull: OwnStep = async (context, held, known) => {
  const handedOver = await endOwnDraft(context, held);
  const observation = await observePull(context, held, handedOver ? undefined : known);
  const latest = await recordOf(context, held.id);

  // With no run under way, the look is judged as it would be at any other time.
  const lookAgain: Transition = (record, moment) => {
    Object.assign(record, { holder: undefined, run: undefined });
    record.outbox = record.outbox.filter(({ key }) => key !== handedOver?.key);

    if (observation) observe(record, observation, moment);
    else if (record.pullRequest) record.pullRequest.ci = NOT_SHOWN_YET;
    followMergeDecision(record, moment);
  };

  const seen = decide(latest, lookAgain, momentOf(context)).record;
  const { stage, pullRequest: pull } = seen;

  const isStillHeld = latest.holder?.nonce === held.holder?.nonce && !latest.holder?.stop;
  const isDecided = stage === 'ready' && decideMerge(seen).next === 'merge';
  if (!pull || !isStillHeld || !isDecided) return lookAgain;

  const { pulls } = await context.forge();
  const wait = await pulls.merge(latest, {
    revision: pull.head,
    method: context.settings.mergeMethod,
    title: await localMergeMessage(context, latest),
    snapshot: observation?.state === 'open' ? observation.snapshot : undefined,
  });
  if (!wait) return closeIssue(context, latest);

  return (record, later) => {
    lookAgain(record, later);
    noteWait(record, wait, later);
  };
};

/** Left to the projection, this would need another write to note that it is done. */
async function closeIssue(context: Context, merged: IssueRecord): Promise<Transition> {
  const { id } = merged;
  const { tracker } = await context.forge();
  if (!tracker || !closesIssue(merged)) return markMerged;

  try {
    await tracker.closeIssue(id);
  } catch (error) {
    context.warn(`S#${id} is merged, and its issue is still to be closed. ${messageOf(error)}`);
    return markMerged;
  }

  return (record, moment) => {
    markMerged(record, moment);
    record.outbox = record.outbox.filter(({ kind }) => kind !== 'close-issue');
  };
}

/** The projection would come after this step, and `GITHUB_TOKEN`'s changes send no event. */
async function endOwnDraft(context: Context, { outbox }: IssueRecord) {
  const post = outbox.find((entry): entry is PostOf<'hand-over'> => entry.kind === 'hand-over');
  if (!post) return undefined;

  try {
    await (await context.forge()).pulls.deliver(post);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'pull_refused')) throw error;
    context.warn(error.message);
  }
  return post;
}

function noteWait(record: IssueRecord, wait: Wait, { now }: Moment): void {
  const { pullRequest: pull } = record;
  if (!pull) return;

  pull.obstacles = [wait];
  if (wait.reason === 'update') noteFacts(record, { updateAskedAt: now });
  if (wait.reason === 'queue') pull.queued = true;
}

/** On GitHub the pull request itself says what a merge is called. */
async function localMergeMessage({ settings, code }: Context, record: IssueRecord) {
  const subject = `${pullRequestTitle(record)} (S#${record.id})`;
  if (settings.mirror || !settings.commits.signOff) return subject;

  return withSignOff(subject, (await code.gitUser()) ?? SHIPPER).trimEnd();
}
