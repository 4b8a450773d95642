// Across all issues: which there are, and what waits for a person.

import { cycleOf } from '../../core/links.js';
import { endsWithoutPerson } from '../../core/merge-box.js';
import type { IssueRecord } from '../../core/record.js';
import { openQuestions } from '../../core/rounds.js';
import { isFinal } from '../../core/stages.js';
import { statusOf } from '../../core/status.js';
import type { Context } from '../context.js';

/** The issues that were given to Shipper. A record that cannot be read is warned of. */
export async function listIssues(context: Context): Promise<IssueRecord[]> {
  const { records, unreadable } = await context.store.list();

  for (const { problem } of unreadable) context.warn(problem.message);
  return records.filter(({ enrolledAt }) => enrolledAt);
}

export interface InboxItem {
  record: IssueRecord;
  needs: 'answers' | 'merge' | 'retry' | 'resume' | 'unlock' | 'ci' | 'rule' | 'unblock';
  since: string;
}

/** Everything that waits for a person, oldest first. */
export async function inbox(context: Context): Promise<InboxItem[]> {
  return (await listIssues(context))
    .flatMap((record) => {
      const needs = needOf(record);
      const since = (needs === 'resume' ? record.pause?.at : record.run?.since) ?? record.updatedAt;
      return needs ? [{ record, needs, since }] : [];
    })
    .sort((a, b) => Date.parse(a.since) - Date.parse(b.since));
}

function needOf(record: IssueRecord): InboxItem['needs'] | undefined {
  const { stage, holder, pause, pullRequest } = record;
  const status = statusOf(record);

  if (holder) return holder.cleanupFailure ? 'unlock' : undefined;
  if (isFinal(stage)) return undefined;
  if (status === 'failed') return 'retry';
  if (openQuestions(record).length > 0) return 'answers';
  if (pause) return pause.cap ? 'resume' : undefined;
  if (status === 'blocked' && cycleOf(record)) return 'unblock';
  if (status === 'awaiting_checks' && pullRequest?.waitingFor) {
    return endsWithoutPerson(pullRequest) ? undefined : 'rule';
  }
  if (status === 'awaiting_checks') return pullRequest?.ci.state === 'pending' ? undefined : 'ci';
  return stage === 'ready' && status === 'idle' ? 'merge' : undefined;
}
