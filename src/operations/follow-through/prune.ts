// Removes what merged issues no longer need. Records stay, and so does all work that never landed.

import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { isPrunable } from '../../core/runs/kept-work.js';
import type { Context } from '../context.js';

/** One query and one push can name this many. The rest go the next time. */
const REFS_AT_ONCE = 100;

export interface Pruned {
  refs: string[];
  outcomes: number;
}

/** `spared` has only just been merged, and someone may still want to look at its branch. */
export async function prune(
  context: Context,
  all: IssueRecord[],
  spared?: number,
): Promise<Pruned> {
  const pruned: Pruned = { refs: [], outcomes: 0 };
  await context.store.recount(all, context.clock.now()).catch((error: unknown) => {
    context.warn(
      `The next sweep tidies the index of what counts toward the caps. ${messageOf(error)}`,
    );
  });
  if (!context.settings.prune || context.settingsProblem) return pruned;

  const merged = all.filter((record) => isPrunable(record) && record.id !== spared);
  try {
    const runner = await context.runner('local');
    pruned.outcomes = (await runner.prune?.({ merged, all }, context.clock.now())) ?? 0;
    if (merged.length > 0) pruned.refs = await pruneRefs(context, merged, all);
  } catch (error) {
    context.warn(
      `Not all that merged issues left behind could be removed. ${messageOf(error)}\n` +
        'The next sweep tries again. To keep it all, set `prune` to false in the settings.',
    );
  }
  return pruned;
}

async function pruneRefs(context: Context, merged: IssueRecord[], all: IssueRecord[]) {
  const landed = (await context.code.landedRefs(merged)).slice(0, REFS_AT_ONCE);
  const branches = landed.flatMap(({ ref }) => /^refs\/heads\/(.+)/.exec(ref)?.[1] ?? []);

  const { pulls } = await context.forge();
  const inUse = [
    ...all.flatMap((record) =>
      isPrunable(record) ? [] : (record.branch?.base ?? record.base ?? []),
    ),
    ...(branches.length > 0 ? await pulls.branchesInUse(branches) : []),
  ].map((branch) => `refs/heads/${branch}`);

  const needless = landed.filter(({ ref }) => !inUse.includes(ref));
  if (needless.length > 0) await context.code.deleteRefs(needless);
  return needless.map(({ ref }) => ref);
}
