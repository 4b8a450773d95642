import { MILESTONE } from '../../core/stages.js';
import { decide, type Transition } from '../../core/transition.js';
import { markMerged, observe } from '../../core/transitions/observe.js';
import { hasUnreadWords } from '../../core/unread.js';
import { observePull } from '../record/dependencies.js';
import { momentOf, recordOf } from '../record/transact.js';
import { localMergeMessage } from './local-merge-message.js';
import type { OwnStep } from './own-step.js';

/** Looks once more, and merges only if that look leaves the reviewed commit ready. */
export const mergePull: OwnStep = async (context, held) => {
  const observation = await observePull(context, held);
  const latest = await recordOf(context, held.id);

  // With no run under way, the look is judged as it would be at any other time.
  const lookAgain: Transition = (record, moment) => {
    Object.assign(record, { holder: undefined, run: undefined });

    if (observation) observe(record, observation, moment);
    else if (record.stage === 'ready') record.stage = MILESTONE.beforeReady;
  };

  const { stage, pullRequest: pull } = decide(latest, lookAgain, momentOf(context)).record;
  const isStillWanted = latest.holder?.nonce === held.holder?.nonce && !latest.holder?.stop;
  if (stage !== 'ready' || !pull?.reviewed || !isStillWanted) return lookAgain;
  if (hasUnreadWords(latest)) return lookAgain;

  const { pulls } = await context.forge();
  const order = { revision: pull.reviewed, method: context.settings.mergeMethod };
  await pulls.merge(latest, { ...order, title: await localMergeMessage(context, latest) });

  return markMerged;
};
