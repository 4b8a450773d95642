// The few lines that say what was measured, and what was not. Every form of the evidence has them.

import type {
  AlteredTest,
  Verification,
  VerifiedCheck,
} from '../../core/verification/verification.js';
import { plural, shortSha } from '../figures.js';
import { shortened } from '../markdown.js';

/** Makes a name or a command safe for where it is shown, and sets it off from Shipper's words. */
export type Quote = (text: string) => string;

export const MARKS = { good: '✅', doubt: '⚠️', bad: '❌', neutral: '➖' } as const;

export const LABELS = {
  verified: 'Verified',
  unverified: 'Not verified',
  not_applicable: 'Nothing verified',
  checks: 'Checks',
  altered: 'Existing tests',
  flaky: 'Flaky',
  parts: 'No test notices',
  demos: 'Demos',
} as const;

export interface Line {
  mark: keyof typeof MARKS;
  label: keyof typeof LABELS;
  text: string;
}

const NAMED = 2;
const NAME_CHARACTERS = 80;

export const REASONS: Record<NonNullable<Verification['reason']>, string> = {
  no_checks: 'the settings list no checks, so no test was run',
  no_code: 'only prose, pictures or added tests changed',
  checks_failed: 'the checks do not pass',
  no_new_test: 'code changed, and no test was added for it',
  only_tests: 'only the files of tests changed, and not just by adding tests',
  passes_on_base: 'the new and changed tests also pass on the old code',
  cannot_load:
    'the new tests cannot load, compile or start on the old code, so none ran and failed',
  inside_source: 'the new tests are inside source files, so they cannot run on the old code',
  not_run: 'the checks skip the new tests, or do not run them',
  flaky: 'the test that failed on the old code is flaky',
  no_results: 'the checks give an exit status, but no results by test',
  base_unusable: 'the old code could not be installed, or its checks did not finish',
};

const ALTERATIONS: Record<AlteredTest['how'], string> = {
  fails: 'fails on the new code',
  cannot_load: 'cannot load or start on the new code',
  check_fails: 'fails on the new code with the old tests',
  removed: 'no longer runs',
  skipped: 'is now skipped',
  edited: 'has edited tests',
};

export function summaryOf(verification: Verification, quote: Quote): Line[] {
  const short: Quote = (text) => quote(shortened(text, NAME_CHARACTERS));
  const lines = [verdict, checks, altered, flaky, parts, demos];

  return lines.flatMap((line) => line(verification, short) ?? []);
}

/** What an earlier release stored names no base. */
export function comparedWith({ revision, base }: Verification): string {
  return base === revision ? '' : ` against ${shortSha(base)}`;
}

/** With no name in it, so it is safe anywhere. */
export function verdictLine(verification: Verification): string {
  const { verdict: label, reason, revision, shownCount, alteredCount } = verification;
  const shown = `${plural(shownCount, 'test')} failed on the old code and passed on the new`;
  const were = alteredCount === 1 ? 'was' : 'were';

  return [
    `${LABELS[label]} at ${shortSha(revision)}: ${reason ? REASONS[reason] : shown}.`,
    alteredCount > 0 && `${plural(alteredCount, 'existing test')} ${were} altered.`,
    verification.checks.some(failsOnBaseToo) && 'A check fails, as it does on the old code.',
  ]
    .filter(Boolean)
    .join(' ');
}

function failsOnBaseToo({ result }: VerifiedCheck): boolean {
  return result === 'old_failures' || result === 'fails_on_base';
}

function verdict(
  { verdict: label, reason, shownBy, shownCount }: Verification,
  quote: Quote,
): Line {
  if (reason) {
    return { mark: label === 'unverified' ? 'doubt' : 'neutral', label, text: REASONS[reason] };
  }

  const names = shownBy.map(({ name }) => quote(name));
  const [fail, pass] = shownCount === 1 ? ['fails', 'passes'] : ['fail', 'pass'];
  const text = `${some(names, shownCount)} ${fail} on the old code and ${pass} on the new`;

  return { mark: 'good', label, text };
}

function checks({ checks: all }: Verification, quote: Quote): Line | undefined {
  if (all.length === 0) return undefined;

  const isBad = ({ result }: VerifiedCheck) => result === 'failed' || result === 'could_not_run';
  const others = all.filter(({ result }) => result !== 'passed');
  const worstFirst = [...all.filter(isBad), ...others.filter((check) => !isBad(check))];

  const shown = others.length > 0 ? worstFirst : all;
  const texts = shown.slice(0, NAMED).map((check) => checkText(check, quote));
  const rest = all.length - texts.length;
  const restPassed = others.length <= NAMED ? 'passed' : 'below';

  const mark = all.some(isBad) ? 'bad' : others.length > 0 ? 'doubt' : 'good';
  const text = [...texts, ...(rest > 0 ? [`${rest} more ${restPassed}`] : [])].join('; ');
  return { mark, label: 'checks', text };
}

export function checkText(check: VerifiedCheck, quote: Quote): string {
  const { command, result, tests, cause, withNewTestsOnBase } = check;
  const skipped = tests?.skipped ? `, ${tests.skipped} skipped` : '';

  const endings: Record<VerifiedCheck['result'], string> = {
    passed: tests ? `passed (${plural(tests.passed, 'test')}${skipped})` : 'passed',
    old_failures: `fails, but only in ${plural(tests?.failed ?? 0, 'test')} that failed before`,
    no_tests: 'ran no test',
    fails_on_base: 'fails, as on the old code, which may hide a new failure',
    could_not_run: 'could not run',
    failed: 'failed',
  };
  const onBase =
    withNewTestsOnBase && `, and ${withNewTestsOnBase} on the old code with the new tests`;

  return `${quote(command)} ${endings[result]}${cause ? `: ${quote(cause)}` : ''}${onBase ?? ''}`;
}

function altered(verification: Verification, quote: Quote): Line | undefined {
  const { altered: tests, alteredCount, comparedByTest, reason } = verification;
  const label = 'altered';

  if (alteredCount > 0) {
    const texts = tests.slice(0, NAMED).map((test) => alterationText(test, quote));
    const rest = alteredCount > texts.length ? [`${alteredCount - texts.length} more`] : [];
    return {
      mark: 'doubt',
      label,
      text: `${alteredCount} altered. ${[...texts, ...rest].join('; ')}`,
    };
  }

  if (reason === 'checks_failed' || reason === 'no_checks') return undefined;
  return comparedByTest
    ? { mark: 'good', label, text: 'all that passed before still run and pass' }
    : { mark: 'neutral', label, text: 'they could not be compared one by one' };
}

export function alterationText({ name, how }: AlteredTest, quote: Quote): string {
  return `${quote(name)} ${ALTERATIONS[how]}`;
}

function flaky({ flaky: tests }: Verification, quote: Quote): Line | undefined {
  if (tests.length === 0) return undefined;

  const names = tests.map(({ name }) => quote(name));
  return {
    mark: 'doubt',
    label: 'flaky',
    text: `${some(names)} failed and passed on the same code`,
  };
}

function parts({ parts: found }: Verification, quote: Quote): Line | undefined {
  if (!found?.unnoticed.length) return undefined;

  const places = found.unnoticed.map(({ path, line }) => quote(`${path}:${line}`));
  return { mark: 'doubt', label: 'parts', text: `if the change at ${some(places)} is undone` };
}

function demos({ demos: all }: Verification, quote: Quote): Line | undefined {
  if (all.length === 0) return undefined;

  const failed = all.filter(({ after }) => after.exitCode !== 0).length;
  const titles = some(all.map(({ title }) => quote(title)));
  const text = `${titles}, before and after${failed > 0 ? `; ${failed} failed on the new code` : ''}`;

  return { mark: failed > 0 ? 'doubt' : 'neutral', label: 'demos', text };
}

function some(names: string[], count = names.length): string {
  const first = names.slice(0, NAMED);
  return count > first.length
    ? `${first.join(', ')} and ${count - first.length} more`
    : first.join(' and ');
}
