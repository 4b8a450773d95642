import * as z from 'zod';
import { FORMAT, recordSchema, type IssueRecord } from '../core/record.js';
import { messageOf, Refusal } from '../core/refusal.js';

export const RECORD_FILE = 'record.json';

/** A generated parser does not make up for its compiling, even over 2,000 records. */
const JITLESS = { jitless: true };

const formatSchema = z.object({ format: z.number() });

/** A record that would not read back is a bug, and is stopped here before it can be stored. */
export function writeRecord(record: IssueRecord): string {
  return `${JSON.stringify(recordSchema.parse(record, JITLESS), null, 1)}\n`;
}

export function readRecord(id: number, text: string | undefined): IssueRecord | Refusal {
  if (text === undefined) return corrupt(id, `it has no ${RECORD_FILE}`);

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return corrupt(id, messageOf(error));
  }

  const parsed = recordSchema.safeParse(json, JITLESS);
  if (parsed.success) {
    return parsed.data.id === id ? parsed.data : corrupt(id, `it is about S#${parsed.data.id}`);
  }

  const format = formatSchema.safeParse(json).data?.format ?? FORMAT;
  if (format > FORMAT) {
    return new Refusal(
      'newer_format',
      `The record of S#${id} has format ${format}, and this Shipper reads up to ${FORMAT}. ` +
        'It was left as it is. Upgrade Shipper.',
    );
  }

  const [issue] = parsed.error.issues;
  return corrupt(id, `${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`);
}

function corrupt(id: number, cause: string): Refusal {
  return new Refusal(
    'corrupt_record',
    `The record of S#${id} is corrupt (${cause}). Its earlier versions are intact: ` +
      `\`shipper issue restore ${id}\` brings back the last good one.`,
  );
}
