import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Turn } from './agent.js';

/** A private folder for the files of one turn, which the agent can reach even in the sandbox. */
export async function withTurnFolder<Result>(
  { stateDir }: Turn,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  // The sandbox lets an agent write to `stateDir`, and removes the links that it leaves there.
  const folder = join(stateDir, 'this-turn');
  const remove = () => rm(folder, { recursive: true, force: true });

  await remove();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return use(folder).finally(remove);
}
