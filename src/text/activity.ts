// What an agent does, as lines of the log: its words whole, its tool calls and their results short.

import type { Activity } from '../agents/agent.js';
import { startOf } from './markdown.js';

const LINE_CHARACTERS = 200;
const FIRST_LINES = 6;
const LAST_LINES = 4;

/** The fields of a tool's input that say what it works on. The first that is there is shown. */
const SUBJECTS = [
  'command',
  'pattern',
  'file_path',
  'filePath',
  'path',
  'url',
  'query',
  'description',
];

/** `redact` sees each text before it is cut, because half of a secret would not be recognised. */
export function activityText(activity: Activity, redact: (text: string) => string): string {
  if (typeof activity === 'string') return activity && `${activity}\n`;

  const lines =
    'tool' in activity
      ? excerpt(redact(`${activity.tool} ${subjectOf(activity.input)}`)).map((line) => `> ${line}`)
      : excerpt(redact(activity.result)).map((line) => `    ${line}`);

  return lines.map((line) => `${line}\n`).join('');
}

function subjectOf(input: unknown): string {
  if (input === undefined || typeof input === 'string') return input ?? '';

  const fields: Record<string, unknown> = { ...input };
  const subject = SUBJECTS.map((name) => fields[name]).find((value) => typeof value === 'string');
  return subject ?? JSON.stringify(input);
}

function excerpt(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const leftOut = lines.length - FIRST_LINES - LAST_LINES;
  if (leftOut > 1) lines.splice(FIRST_LINES, leftOut, `… ${leftOut} more lines …`);

  return lines.map((line) =>
    line.length > LINE_CHARACTERS ? `${startOf(line, LINE_CHARACTERS)}…` : line.trimEnd(),
  );
}
