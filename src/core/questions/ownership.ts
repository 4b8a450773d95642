// When an MCP client may answer a session, and what makes one answerable again.

import { commandFor, groom } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { endSession } from '../runs/queue.js';
import type { Session } from '../runs/run.js';
import { stop } from '../runs/stop.js';
import { type Batch, cited, currentBatch, DetailedRefusal } from './batch.js';
import { sessionOf } from './rounds.js';

/** For a whole batch: the session must be there, then be MCP's, and then have a batch. */
export function batchOfOwnSession(record: IssueRecord, id: string): Batch {
  const session = sessionOf(record);
  if (session?.id !== id) {
    throw new Refusal(
      'already_completed',
      `Session ${cited(id)} of S#${record.id} has already completed, so it cannot take an ` +
        'answer. Nothing was stored. `/shipper status` shows where the issue stands.',
    );
  }
  refuseForeign(record, session);

  const batch = currentBatch(record);
  if (batch) return batch;

  throw new Refusal(
    'no_open_question',
    `Session ${cited(id)} of S#${record.id} has no pending question batch, so nothing was ` +
      `stored. Resume it with ${commandFor(session.step)}.`,
  );
}

/** For single answers. That somebody else has answered matters more than who owns it now. */
export function batchOfOpenSession(record: IssueRecord, id: string | undefined): Batch {
  const session = sessionOf(record);
  const batch = currentBatch(record);

  if (!batch || !session || session.id !== id) {
    throw new Refusal(
      'no_open_question',
      `There is no open question in that run of S#${record.id}: it has been answered, or the ` +
        'work has gone on. Nothing was stored. `dsh_wait` follows the run, and `/shipper note` ' +
        'reaches the worker at any time.',
    );
  }
  refuseForeign(record, session);
  return batch;
}

/** Ids start again in each batch, so answers that are late or repeated must not land in the next. */
export function refuseOtherBatch(batch: Batch, meant: string | undefined): void {
  if (batch.id === meant) return;

  throw new Refusal(
    'invalid_answer',
    'Another answer to that batch came first, or it is not a batch of this run. Nothing was ' +
      'stored. The batch below is the one that waits now.',
  );
}

export function discardSession(record: IssueRecord, by: string, moment: Moment): void {
  log(record, moment, { event: 'session_discarded', by, detail: sessionOf(record)?.id });
  stop(record, by, moment);
  endSession(record);
}

export function compactFormat({ id }: IssueRecord, { round }: Batch): Refusal {
  const work = round.step === groom.name ? 'Grooming' : `The ${round.step} step`;

  return new Refusal(
    'compact_format',
    `Session ${cited(round.session)} of S#${id} was saved in the compact-confirmation format, ` +
      `which has been removed, so Shipper discarded it and stored no answer. ${work} of S#${id} ` +
      `must restart: use ${commandFor(round.step)}.`,
  );
}

/** The saved conversation carries the old id, so the next worker reads the recorded rounds. */
export function renameSession(record: IssueRecord, moment: Moment): void {
  const session = sessionOf(record);
  if (!session || record.holder) return;

  const id = `sess-${moment.newId()}`;
  for (const round of record.rounds) if (round.session === session.id) round.session = id;

  log(record, moment, { event: 'session_renamed', detail: `${session.id} to ${id}` });
  session.id = id;
  delete session.saved;
}

/** It holds no word of any question or answer. */
function refuseForeign(record: IssueRecord, session: Session): void {
  const { id, owner, savedAt } = session;
  if (owner === 'mcp') return;

  const isPending = currentBatch(record) !== undefined;
  const answered = record.rounds.filter(
    (round) => round.session === id && round.questions.every(({ answer }) => answer),
  ).length;

  throw new DetailedRefusal(
    'foreign_session',
    `Session ${cited(id)} of S#${record.id} is not MCP-owned, so nothing was stored. ` +
      `Owner: ${owner ?? 'unowned'}. Saved: ${savedAt}. Answered rounds: ${answered}. ` +
      `Pending batch: ${isPending ? 'yes' : 'no'}. ${commandFor(session.step)} takes it over.`,
    {
      owner: owner ?? 'unowned',
      saved_at: savedAt,
      answered_rounds: answered,
      pending_batch: isPending,
    },
  );
}
