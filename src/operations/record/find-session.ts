// Which issue a session's or a run's id belongs to. Both are read from the records alone.

import { cited, holdsSession } from '../../core/questions/batch.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { issueOfRun } from '../../core/runs/queue.js';
import type { Context } from '../context.js';

export async function findSession(context: Context, id: string): Promise<IssueRecord> {
  const { records, unreadable } = await context.store.list();
  const holders = records.filter((record) => holdsSession(record, id));
  const [only] = holders;

  if (holders.length > 1) {
    throw new Refusal(
      'ambiguous_session',
      `The session id ${cited(id)} is ambiguous: multiple saved sessions use it, in ` +
        `${holders.map((record) => `S#${record.id}`).join(', ')}. Nothing was stored. Call ` +
        '`/shipper groom` or `/shipper advance` on the issue that you mean, which gives its ' +
        'session an id of its own.',
    );
  }
  if (only) return only;

  for (const { problem } of unreadable) context.warn(problem.message);
  throw new Refusal(
    'unknown_session',
    `No session, live or saved, has the id ${cited(id)}. Its worker may have already completed. ` +
      '`/shipper inbox` lists the sessions that wait.',
  );
}

/** The run need not be the issue's latest. */
export async function findRun(context: Context, id: string): Promise<IssueRecord> {
  const issue = issueOfRun(id);
  const record = issue === undefined ? undefined : (await context.store.read(issue))?.record;
  return recordOfRun(record ? [record] : [], id);
}

export function recordOfRun(records: IssueRecord[], id: string): IssueRecord {
  const found = records.find(
    (record) => record.run?.id === id || record.history.some(({ run }) => run === id),
  );
  if (found) return found;

  throw new Refusal(
    'unknown_session',
    `No run has the id ${cited(id)}. Use the id from a \`Run:\` line; \`/shipper status\` ` +
      "gives an issue's latest.",
  );
}
