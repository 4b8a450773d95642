import type { PostOf } from '../../core/outbox.js';
import type { Wait } from '../../core/pull-request.js';
import type { IssueRecord } from '../../core/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { MILESTONE } from '../../core/stages.js';
import { mayAutoMerge } from '../../core/status.js';
import { decide, type Transition } from '../../core/transition.js';
import { mergeWait, wantsMerge } from '../../core/transitions/merge-wait.js';
import { markMerged, observe } from '../../core/transitions/observe.js';
import { hasUnreadWords } from '../../core/unread.js';
import type { Context } from '../context.js';
import { observePull } from '../record/dependencies.js';
import { momentOf, recordOf } from '../record/transact.js';
import { localMergeMessage } from './local-merge-message.js';
import type { OwnStep } from './own-step.js';

/** Looks once more, and goes on only if that look leaves the reviewed commit ready. */
export const mergePull: OwnStep = async (context, held, known) => {
  const handedOver = await endOwnDraft(context, held);
  const observation = await observePull(context, held, handedOver ? undefined : known);
  const latest = await recordOf(context, held.id);

  // With no run under way, the look is judged as it would be at any other time.
  const lookAgain: Transition = (record, moment) => {
    Object.assign(record, { holder: undefined, run: undefined });
    record.outbox = record.outbox.filter(({ key }) => key !== handedOver?.key);

    if (observation) observe(record, observation, moment);
    else if (record.stage === 'ready') record.stage = MILESTONE.beforeReady;
  };

  const moment = momentOf(context);
  const seen = decide(latest, lookAgain, moment).record;
  const { stage, pullRequest: pull } = seen;

  const isStillWanted = latest.holder?.nonce === held.holder?.nonce && !latest.holder?.stop;
  const isAdvance = mayAutoMerge(latest, context.settings) && !wantsMerge(latest, moment);
  const isWithdrawn = !isAdvance && !wantsMerge(seen, moment);
  if (stage !== 'ready' || !pull?.reviewed || !isStillWanted || isWithdrawn) return lookAgain;
  if (hasUnreadWords(latest) || mergeWait(seen, pull, moment)) return lookAgain;

  const { pulls } = await context.forge();
  const wait = await pulls.merge(latest, {
    revision: pull.reviewed,
    method: context.settings.mergeMethod,
    title: await localMergeMessage(context, latest),
    snapshot: observation?.state === 'open' ? observation.snapshot : undefined,
  });
  if (!wait) return closeIssue(context, latest);

  return (record, later) => {
    lookAgain(record, later);
    noteWait(wait, latest)(record, later);
  };
};

/** Left to the projection, this would need another write to note that it is done. */
async function closeIssue(
  context: Context,
  { id, contribution }: IssueRecord,
): Promise<Transition> {
  const { tracker } = await context.forge();
  if (!tracker || contribution) return markMerged;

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

function noteWait(wait: Wait, { run, version }: IssueRecord): Transition {
  return (record, moment) => {
    const { pullRequest: pull } = record;
    if (!pull) return;

    pull.obstacles = [wait];
    if (wait.reason === 'update') pull.updateAskedAt = moment.now;
    if (wait.reason === 'queue') pull.queued = true;

    // With `autoMerge`, `advance` asks for this step alone. That holds through the wait, unless a stop came.
    if (run && record.version === version + 1 && !wantsMerge(record, moment)) {
      pull.authorised = { revision: pull.head, by: run.by };
    }
  };
}
