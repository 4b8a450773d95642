// Looks at what an issue depends on: its pull request, and the issues that block it.

import type { Observation } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record.js';
import { isFinal } from '../../core/stages.js';
import type { Transition } from '../../core/transition.js';
import { unblock } from '../../core/transitions/follow-issue.js';
import { observe } from '../../core/transitions/observe.js';
import type { Context } from '../context.js';

/** The transition that records what was seen, or undefined if there is nothing to look at. */
export async function checkDependencies(
  context: Context,
  record: IssueRecord,
): Promise<Transition | undefined> {
  const { pullRequest: pull, blockedBy, stage } = record;
  if (stage === 'merged' || (!pull && blockedBy.length === 0)) return undefined;

  const observation = pull && (await observePull(context, record));
  const finished: number[] = [];
  for (const blocker of blockedBy) {
    if (await isFinished(context, blocker)) finished.push(blocker);
  }

  return (draft, moment) => {
    unblock(draft, finished, moment);

    // What was seen is about the pull request as the record then had it.
    const { number, head } = draft.pullRequest ?? {};
    if (observation && number === pull.number && head === pull.head) {
      observe(draft, observation, moment);
    }
  };
}

/** Undefined while GitHub's API still shows the commit from before the latest push. */
export async function observePull(
  context: Context,
  record: IssueRecord,
): Promise<Observation | undefined> {
  const observation = await (await context.forge()).pulls.observe(record);
  if (observation.state !== 'open' || observation.head === record.pullRequest?.head) {
    return observation;
  }

  // A fork's branch is not here to compare with, and Shipper never pushes to it.
  if (record.contribution?.fork) return observation;

  const name = record.branch?.name ?? '';
  const tips = await context.code.tips([name]);
  return tips.get(name) === observation.head ? observation : undefined;
}

async function isFinished(context: Context, id: number): Promise<boolean> {
  const { tracker } = await context.forge();
  if (tracker) return !(await tracker.issue(id))?.open;

  const stored = await context.store.read(id);
  return !stored || isFinal(stored.record.stage);
}
