// Says what is wrong with a settings file, and where. Loaded only when something may be.

import { closest } from 'fastest-levenshtein';
import {
  parse,
  printParseErrorCode,
  visit,
  type JSONVisitor,
  type ParseErrorCode,
} from 'jsonc-parser';
import type * as z from 'zod';
import { AGENT_STEPS } from '../core/stages.js';
import { INVISIBLE } from './invisible.js';
import { capsSchema, commandSchema, settingsSchema } from './schema.js';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

/** Where a key that is spelled right, but misplaced, may belong. */
const SECTIONS = [[], ['caps'], ['commands'], ['commands', 'default']];

export function parseWithComments(original: string): { json: unknown; problem?: string } {
  // Between values they mean nothing. Inside one they are looked for in the original.
  const text = original.replace(new RegExp(INVISIBLE, 'g'), ' ');
  const json: unknown = parse(text, [], LENIENT);

  const problems: string[] = [];
  const keys: Set<string>[] = [];
  const note = (offset: number, what: string) => problems.push(`${placeOf(text, offset)}: ${what}`);

  const visitor: JSONVisitor = {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => void keys.pop(),

    onObjectProperty(key, offset) {
      if (keys.at(-1)?.has(key)) note(offset, `"${key}" is there twice. Keep one of the two.`);
      keys.at(-1)?.add(key);
    },

    // A check that the shell cannot find fails on the base too, and so would never block.
    onLiteralValue(_, offset, length) {
      const at = original.slice(offset, offset + length).search(INVISIBLE);
      if (at >= 0) note(offset + at, 'a no-break or zero-width space. Type that value again.');
    },

    onError(code, offset, length) {
      note(offset, syntaxError(code, text.slice(offset, offset + Math.min(length, 30))));
    },
  };

  visit(text, visitor, LENIENT);
  return { json, problem: problems[0] };
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function syntaxError(code: ParseErrorCode, near: string): string {
  const what = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const fix = /['“”‘’]/.test(near) ? ' Use straight double quotes.' : '';

  return `${what}${near && ` at ${near}`}.${fix}`;
}

export function explainIssues(issues: z.core.$ZodIssue[], json: unknown): string {
  return issues.flatMap((issue) => explain(issue, json)).join(' ');
}

function explain(issue: z.core.$ZodIssue, json: unknown): string[] {
  const { path } = issue;

  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(path, key));
  if (issue.code === 'invalid_key') return [unknownKey(path.slice(0, -1), String(path.at(-1)))];

  const found = path.reduce<unknown>((value, key) => Reflect.get(Object(value), key), json);
  const expectation = issue.message.replace(/^[^:]*: /, '').replace(/, received \w+$/, '');
  return [`${spell(path)}: ${expectation}, but it is ${JSON.stringify(found).slice(0, 80)}.`];
}

function unknownKey(parent: PropertyKey[], key: string): string {
  const known = keysUnder(parent);
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = known[lowered.indexOf(closest(key.toLowerCase(), lowered))] ?? '';

  const home = SECTIONS.find((section) => keysUnder(section).includes(key));
  const meant = home ? [...home, key] : [...parent, nearest];

  return `${spell([...parent, key])} is not a setting. Did you mean ${spell(meant)}?`;
}

function keysUnder([first, second]: PropertyKey[]): string[] {
  if (first === undefined) return Object.keys(settingsSchema.shape);
  if (first === 'caps') return Object.keys(capsSchema.shape);
  return second === undefined ? ['default', ...AGENT_STEPS] : Object.keys(commandSchema.shape);
}

function spell(path: PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
}
