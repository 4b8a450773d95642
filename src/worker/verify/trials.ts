// Runs either commit's tests on either commit's code.

import { type ChangedFile, type CodeChange, isSubmodule } from './change.js';
import type { Checkout, Side } from './checkout.js';
import type { Selection } from './reports/collect.js';
import { Run, runChecks, type RunOptions, type Test } from './runs.js';
import { checkLimitMs, type Site } from './site.js';
import { isTestCase } from './test-paths.js';

/** A trial may hang, as on the very bug that the change fixes. It gets this much more than the checks took. */
const PATIENCE = { times: 10, plusMs: 120_000 };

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
    tracked: Set<string>,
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
  async withOtherTests(checkout: Checkout, side: Side): Promise<string> {
    const files: Pick<ChangedFile, 'name' | 'to'>[] = [];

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

    return runChecks(this.site, checkout, commit, { timeoutMs, ...options });
  }
}
