// The base's tests that no longer pass: they fail on the new code, or no longer run at all.

import type { AlteredTest } from '../../core/verification/verification.js';
import type { Git } from '../../git/git.js';
import { type ChangedFile, type CodeChange, hunksOf } from './change.js';
import { type CheckRun, failsAlike, isFailing, type Run, type Test } from './runs.js';
import { nameOf } from './summary.js';

/** pytest numbers a table's cases, as in `test_style[colour3]`, so a new row renames the rest. */
const CASE_NUMBER = /(?<=[[-][a-z_]+)\d+(?=[-\]])/gi;

const RUST_TESTS = /^\s*#\[(cfg\(test\)|test)\]/;

export interface Runs {
  /** The commit as it is, and the base as it is. */
  change: Run;
  base: Run;
  /** The base's tests on the new code: each try of them. */
  oldTests: Run[];
}

export function alteredTests({ change, base, oldTests }: Runs): AlteredTest[] {
  const compared = (oldTests[0]?.checks ?? []).map((run) => compareCheck(run, base, oldTests));
  const failing = compared.flatMap((each) => each.failing);
  const isNamed = (test: Test) =>
    failing.some(({ key, path, file }) => key === test.key || (!path[0] && file === test.file));

  const missing = base.only ? [] : goneFrom(change, base);
  const gone = new Set([...missing, ...compared.flatMap(({ notRun }) => notRun)]);

  return [
    ...withoutGroups(failing).map((test) =>
      entry(test, test.status === 'broken' ? 'cannot_load' : 'fails'),
    ),
    ...compared
      .filter(({ failsAsAWhole }) => failsAsAWhole)
      .map(({ command }) => ({ name: command, how: 'check_fails' as const })),
    ...withoutGroups([...gone].filter((test) => !isNamed(test))).map((test) =>
      entry(test, change.find(test)?.status === 'skipped' ? 'skipped' : 'removed'),
    ),
  ];
}

/** One check with the base's tests on the new code. What passes in any try of it is no fault. */
function compareCheck({ check, command, tests = [] }: CheckRun, base: Run, tries: Run[]) {
  const neverPasses = (test: Test) => tries.every((run) => run.find(test)?.status !== 'passed');
  const compared = { command, failing: [] as Test[], notRun: [] as Test[], failsAsAWhole: false };

  const failing = tests.filter(
    (test) => isFailing(test) && neverPasses(test) && !failsAlike(test, base.find(test)),
  );
  if (failing.length > 0) return { ...compared, failing };

  // It may also fail before it gets to its tests, or pass without them.
  const lost = base.passing.filter(
    (test) => test.check === check && tries[0]?.covers(test) && neverPasses(test),
  );
  const ends = tries.flatMap((run) => run.of(check) ?? []);
  if (ends.some(({ ok }) => ok)) return { ...compared, notRun: lost };

  const isFlaky = tests.some(isFailing) && lost.length === 0;
  return { ...compared, failsAsAWhole: !isFlaky && (lost.length > 0 || !!base.of(check)?.ok) };
}

function entry(test: Test, how: AlteredTest['how']): AlteredTest {
  return { ...nameOf(test), how };
}

function titleOf({ path, file = '' }: Test): string {
  return (path.at(-1) ?? file.split('/').at(-1) ?? '').replace(CASE_NUMBER, '');
}

/** A test has only moved if a new one, in any file or group, has its title. */
function goneFrom(change: Run, base: Run): Test[] {
  const arrived = new Map<string, number>();

  for (const test of change.tests) {
    const more = test.passes - (base.find(test)?.passes ?? 0);
    if (more > 0) arrived.set(titleOf(test), (arrived.get(titleOf(test)) ?? 0) + more);
  }

  return base.passing.filter((test) => {
    const missing = test.passes - (change.find(test)?.passes ?? 0);
    if (missing <= 0) return false;

    const left = (arrived.get(titleOf(test)) ?? 0) - missing;
    arrived.set(titleOf(test), Math.max(0, left));
    return left < 0;
  });
}

/** A test that has subtests fails with them, and adds nothing to their names. */
export function withoutGroups(tests: Test[]): Test[] {
  const place = ({ check, file }: Test, path: string[]) => JSON.stringify([check, file, path]);
  const groups = new Set(
    tests.flatMap((test) =>
      test.path.slice(1).map((_, end) => place(test, test.path.slice(0, end + 1))),
    ),
  );

  return tests.filter((test) => !groups.has(place(test, test.path)));
}

/** Where tests cannot be compared one by one, their files stand for them. */
export function alteredFiles({ files }: CodeChange, statuses: string): AlteredTest[] {
  return files
    .filter(({ kind, status, isMoved }) => kind === 'test' && !isMoved && statuses.includes(status))
    .map(({ path, status }) => ({ name: path, how: status === 'D' ? 'removed' : 'edited' }));
}

/** Rust keeps tests at the end of a source file, so their old form cannot run on the new code. */
export async function editedInlineTests(git: Git, { files }: CodeChange): Promise<AlteredTest[]> {
  const isRust = ({ kind, status, path }: ChangedFile) =>
    kind === 'code' && status === 'M' && path.endsWith('.rs');
  const edited: AlteredTest[] = [];

  for (const file of files.filter(isRust)) {
    const { before, hunks } = await hunksOf(git, file);
    const start = before.findIndex(
      (line, index) =>
        RUST_TESTS.test(line) && /^\s*(pub )?(mod .*\{|fn )/.test(before[index + 1] ?? ''),
    );

    const isEdited = hunks.some(({ old }) =>
      old.lines.some((line, index) => old.start + index > start && !/^\s*(use |\/\/|$)/.test(line)),
    );
    if (start >= 0 && isEdited) edited.push({ name: file.path, how: 'edited' });
  }
  return edited;
}
