import { readFile, writeFile } from 'node:fs/promises';
import type * as z from 'zod';
import { parseJson } from './parse-json.js';

/** A terminal obeys these. */
const CONTROL_CHARACTERS = /(?![\n\t])\p{Cc}/gu;

/** The lines that match the schema, with only the fields that it names. */
export async function readJsonLines<Line>(file: string, schema: z.ZodType<Line>): Promise<Line[]> {
  const lines = (await readFile(file, 'utf8')).split('\n');
  return lines.flatMap((line) => schema.safeParse(parseJson(line)).data ?? []);
}

/** Writes a conversation that is safe to show on a terminal. */
export function writeJsonLines(file: string, lines: object[]): Promise<void> {
  const printable = (_: string, value: unknown) =>
    typeof value === 'string' ? value.replace(CONTROL_CHARACTERS, '') : value;

  const text = lines.map((line) => `${JSON.stringify(line, printable)}\n`).join('');
  return writeFile(file, text, { mode: 0o600 });
}
