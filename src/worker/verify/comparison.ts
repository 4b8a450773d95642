// The order of the runs for one commit, and the verdict that follows from them.

import type { AlteredTest, Verification } from '../../core/verification/verification.js';
import { alteredFiles, alteredTests, editedInlineTests } from './altered.js';
import { changesNoCode, type CodeChange } from './change.js';
import type { Checkout } from './checkout.js';
import { type Judged, judgeCheck } from './judge-checks.js';
import { canTestsTravel, type NewTests, runNewTests, whyNotShown } from './new-tests.js';
import { baseRunNeeded, runOldTests } from './old-tests.js';
import { repeatChangedTests, runOwnChecks } from './own-checks.js';
import { findUnnoticedParts } from './parts.js';
import { type Run, runChecks, type RunOptions, type Test } from './runs.js';
import type { Ran, Site } from './site.js';
import { checkOf, failureOf, nameOf } from './summary.js';
import type { Trials } from './trials.js';

type Facts = Omit<Verification, 'revision' | 'base' | 'changed' | 'demos'>;

export interface Findings {
  facts: Facts;
  /** The checks, or the install, that failed or could not run. */
  failures: (Ran & { command: string; what: 'check' | 'install command'; failing: string[] })[];
  /** What the install and the checks left in a clean checkout. */
  generated: string[];
}

/** The two checkouts, each made when it is first needed, and the base's full run once it is known. */
export interface Sides {
  change: () => Promise<Checkout>;
  base: () => Promise<Checkout>;
  known: { run?: Run };
}

const NOTHING = {
  ...{ checks: [], shownBy: [], shownCount: 0, altered: [], alteredCount: 0 },
  ...{ comparedByTest: false, flaky: [] },
};

export function withoutChecks(change: CodeChange): Findings {
  const altered = counted(alteredFiles(change, 'MDT'));
  const facts: Facts = { ...NOTHING, ...altered, verdict: 'not_applicable', reason: 'no_checks' };

  return { facts, failures: [], generated: [] };
}

export class Comparison {
  private trials!: Trials;
  private judged: Judged[] = [];
  private flaky: Test[] = [];
  private generated: string[] = [];
  private oldTests: Run[] = [];
  private parts: Verification['parts'];

  constructor(
    private readonly site: Site,
    private readonly change: CodeChange,
    private readonly sides: Sides,
  ) {}

  /** Returns the findings if a check fails, which leaves nothing to compare. */
  async onNewCode(): Promise<Findings | undefined> {
    const { site, change } = this;
    const checkout = await this.sides.change();

    const notInstalled = await checkout.install();
    if (notInstalled) return this.withoutInstall(notInstalled);

    const { trials, generated, flaky } = await runOwnChecks(site, checkout, change);
    const { own } = trials;
    [this.trials, this.generated, this.flaky] = [trials, generated, flaky];

    const base = own.ok ? undefined : await this.runBase();
    this.judged = own.checks.map((run) => judgeCheck(run, base));
    for (const { run, result } of this.judged) {
      site.log(`Check ${result.replaceAll('_', ' ')}: ${run.command}`);
    }

    const failed = this.judged.filter(({ result }) => ['failed', 'could_not_run'].includes(result));
    if (failed.length > 0) {
      const failures = failed.map(({ run, cause, failing }) => ({
        ...{ ...run, what: 'check' as const, obstacle: cause },
        failing: failing.map((test) => nameOf(test).name),
      }));
      return { ...this.findings({ verdict: 'unverified', reason: 'checks_failed' }), failures };
    }

    if (this.hasCode) {
      const repeated = await repeatChangedTests(site, trials, checkout);
      this.flaky.push(...repeated.flaky);
      if (repeated.runAlone) {
        this.parts = await findUnnoticedParts(site, trials, { checkout, change });
      }
    }

    this.oldTests = await runOldTests(site, trials, checkout);
    return undefined;
  }

  async onBase(): Promise<Findings> {
    const { site, change, trials, oldTests } = this;
    const noCode =
      changesNoCode(change) &&
      trials.lookLikeTests &&
      ({ verdict: 'not_applicable', reason: 'no_code' } as const);
    const comparedByTest = trials.own.testChecks.length > 0;

    const isProse = trials.testFiles.length === 0;
    if (noCode && isProse) return this.findings({ ...noCode, comparedByTest });

    const checkout = await this.sides.base();
    const unusable = { verdict: 'unverified', reason: 'base_unusable' } as const;
    const byFile = counted(alteredFiles(change, 'MDT'));
    if (await checkout.install()) return this.findings({ ...unusable, ...byFile });

    const canRun = this.hasCode && canTestsTravel(change);
    const doubted = this.flaky;
    const newTests = canRun ? await runNewTests(site, trials, { checkout, doubted }) : undefined;

    const needed = baseRunNeeded(trials, oldTests, newTests?.run);
    const base = needed ? await this.runBase(needed) : this.sides.known.run;
    const isCutShort = base?.checks.some(({ obstacle, exitCode }) => obstacle && !exitCode);
    if (isCutShort || (needed && !base)) return this.findings({ ...unusable, ...byFile });

    const byTest = base ? base.testChecks.length > 0 : comparedByTest;
    const altered = [
      ...(base ? alteredTests({ change: trials.own, base, oldTests }) : []),
      ...(byTest ? [] : alteredFiles(change, 'D')),
      ...(await editedInlineTests(checkout.workspace.git, change)),
    ];

    const verdict = noCode || this.verdictOf(newTests, altered);
    return this.findings({ ...verdict, ...counted(altered), comparedByTest: byTest }, newTests);
  }

  private get hasCode(): boolean {
    return this.change.files.some(({ kind }) => kind === 'code');
  }

  /** Undefined if the base cannot be installed: every check would fail there, and prove nothing. */
  private async runBase(options: RunOptions = {}): Promise<Run | undefined> {
    const { known } = this.sides;
    if (known.run) return known.run;

    const checkout = await this.sides.base();
    if (await checkout.install()) return undefined;

    this.site.log("Running the base's own tests, to see what passed before.");
    const run = await runChecks(this.site, checkout, checkout.revision, options);
    if (!options.checks) return (known.run = run);

    // A test may fail only for want of the files that were left out, which must excuse nothing.
    return run.ok ? run : this.runBase();
  }

  private verdictOf(newTests: NewTests | undefined, altered: AlteredTest[]) {
    if (newTests?.shownBy.length) return { verdict: 'verified' as const };

    let reason: Verification['reason'] = this.hasCode ? 'cannot_load' : 'only_tests';
    if (newTests) reason = whyNotShown(this.trials, newTests, this.change, this.oldTests[0]);
    if (reason === 'no_new_test' && altered.some(({ how }) => how === 'edited')) {
      reason = 'inside_source';
    }
    return { verdict: 'unverified' as const, reason };
  }

  private findings(facts: Pick<Facts, 'verdict'> & Partial<Facts>, newTests?: NewTests): Findings {
    const shownBy = newTests?.shownBy ?? [];
    // Where the tests pass without the whole change, its parts have nothing to add.
    const parts = !facts.reason || facts.reason === 'cannot_load' ? this.parts : undefined;
    const flaky = [...this.flaky, ...(newTests?.flaky ?? [])];
    const byStatus = facts.reason === 'no_results' && this.trials.testFiles.length > 0;

    const checks = this.judged.map((judged) => {
      const onBase = byStatus ? newTests?.run.of(judged.run.check) : undefined;
      const ending = onBase?.ok ? ('passes' as const) : ('fails' as const);
      return { ...checkOf(judged), withNewTestsOnBase: onBase && ending };
    });

    return {
      facts: {
        ...{ ...NOTHING, checks, parts },
        shownBy: shownBy.map((test) => ({ ...nameOf(test), failure: failureOf(test) })),
        shownCount: shownBy.length,
        flaky: [...new Map(flaky.map((test) => [test.key, nameOf(test)])).values()],
        ...facts,
      },
      failures: [],
      generated: this.generated,
    };
  }

  private withoutInstall(ran: Ran): Findings {
    const { installCommand = '', checks: commands } = this.site.job.settings;
    const cause = 'was not started, because the install failed';
    const checks = commands.map((command) => ({
      command,
      result: 'could_not_run' as const,
      seconds: 0,
      cause,
    }));

    const findings = this.findings({ verdict: 'unverified', reason: 'checks_failed', checks });
    return {
      ...findings,
      failures: [{ ...ran, what: 'install command', command: installCommand, failing: [] }],
    };
  }
}

function counted(altered: AlteredTest[]) {
  return { altered, alteredCount: altered.length };
}
