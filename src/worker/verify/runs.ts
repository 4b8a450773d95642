// One run of the checks, and what it says about each test.

import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Checkout } from './checkout.js';
import { askForReports, placeReporters, type Selection, withoutFailFast } from './reports/ask.js';
import { collectResults } from './reports/collect.js';
import type { Status, TestResult } from './reports/result.js';
import { type Ran, runLine, type Site } from './site.js';

/** Some file systems round a file's time down. */
const CLOCK_SLACK_MS = 20;

/** Of tests that share a name, the one that is first here stands for all. */
const WORST_FIRST: Status[] = ['failed', 'broken', 'passed', 'skipped'];

export interface Test extends TestResult {
  /** The same for the same test in every run. */
  key: string;
  check: number;
  /** How many tests of this name passed. */
  passes: number;
}

export interface CheckRun extends Ran {
  /** Its place in the settings. */
  check: number;
  command: string;
  /** Undefined if it gives no results by test. */
  tests?: Test[];
  canSelect: boolean;
}

export interface RunOptions {
  /** By default, all. */
  checks?: number[];
  selection?: Selection;
  /** The selection stands even if a runner ignores some of it. */
  isExact?: boolean;
  timeoutMs?: number;
  isQuiet?: boolean;
}

export class Run {
  readonly tests: Test[];
  private readonly byKey: Map<string, Test>;

  constructor(
    readonly checks: CheckRun[],
    /** The files that it was limited to, where a runner can be. */
    readonly only?: string[],
  ) {
    this.tests = checks.flatMap(({ tests }) => tests ?? []);
    this.byKey = new Map(this.tests.map((test) => [test.key, test]));
  }

  get ok(): boolean {
    return this.checks.every(({ ok }) => ok) && this.failing.length === 0;
  }

  get failing(): Test[] {
    return this.tests.filter(isFailing);
  }

  get passing(): Test[] {
    return this.tests.filter(({ status }) => status === 'passed');
  }

  get files(): Set<string> {
    return new Set(this.tests.flatMap(({ file }) => file ?? []));
  }

  /** The checks that ran a test. */
  get testChecks(): number[] {
    return this.checks.filter(({ tests }) => tests?.length).map(({ check }) => check);
  }

  find({ key }: Test): Test | undefined {
    return this.byKey.get(key);
  }

  of(check: number): CheckRun | undefined {
    return this.checks.find((each) => each.check === check);
  }

  /** Whether this run was asked for that test of another run. */
  covers({ check, file = '' }: Test): boolean {
    const own = this.of(check);
    return own !== undefined && (!own.canSelect || (this.only?.includes(file) ?? true));
  }
}

export function isFailing(test: Pick<Test, 'status'> | undefined): boolean {
  return test?.status === 'failed' || test?.status === 'broken';
}

/** Tests may share a name, and then as many of them must pass as before. */
export function failsAlike(test: Test, before: Test | undefined): boolean {
  return before !== undefined && isFailing(before) && test.passes >= before.passes;
}

/** Runs the checks on a commit. If a runner ignores a file that was selected, all are run. */
export async function runChecks(
  site: Site,
  checkout: Checkout,
  commit: string,
  options: RunOptions = {},
): Promise<Run> {
  const { selection } = options;
  const checks: CheckRun[] = [];

  await checkout.show(commit);
  for (const [check, command] of site.job.settings.checks.entries()) {
    if (options.checks && !options.checks.includes(check)) continue;
    checks.push({ check, command, ...(await runCheck(site, checkout, check, command, options)) });
  }

  const run = new Run(checks, selection?.only);
  const { files } = run;
  const isComplete = selection?.only.every((file) => files.has(file)) ?? true;
  if (isComplete || run.failing.length > 0 || options.isExact) return run;

  return runChecks(site, checkout, commit, { ...options, selection: undefined });
}

async function runCheck(
  site: Site,
  { workspace }: Checkout,
  check: number,
  command: string,
  { selection, timeoutMs, isQuiet }: RunOptions,
) {
  const [reporters, reports] = [join(site.folder, 'reporters'), join(site.folder, 'reports')];
  const reporting = {
    git: workspace.git,
    root: await realpath(workspace.path),
    reporters,
    reports,
  };

  await placeReporters(join(site.job.root, 'reporters'), reporters, site.supervision.env.PATH);
  const env = await askForReports(reporting, site.supervision.env, selection);

  const since = Date.now() - CLOCK_SLACK_MS;
  const ran = await runLine(site, withoutFailFast(command), {
    ...{ cwd: workspace.path, reads: [reporters], writes: [reports] },
    ...{ env, timeoutMs, isQuiet },
  });

  const output = ran.isCut ? '' : ran.output;
  const collected = await collectResults(reporting, { output, since }, site.log);
  const tests = collected && merged(collected.tests, check);

  return { ...ran, tests, canSelect: collected?.canSelect ?? false };
}

function merged(results: TestResult[], check: number): Test[] {
  const tests = new Map<string, Test>();

  for (const result of results) {
    const key = JSON.stringify([check, result.file, result.path]);
    const earlier = tests.get(key);
    const isWorse =
      !earlier || WORST_FIRST.indexOf(result.status) < WORST_FIRST.indexOf(earlier.status);

    const passes = (earlier?.passes ?? 0) + (result.status === 'passed' ? 1 : 0);
    tests.set(key, { ...(isWorse ? result : earlier), key, check, passes });
  }
  return [...tests.values()];
}
