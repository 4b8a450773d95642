// Runs either commit's tests on either commit's code.

import { type ChangedFile, type CodeChange, isSubmodule } from './change.js';
import type { Checkout, Side } from './checkout.js';
import type { Selection } from './reports/ask.js';
import { type CheckRun, isFailing, Run, runChecks, type RunOptions, type Test } from './runs.js';
import { checkLimitMs, type Site } from './site.js';
import { isTestCase } from './test-paths.js';

/** A trial may hang, as on the very bug that the change fixes. It gets this much more than the checks took. */
const PATIENCE = { times: 10, plusMs: 120_000 };

/** How runners say that too little was covered, which is bound to happen with fewer tests. */
const LOW_COVERAGE = /coverage.{0,200}(not met|does not meet|not reached|fail-under)/i;

export class Trials {
  /** The tests run from what the install builds, so each trial needs its own. */
  private readonly needsInstall: boolean;
  private readonly runsOwnFiles: boolean;

  constructor(
    private readonly site: Site,
    private readonly change: CodeChange,
    /** The commit's own run, in its checkout, and the files that the commit has. */
    readonly own: Run,
    checkout: Checkout,
    private readonly tracked: Set<string>,
  ) {
    const built = [...own.files].filter((file) => !tracked.has(file));

    this.runsOwnFiles = built.length === 0;
    this.needsInstall = built.some((file) => checkout.isInstallOutput(file));
  }

  /** The files of tests, their helpers and the runner's configuration that the commit changes. */
  get testFiles(): ChangedFile[] {
    return this.change.files.filter(
      ({ kind, crossed }) => kind === 'test' || kind === 'runner' || crossed,
    );
  }

  /** Those of them that ran a test, if the runner can be held to them. */
  get changedTests(): Selection | undefined {
    const { files } = this.own;
    const written = this.testFiles.filter(
      ({ path, lines }) => files.has(path) && lines?.added !== 0,
    );

    return this.select(written.map(({ path }) => path));
  }

  /** False if the runner ran none of them. They may be code in a folder that is named `test`. */
  get lookLikeTests(): boolean {
    const { own, testFiles, runsOwnFiles } = this;
    const { files } = own;

    const canTell = runsOwnFiles && files.size > 0 && testFiles.length > 0;
    return !canTell || testFiles.some(({ path }) => files.has(path));
  }

  /** Whether the commit is known to leave this test, and all that it builds on, as it was. */
  isUntouched({ file }: Test): boolean {
    const isOther = (changed: ChangedFile) => this.isCase(changed) && changed.path !== file;
    return (
      this.testFiles.length === 0 || (this.runsOwnFiles && !!file && this.testFiles.every(isOther))
    );
  }

  /** The files of tests that the commit leaves alone, as far as their names tell. */
  get untouchedCases(): string[] {
    const changed = new Set(this.change.files.map(({ path }) => path));
    return [...this.tracked].filter((path) => isTestCase(path) && !changed.has(path));
  }

  /** Whether other tests can be taken not to depend on this file. */
  isCase({ kind, path }: ChangedFile): boolean {
    return kind === 'test' && (this.own.files.has(path) || isTestCase(path));
  }

  /** Undefined if the runner cannot be held to these files. */
  select(files: (string | undefined)[]): Selection | undefined {
    const canSelect = this.runsOwnFiles && this.own.checks.some((check) => check.canSelect);
    const only = [...new Set(files)].filter((file) => file !== undefined);
    if (!canSelect || only.length === 0 || files.includes(undefined)) return undefined;

    return { only, others: [...this.own.files].filter((file) => !only.includes(file)) };
  }

  /** The checks and the files that have these tests. */
  narrowedTo(tests: Test[]): RunOptions {
    const checks = [...new Set(tests.map(({ check }) => check))];
    return { checks, selection: this.select(tests.map(({ file }) => file)) };
  }

  /** The code of `side`, with the other side's tests. Prose goes along, as a test may read it. */
  async withOtherTests(checkout: Checkout, side: Side, without: string[] = []): Promise<string> {
    const nothing = { mode: '000000', id: '0'.repeat(checkout.revision.length) };
    const files = without.map((path) => ({
      name: Buffer.from(path).toString('latin1'),
      to: nothing,
    }));

    for (const file of this.change.files) {
      const { name, kind, crossed } = file;
      const other = side === 'base' ? file.to : file.from;

      if (crossed) {
        files.push({
          name,
          to: { ...other, id: await checkout.store(Buffer.from(crossed[side])) },
        });
      } else if (kind !== 'code' && !isSubmodule(file) && (side === 'base' || kind !== 'prose')) {
        files.push({ name, to: other });
      }
    }
    return checkout.commitWith(files);
  }

  async run(checkout: Checkout, commit: string, options: RunOptions = {}): Promise<Run> {
    const failure = await checkout.install(this.needsInstall ? commit : undefined);
    if (failure) {
      return new Run(
        this.own.checks.map(({ check, command }) => ({
          ...failure,
          check,
          command,
          canSelect: false,
        })),
      );
    }

    const seconds = Math.max(...this.own.checks.map((check) => check.seconds));
    const patience = seconds * 1000 * PATIENCE.times + PATIENCE.plusMs;
    const timeoutMs = Math.ceil(Math.min(patience, checkLimitMs(this.site) || patience));

    const { checks, only } = await runChecks(this.site, checkout, commit, {
      timeoutMs,
      ...options,
    });
    return new Run(checks.map(whateverItsCoverage), only);
  }
}

function whateverItsCoverage(check: CheckRun): CheckRun {
  const { ok, tests = [], output } = check;
  const allPass = tests.length > 0 && !tests.some(isFailing);

  return { ...check, ok: ok || (allPass && LOW_COVERAGE.test(output)) };
}
