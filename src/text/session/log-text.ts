// A session as plain text: the agent's words whole, its tool calls and their results short.

import { startOf } from '../markdown.js';
import type { SessionEvent } from './events.js';

const LINE_CHARACTERS = 200;
const FIRST_LINES = 6;
const LAST_LINES = 4;

/** Empty for what only a report has room for, such as a prompt. */
export function logText(event: SessionEvent): string {
  switch (event.type) {
    case 'note':
      return `[shipper] ${event.text}\n`;
    case 'section':
      return `--- ${event.title} ---\n`;
    case 'output':
      return event.text;
    case 'words':
      return `${event.text}\n`;
    case 'call':
      return excerpt('> ', `${event.tool} ${event.subject}`);
    case 'result':
      return excerpt('    ', event.text);
    case 'cut':
      return event.bytes === undefined
        ? '\n[The log is full. Its last lines will be added when the worker ends.]\n'
        : `[${event.bytes} bytes were cut here.]\n`;
    case 'prompt':
    case 'edit':
    case 'exit':
    case 'turn_end':
      return '';
  }
}

/** Releases before 0.3.0 kept only the text, in which these lines can still be told apart. */
export function eventInLine(line: string): SessionEvent {
  const [, note] = /^\[shipper\] (.*)/.exec(line) ?? [];
  if (note !== undefined) return { type: 'note', text: note };

  const [, title] = /^--- (.+) ---$/.exec(line) ?? [];
  return title === undefined ? { type: 'output', text: `${line}\n` } : { type: 'section', title };
}

function excerpt(prefix: string, text: string): string {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const leftOut = lines.length - FIRST_LINES - LAST_LINES;
  if (leftOut > 1) lines.splice(FIRST_LINES, leftOut, `… ${leftOut} more lines …`);

  const short = (line: string) =>
    line.length > LINE_CHARACTERS ? `${startOf(line, LINE_CHARACTERS)}…` : line.trimEnd();
  return lines.map((line) => `${prefix}${short(line)}\n`).join('');
}
