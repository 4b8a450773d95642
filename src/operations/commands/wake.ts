import { issueOfBranch } from '../../core/branch-name.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { followThrough } from '../follow-through/follow-through.js';
import { project } from '../projection/project.js';

/**
 * All that an event does. What happened is read from GitHub and not from the event, so a lost,
 * repeated or overtaken one is harmless.
 */
export async function wake(context: Context, id: number): Promise<void> {
  const { known, onlyLooked, problem } = await catchUp(context, id);

  if (onlyLooked) await project(context, id, { known });
  else await followThrough(context, id, known);

  if (problem) throw problem;
}

/** The issue that this pull request was opened for, if Shipper opened it. */
export async function issueOfPull(context: Context, pull: number): Promise<number | undefined> {
  const branch = await (await context.forge()).pulls.branchOf(pull);
  const id = branch === undefined ? undefined : issueOfBranch(branch);
  const stored = id === undefined ? undefined : await context.store.read(id);

  return stored?.record.pullRequest?.number === pull ? id : undefined;
}
