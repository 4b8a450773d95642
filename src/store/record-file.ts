import * as z from 'zod';
import { findStage } from '../core/pipeline/stages.js';
import { findStep } from '../core/pipeline/steps.js';
import { migrate, NewerFormat } from '../core/record/migrations/migrate.js';
import { type IssueRecord, RECORD_MIGRATIONS, recordSchema } from '../core/record/record.js';
import { messageOf, Refusal } from '../core/refusal.js';

export const RECORD_FILE = 'record.json';

/** A generated parser does not make up for its compiling, even over 2,000 records. */
const JITLESS = { jitless: true };

/** A record that would not read back is a bug, and is stopped here before it can be stored. */
export function writeRecord(record: IssueRecord): string {
  const unknown = unknownName(record);
  if (unknown) throw new Error(`The record of S#${record.id} would name ${unknown}.`);

  return `${JSON.stringify(recordSchema.parse(record, JITLESS), null, 1)}\n`;
}

export function readRecord(id: number, text: string | undefined): IssueRecord | Refusal {
  if (text === undefined) return corrupt(id, `it has no ${RECORD_FILE}`);

  let record: IssueRecord;
  try {
    record = recordSchema.parse(migrate(JSON.parse(text), RECORD_MIGRATIONS), JITLESS);
  } catch (error) {
    if (!(error instanceof NewerFormat)) return corrupt(id, causeOf(error));

    const fix = 'It was left as it is. Upgrade Shipper.';
    return new Refusal('newer_format', `The record of S#${id} ${error.message}. ${fix}`);
  }
  if (record.id !== id) return corrupt(id, `it is about S#${record.id}`);

  const unknown = unknownName(record);
  if (!unknown) return record;

  return new Refusal(
    'unknown_step',
    `The record of S#${id} names ${unknown}, which this release of Shipper does not know. The ` +
      'record is intact and was left as it is. Upgrade Shipper, or use the build that wrote it.',
  );
}

function unknownName(record: IssueRecord): string | undefined {
  const { stage, closedFrom, run, sessions, rejection, rounds, documents, goal } = record;

  const step = [
    run,
    rejection,
    ...(goal?.steps ?? []),
    ...sessions,
    ...rounds,
    ...documents,
    ...(record.earlierDocuments ?? []),
  ].find((part) => part && !findStep(part.step))?.step;
  if (step !== undefined) return `the step ${JSON.stringify(step)}`;

  const other = [stage, closedFrom].find((name) => name !== undefined && !findStage(name));
  return other === undefined ? undefined : `the stage ${JSON.stringify(other)}`;
}

function causeOf(error: unknown): string {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  return issue ? `${issue.path.join('.')}: ${issue.message}` : messageOf(error);
}

function corrupt(id: number, cause: string): Refusal {
  return new Refusal(
    'corrupt_record',
    `The record of S#${id} is corrupt (${cause}). Its earlier versions are intact: ` +
      `\`shipper issue restore ${id}\` brings back the last good one.`,
  );
}
