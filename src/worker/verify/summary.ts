// Puts what was measured into the form that is stored: short, and without secrets.

import { stripVTControlCharacters } from 'node:util';
import {
  type NamedTest,
  type Verification,
  VERIFICATION_LIMITS as LIMITS,
  type VerifiedCheck,
} from '../../core/verification/verification.js';
import { oneLine, startOf } from '../../text/markdown.js';
import { redact } from '../secrets.js';
import type { Judged } from './judge-checks.js';
import type { Test } from './runs.js';

/** These fields keep their lines, and have more room. */
const LONG_FIELDS = ['output', 'command'];

const STACK = /\n\s+at [^]*/;

export function nameOf({ path, file }: Pick<Test, 'path' | 'file'>): NamedTest {
  return path.length > 0 ? { name: path.join(' › '), file } : { name: file ?? '' };
}

export function failureOf({ message }: Test): string | undefined {
  return message?.replace(STACK, '');
}

export function checkOf({ run, result, failing, cause }: Judged): VerifiedCheck {
  const { command, seconds, tests } = run;
  const count = (...statuses: string[]) =>
    tests?.filter(({ status }) => statuses.includes(status)).length ?? 0;

  return {
    ...{ command, result, seconds, cause },
    tests: tests && {
      passed: tests.reduce((sum, { passes }) => sum + passes, 0),
      failed: count('failed', 'broken'),
      skipped: count('skipped'),
    },
    failing: failing.length > 0 ? failing.map(nameOf) : undefined,
  };
}

/** Secrets go first, since half of one would no longer be recognised. */
export function withinLimits(verification: Verification, secrets: string[]): Verification {
  const { checks, changed, demos } = verification;

  function bounded(key: string, value: unknown, isDemo: boolean): unknown {
    if (Array.isArray(value)) return value.slice(0, key === 'paths' ? LIMITS.paths : LIMITS.listed);
    if (typeof value !== 'string') return value;

    const text = redact(stripVTControlCharacters(value), secrets);
    return isDemo && LONG_FIELDS.includes(key)
      ? cut(text, LIMITS.outputCharacters)
      : cut(oneLine(text), LIMITS.nameCharacters);
  }

  // Only strings and lists get shorter, so the shape stays.
  const copy = <T>(value: T, isDemo = false) =>
    JSON.parse(JSON.stringify(value, (key, each: unknown) => bounded(key, each, isDemo))) as T;

  // A list that is cut must keep what holds a merge, and a path that is cut is no longer that path.
  const passed = checks.filter(({ result }) => result === 'passed');
  const others = checks.filter(({ result }) => result !== 'passed');
  const paths = changed.paths.filter((path) => copy(path) === path);

  return {
    ...copy({
      ...verification,
      checks: checks.length > LIMITS.listed ? [...others, ...passed] : checks,
      changed: { ...changed, paths },
    }),
    demos: copy(demos, true),
  };
}

function cut(text: string, characters: number): string {
  return text.length > characters ? `${startOf(text, characters - 1)}…` : text;
}
