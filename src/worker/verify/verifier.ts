// Verifies commits: docs/verification.md says what that means. All that runs on the new code comes
// before all that runs on the base's, so that each is installed once.

import { mkdir } from 'node:fs/promises';
import type { Demo, Verification } from '../../core/verification/verification.js';
import { changedLines, type CodeChange, readChange } from './change.js';
import { Checkout, type Installs } from './checkout.js';
import { Comparison, type Findings, type Sides, withoutChecks } from './comparison.js';
import { type DemoRequest, type Pictures, runDemos } from './demos.js';
import type { Site } from './site.js';
import { withinLimits } from './summary.js';

export interface Verified extends Omit<Findings, 'facts'> {
  verification: Verification;
}

/** It remembers the last commit, and what it learned of the base, for the agent's next try. */
export class Verifier {
  readonly pictures: Pictures = new Map();
  private readonly installs: Installs = {};
  private base?: { revision: string; checkout: () => Promise<Checkout>; known: Sides['known'] };
  private latest?: Checkout;
  private last?: { change: CodeChange; sides: Sides; findings?: Findings; demos: Demo[] };

  constructor(private readonly site: Site) {}

  /** Another folder is about to be installed. Returns whether one of these had been. */
  forgetInstalls(): boolean {
    const { last } = this.installs;

    this.installs.last = undefined;
    return last !== undefined;
  }

  async verify(revision: string, requests: DemoRequest[] = []): Promise<Verified> {
    const { site } = this;
    if (this.last?.change.revision !== revision) this.last = await this.begin(revision);

    const { last } = this;
    const { change, sides } = last;
    const missing = requests.filter(
      ({ command }) => !last.demos.some((demo) => demo.command === command),
    );
    const demosOn = async (side: 'base' | 'change') =>
      missing.length > 0 ? runDemos(site, await sides[side](), missing, this.pictures) : [];

    // A failure is asked about anew, as the agent may have mended something outside the commit.
    const isKnown = last.findings?.failures.length === 0;
    const hasChecks = site.job.settings.checks.length > 0;
    const comparison = !isKnown && hasChecks ? new Comparison(site, change, sides) : undefined;

    const failed = await comparison?.onNewCode();
    const after = failed ? [] : await demosOn('change');
    last.findings =
      failed ?? (await comparison?.onBase()) ?? last.findings ?? withoutChecks(change);
    const before = failed ? [] : await demosOn('base');

    for (const [index, request] of missing.entries()) {
      const [old, now] = [before[index], after[index]];
      if (old && now) last.demos.push({ ...request, before: old, after: now });
    }

    const { facts, ...rest } = last.findings;
    const demos = requests.flatMap(({ title, command }) => {
      const demo = last.demos.find((each) => each.command === command);
      return demo ? { ...demo, title } : [];
    });
    return {
      ...rest,
      verification: withinLimits({ ...facts, ...about(change), demos }, site.secrets),
    };
  }

  private async begin(revision: string) {
    const { site, installs } = this;
    const tip = site.base.revision;
    const base = (await site.source.ask(['merge-base', tip, revision])) ?? tip;

    await mkdir(site.folder, { recursive: true });
    if (this.base?.revision !== base) {
      const checkout = once(() => Checkout.create(site, installs, base));
      this.base = { revision: base, checkout, known: {} };
    }

    const { checkout, known } = this.base;
    const sides: Sides = {
      known,
      change: once(async () => {
        await this.latest?.remove();
        return (this.latest = await Checkout.create(site, installs, revision));
      }),
      base: once(async () => {
        const made = await checkout();
        await made.fetch(revision);
        return made;
      }),
    };

    const change = await readChange(site.source, { base, revision }, site.job.settings);
    return { change, sides, demos: [] };
  }
}

function about(change: CodeChange): Pick<Verification, 'revision' | 'base' | 'changed'> {
  const { revision, base, files } = change;
  const paths = files.map(({ path }) => path);

  return { revision, base, changed: { paths, files: files.length, lines: changedLines(change) } };
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}
