// Looks at what an issue depends on: its pull request, and the issues that block it.

import type { Observation } from '../../core/ports/forge.js';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record.js';
import type { Transition } from '../../core/transition.js';
import type { LinksRead } from '../../core/transitions/blockers.js';
import { observe, observeClosed, reopenable } from '../../core/transitions/observe.js';
import type { Context } from '../context.js';
import { checkBlockers } from './blockers.js';

/** The transition that records what was seen, or undefined if there is nothing to look at. */
export async function checkDependencies(
  context: Context,
  record: IssueRecord,
  known?: PullSnapshot,
  links?: LinksRead,
): Promise<Transition | undefined> {
  const { pullRequest: pull, stage } = record;
  const closed = reopenable(record);
  if (stage === 'merged') return undefined;

  const observation = pull && (await observePull(context, record, known));
  const ofClosed = closed && (await observePull(context, { ...record, pullRequest: closed }));
  const blockers = await checkBlockers(context, record, links);
  if (!pull && !closed) return blockers;

  return (draft, moment) => {
    blockers?.(draft, moment);

    // What was seen is about the pull request as the record then had it.
    const { number, head, queued } = draft.pullRequest ?? {};
    if (observation && number === pull.number && head === pull.head && queued === pull.queued) {
      observe(draft, observation, moment);
    }
    if (ofClosed && draft.closedPull?.pull.number === closed.number) {
      observeClosed(draft, ofClosed, moment);
    }
  };
}

/** Undefined while GitHub's API still shows the commit from before the latest push. */
export async function observePull(
  context: Context,
  record: IssueRecord,
  known?: PullSnapshot,
): Promise<Observation | undefined> {
  const observation = await (await context.forge()).pulls.observe(record, known);
  if (observation.state !== 'open' || observation.head === record.pullRequest?.head) {
    return observation;
  }

  // A fork's branch is not here to compare with, and Shipper never pushes to it.
  if (!record.contribution?.fork) {
    const name = record.branch?.name ?? '';
    const tips = await context.code.tips([name]);
    if (tips.get(name) !== observation.head) return undefined;
  }

  return { ...observation, onlyMergesBase: await onlyMergesBase(context, record, observation) };
}

async function onlyMergesBase(
  { code }: Context,
  { pullRequest: pull }: IssueRecord,
  { head: commit, snapshot }: Extract<Observation, { state: 'open' }>,
): Promise<boolean> {
  const [into, other] = snapshot?.parents ?? [];
  const base = snapshot?.base.commit;

  // Only then is it worth a fetch.
  if (!into || into !== pull?.reviewed || !other || !base) return false;
  return code.isBaseMerge({ commit, into, base });
}
