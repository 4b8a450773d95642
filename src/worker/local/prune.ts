// Removes a clone's outcome folders once they are old. Until then the report shows their sessions.

import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { IssueRecord } from '../../core/record/record.js';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import { readOutcome } from '../outcome/read.js';
import { foldersOf, outcomesFolder } from './folders.js';

/** As long as Actions keeps the log of a merged issue, and any other artifact. */
const DAYS_KEPT = { merged: 30, other: 90 };
const DAY_MS = 24 * 60 * 60_000;

export async function pruneOutcomes(
  gitDir: string,
  { merged, all }: { merged: IssueRecord[]; all: IssueRecord[] },
  now: string,
): Promise<number> {
  const folder = outcomesFolder(gitDir);
  if (!existsSync(folder)) return 0;

  const inUse = new Set(all.flatMap(noncesInUse));
  const landed = new Set(all.flatMap((record) => record.landed ?? []));
  const mergedIds = new Set(merged.map(({ id }) => id));

  async function isNeedless(nonce: string): Promise<boolean> {
    const { outcomeDir, existingScratch } = foldersOf(gitDir, nonce);
    const hasWork = [OUTCOME_FILES.bundle, OUTCOME_FILES.patch].some((file) =>
      existsSync(join(outcomeDir, file)),
    );
    if (inUse.has(nonce) || (hasWork && !landed.has(nonce)) || (await existingScratch())) {
      return false;
    }

    const days = (Date.parse(now) - (await stat(outcomeDir)).mtimeMs) / DAY_MS;
    if (days <= DAYS_KEPT.merged) return false;

    const delivery = await readOutcome(outcomeDir);
    const isMerged = delivery.kind === 'outcome' && mergedIds.has(delivery.outcome.issue);
    return isMerged || days > DAYS_KEPT.other;
  }

  let removed = 0;
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isDirectory() || !(await isNeedless(entry.name))) continue;

    await rm(join(folder, entry.name), { recursive: true, force: true });
    removed += 1;
  }
  return removed;
}

/** A conversation that waits for an answer stays, however long that takes. */
function noncesInUse({ holder, sessions }: IssueRecord): string[] {
  return [holder, ...sessions.map(({ saved }) => saved)].flatMap((each) => each?.nonce ?? []);
}
