// Brings an issue's commits and kept work into a clone, for a person to look at.

import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { keptWorkOf } from '../../core/runs/kept-work.js';
import type { Kept } from '../../core/runs/run.js';
import { fetchCommits } from '../../git/fetch-commits.js';
import { GitError } from '../../git/git.js';
import { fetchKept } from '../../worker/workspace/fetch-code.js';
import type { Clone } from '../wiring/open-clone.js';

export interface FetchedWork {
  base: { name: string; tip: string };
  /** Absent while the issue has no branch. */
  tip?: string;
  /** Absent if there is none, or its ref has been deleted. */
  kept?: Kept;
}

export async function fetchWork(clone: Clone, record: IssueRecord): Promise<FetchedWork> {
  const { repository, code, settings } = clone;
  const { branch } = record;
  const usualBase = async () => settings.defaultBaseBranch ?? code.defaultBranch();

  let name = branch?.base ?? record.base ?? (await usualBase());
  const tips = await code.tips([name, ...(branch ? [branch.name] : [])]);

  // As for a worker, a base that is gone may have been renamed.
  if (!tips.has(name)) name = await usualBase();
  const baseTip = tips.get(name) ?? (await code.tips([name])).get(name);
  if (!baseTip) {
    const fix = 'Create it, or set `defaultBaseBranch` in .shipper/settings.json.';
    throw new Refusal('invalid_settings', `The base branch \`${name}\` does not exist. ${fix}`);
  }

  const tip = branch && (tips.get(branch.name) ?? branch.revision);
  const wanted = keptWorkOf(record);

  try {
    await fetchCommits(repository, tip ? [baseTip, tip] : [baseTip]);
    const kept = wanted && (await fetchKept(repository, wanted));
    if (wanted && !kept) clone.warn(`The work that was kept under ${wanted.ref} is gone.`);

    return { base: { name, tip: baseTip }, tip, kept };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;

    throw new Refusal(
      'store_unreachable',
      `Cannot fetch the commits of S#${record.id}: ${error.stderr}\nTry again when the remote can be reached.`,
    );
  }
}
