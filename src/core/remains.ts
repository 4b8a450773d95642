// What an issue's workers have left beside its branch: uncommitted work, and conversations.

import type { Step } from './names.js';
import { definitionOf } from './pipeline.js';
import type { IssueRecord } from './record.js';
import type { Kept, Saved } from './run.js';

/** Never work that was refused, which may change what Shipper itself runs. */
export function keptWorkOf({ aside, run, session }: IssueRecord): Kept | undefined {
  const latest = aside ? aside.failed : run;
  const snapshot = (aside ? aside.session : session)?.snapshot;

  return snapshot ?? (latest?.cause === 'outcome_refused' ? undefined : latest?.kept);
}

/** That of the unfinished step, or else the one that last wrote code, or else the latest. */
export function conversationToReopen(
  record: IssueRecord,
): { step: Step; saved?: Saved } | undefined {
  const { aside, documents } = record;
  const session = aside ? aside.session : record.session;
  if (session?.saved) return session;

  const wrote = documents.findLast(({ step }) => definitionOf(step).agent === 'writes');
  return wrote ?? documents.at(-1) ?? (record.lastWorker && session);
}
