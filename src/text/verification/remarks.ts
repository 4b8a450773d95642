// What an agent is told about the verification of its commit.

import type { Verification } from '../../core/verification/verification.js';
import { bullets, code, paragraphs } from '../markdown.js';
import { tagged } from '../prompt/layout.js';
import { alterationText, REASONS } from './summary.js';

const TAIL_CHARACTERS = 4000;
const NAMES_SHOWN = 20;

/** The misses that an agent can mend, each with the way. */
const REMEDIES: Partial<Record<NonNullable<Verification['reason']>, string>> = {
  no_new_test: 'If behaviour changes, add a test that fails without your change.',
  passes_on_base: 'If behaviour changes, make a test assert what is different.',
  cannot_load:
    'If you can, add a test that reaches the change through code that existed before, in a file ' +
    'that imports nothing new.',
  not_run: 'Put them where the checks run them, and switch none off.',
  flaky: 'Make the test give the same result each time.',
};

interface Failure {
  what: string;
  command: string;
  failing: string[];
  exitCode?: number;
  obstacle?: string;
  output: string;
  /** The hosts that the sandbox refused it, and any other likely cause. */
  refused: string[];
  cause?: string;
}

/** `failure` is for people too, if the step ends with it. `hint` is only for the agent. */
export function failedChecksText(
  failures: Failure[],
  { file, ignored }: { file: string; ignored: string[] },
): { failure: string; hint: string } {
  const texts = failures.map((failure) => {
    const { what, command, failing, exitCode, obstacle, output, refused, cause } = failure;
    const status =
      exitCode === 0
        ? 'has failing tests, though its exit status is 0'
        : `failed with exit status ${exitCode ?? 'unknown'}`;

    return paragraphs(
      `The ${what} ${code(command)} ${obstacle ?? status}.`,
      failing.length > 0 && `These tests fail, and did not before: ${listed(failing)}.`,
      refused.length > 0 && `The sandbox refused it: ${listed(refused)}.`,
      cause,
      output.slice(-TAIL_CHARACTERS).trim(),
    );
  });

  return {
    failure: paragraphs(...texts),
    hint: paragraphs(`The whole output is in ${file}.`, ignored.length > 0 && ignoredText(ignored)),
  };
}

/** Undefined if there is nothing new to mend or to explain. */
export function adviceOn(
  verification: Verification,
  { earlier, ignored }: { earlier?: Verification; ignored: string[] },
): string | undefined {
  const { reason, altered, demos } = verification;

  const remedy = reason && reason !== earlier?.reason && REMEDIES[reason];
  const unexplained = altered.filter(
    (test) => !test.reason && !earlier?.altered.some(({ name }) => name === test.name),
  );
  const failedDemos = demos.filter(({ after }) => after.exitCode !== 0);

  const advice = paragraphs(
    remedy &&
      `No test shows your change: ${REASONS[reason]}. ${remedy} If no test can show it, as for a ` +
        'refactoring, change nothing: the pull request will say that it is not verified.',
    unexplained.length > 0 &&
      paragraphs(
        "These of the base's tests are altered. Restore each that you did not mean to alter. For " +
          'each other, give its `name` and the `reason` in `alteredTests`. A file stands for all its tests.',
        tagged('output', {}, bullets(unexplained.map((test) => alterationText(test, code)))),
      ),
    ignored.length > 0 && ignoredText(ignored),
    ...failedDemos.map(({ title, after }) =>
      paragraphs(
        `Your demo ${code(title)} fails on the new code. Mend it or leave it out, unless it is meant to fail.`,
        tagged('output', {}, after.output),
      ),
    ),
  );
  return advice || undefined;
}

function listed(names: string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).map(code).join(', ') + more;
}

function ignoredText(paths: string[]): string {
  return (
    `Git ignores these, so they are not in your commit: ${listed(paths)}. ` +
    'If the change needs one, move it, or change `.gitignore`.'
  );
}
