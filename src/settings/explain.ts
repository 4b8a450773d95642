// Says which setting is wrong, and what may have been meant.

import { closest } from 'fastest-levenshtein';
import type * as z from 'zod';
import { AGENT_STEPS } from '../core/pipeline/steps.js';
import { autoSchema, taskSchema } from './auto.js';
import { commandSchema, mcpServerSchema } from './command.js';
import { sandboxOptionsSchema } from './sandbox.js';
import {
  capsSchema,
  ciSchema,
  commitsSchema,
  pullRequestsSchema,
  questionsSchema,
  settingsSchema,
  testsSchema,
} from './schema.js';

/** Where a key that is spelled right, but misplaced, may belong. */
const SECTIONS = [
  [],
  ['auto'],
  ['caps'],
  ['ci'],
  ['commits'],
  ['pullRequests'],
  ['questions'],
  ['sandbox'],
  ['commands'],
  ['commands', 'default'],
];

export function explainIssues(issues: z.core.$ZodIssue[], json: unknown): string {
  return issues.flatMap((issue) => explain(issue, json)).join(' ');
}

function explain(issue: z.core.$ZodIssue, json: unknown): string[] {
  const { path } = issue;

  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(path, key));
  if (issue.code === 'invalid_key') return [unknownKey(path.slice(0, -1), String(path.at(-1)))];

  const found = path.reduce<unknown>((value, key) => Reflect.get(Object(value), key), json);
  const expectation = issue.message.replace(/^[^:]*: /, '').replace(/, received \w+$/, '');
  const value = found === undefined ? 'missing' : JSON.stringify(found).slice(0, 80);
  return [`${formatPath(path)}: ${expectation}, but it is ${value}.`];
}

function unknownKey(parent: PropertyKey[], key: string): string {
  const known = keysUnder(parent);
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = known[lowered.indexOf(closest(key.toLowerCase(), lowered))] ?? '';

  const home = SECTIONS.find((section) => keysUnder(section).includes(key));
  const meant = home ? [...home, key] : [...parent, nearest];

  return `${formatPath([...parent, key])} is not a setting. Did you mean ${formatPath(meant)}?`;
}

function keysUnder([first, second, third]: PropertyKey[]): string[] {
  if (first === undefined) return Object.keys(settingsSchema.shape);
  if (first === 'sandbox') return Object.keys(sandboxOptionsSchema.shape);
  if (first === 'auto') return Object.keys((second ? taskSchema : autoSchema).shape);
  if (first === 'caps') return Object.keys(capsSchema.shape);
  if (first === 'pullRequests') return Object.keys(pullRequestsSchema.shape);
  if (first === 'questions') return Object.keys(questionsSchema.shape);
  if (first === 'tests') return Object.keys(testsSchema.shape);
  if (first === 'ci') return Object.keys(ciSchema.shape);
  if (first === 'commits') return Object.keys(commitsSchema.shape);
  if (third === 'mcpServers') return Object.keys(mcpServerSchema.shape);
  return second === undefined ? ['default', ...AGENT_STEPS] : Object.keys(commandSchema.shape);
}

function formatPath(path: PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
}
