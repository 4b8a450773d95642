// All that was measured, as lists under headings.

import type { DemoRun, NamedTest, Verification } from '../../core/verification/verification.js';
import { duration } from '../figures.js';
import { alterationText, checkText, type Quote } from './summary.js';

export interface Section {
  title: string;
  items: string[];
}

/** `most` is the length at which a list is cut. */
export function detailsOf(verification: Verification, quote: Quote, most = Infinity): Section[] {
  const { checks, shownBy, shownCount, altered, alteredCount, flaky, parts } = verification;

  const inFile = ({ file }: NamedTest) => (file ? ` (in ${quote(file)})` : '');
  const named = (test: NamedTest) => quote(test.name) + inFile(test);

  function section(title: string, items: string[], count = items.length): Section[] {
    const shown = items.slice(0, most);
    const rest = count > shown.length ? [`${count - shown.length} more`] : [];
    return items.length > 0 ? [{ title, items: [...shown, ...rest] }] : [];
  }

  const failingIn = (result: string) =>
    checks
      .filter((check) => check.result === result)
      .flatMap(({ failing = [] }) => failing.map(named));

  return [
    section('Tests that fail because of the change', failingIn('failed')),
    section(
      'Tests that failed twice on the old code, and pass on the new',
      shownBy.map(
        (test) => named(test) + (test.failure ? `. It failed with ${quote(test.failure)}` : ''),
      ),
      shownCount,
    ),
    section(
      'Altered tests',
      altered.map((test) => {
        const reason = test.reason
          ? `The agent's reason: ${quote(test.reason)}`
          : 'No reason was given';
        return `${alterationText(test, quote)}${inFile(test)}. ${reason}`;
      }),
      alteredCount,
    ),
    section('Tests that fail, and failed before', failingIn('old_failures')),
    section('Tests that failed and passed on the same code', flaky.map(named)),
    parts
      ? section(
          partsTitle(parts),
          parts.unnoticed.map((part) => quote(placeOf(part))),
        )
      : [],
    section(
      'Checks, on a clean checkout',
      checks.map((check) => `${checkText(check, quote)}. It took ${duration(check.seconds)}`),
    ),
  ].flat();
}

type Parts = NonNullable<Verification['parts']>;

function partsTitle({ tried, total }: Parts): string {
  const share = tried < total ? `time allowed ${tried} of ${total}` : `all ${total} were tried`;
  return `Changed parts that can be undone with no test failing (${share})`;
}

function placeOf({ path, line, lines }: Parts['unnoticed'][number]): string {
  return lines > 1 ? `${path}:${line}-${line + lines - 1}` : `${path}:${line}`;
}

export function demoHeading(side: 'Before' | 'After', { exitCode }: DemoRun): string {
  if (exitCode === undefined) return `${side} (it did not run to its end)`;
  return exitCode === 0 ? side : `${side} (exit status ${exitCode})`;
}
