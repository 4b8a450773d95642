// Says what is wrong with a settings file, and where. Loaded only when something may be.

import { closest } from 'fastest-levenshtein';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type * as z from 'zod';
import { AGENT_STEPS } from '../core/stages.js';
import { capsSchema, commandSchema, settingsSchema } from './schema.js';

export function parseWithComments(text: string): { json: unknown; problem?: string } {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });

  const [first] = errors;
  if (!first) return { json };

  const lines = text.slice(0, first.offset).split(/\r\n?|\n/);
  const where = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const what = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const near = text.slice(first.offset, first.offset + Math.min(first.length, 30));
  const fix = /['“”‘’]/.test(near) ? ' Use straight double quotes.' : '';

  return { json, problem: `${where}: ${what}${near && ` at ${near}`}.${fix}` };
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

  return `${spell([...parent, key])} is not a setting. Did you mean ${spell([...parent, nearest])}?`;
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
