// Shipper runs the checks itself: what an agent says about them is no evidence.

import { LIMITS } from '../core/limits.js';
import type { CheckResult } from '../core/outcome.js';
import type { Prepared } from './prepare.js';
import { couldNotRun, runCommand } from './repository-scripts.js';
import type { StepContext } from './step-context.js';
import { createWorkspace } from './workspace/create.js';
import { populate } from './workspace/populate.js';
import type { Workspace } from './workspace/workspace.js';

export class Checks {
  private baseline?: Promise<Workspace | undefined>;
  private readonly onBase = new Map<string, boolean>();

  constructor(
    private readonly context: StepContext,
    private readonly prepared: Pick<Prepared, 'workspace' | 'tags'>,
  ) {}

  /** Checks what is committed, and describes each failure that the change caused. */
  async run(): Promise<string[]> {
    const { context } = this;
    const commands = context.job.settings.checks;
    if (commands.length === 0) return [];

    const results: CheckResult[] = [];
    const failures: string[] = [];

    try {
      for (const command of commands) {
        context.log(`Checking: ${command}`);
        const started = performance.now();
        const failure = await runCommand(context, command, this.prepared.workspace);
        const seconds = Math.round(performance.now() - started) / 1000;

        const result = failure ? await this.classifyFailure(command) : 'passed';
        context.log(`Check ${result}: ${command}`);

        results.push({ command, result, seconds });
        if (result === 'failed') failures.push(`The check \`${command}\` ${failure ?? ''}`);
      }
    } finally {
      await this.prepared.workspace.discardUncommitted();
    }

    context.progress.update({ checks: results.slice(0, LIMITS.listItems) });
    return failures;
  }

  private async classifyFailure(command: string): Promise<CheckResult['result']> {
    if (!this.onBase.has(command)) {
      const baseline = await (this.baseline ??= this.createBaseline());
      const failure = baseline && (await runCommand(this.context, command, baseline));
      const cannotRun = failure !== undefined && couldNotRun(failure);

      if (cannotRun) this.context.log(`It cannot run on the base, which is no excuse: ${command}`);
      this.onBase.set(command, failure !== undefined && !cannotRun);
    }

    return this.onBase.get(command) ? 'fails-on-base' : 'failed';
  }

  /** Undefined if the base cannot be installed: every check would fail there, and prove nothing. */
  private async createBaseline(): Promise<Workspace | undefined> {
    const { context } = this;
    const { base } = context.holder;
    const { installCommand } = context.job.settings;

    context.log(`Running the same check to see whether it also fails on ${base.name}.`);
    const start = { base, revision: base.revision };
    const baseline = await createWorkspace(
      context.folders.baseline,
      context.job,
      start,
      this.prepared.tags,
    );
    await context.watcher.unlessStopped(() => populate(context.job, baseline, base.revision));

    const failure = installCommand && (await runCommand(context, installCommand, baseline));
    return failure ? undefined : baseline;
  }
}
