// Shipper runs the checks itself: what an agent says about them is no evidence.

import { LIMITS } from '../core/limits.js';
import type { CheckResult } from '../core/outcome.js';
import { runCommand } from './scripts.js';
import type { Shift } from './shift.js';
import { createWorkspace } from './workspace/create.js';
import type { Workspace } from './workspace/workspace.js';

export class Checks {
  private baseline?: Promise<Workspace | undefined>;
  private readonly onBase = new Map<string, boolean>();

  constructor(
    private readonly shift: Shift,
    private readonly workspace: Workspace,
  ) {}

  /** Checks what is committed, and describes each failure that the change is to blame for. */
  async run(): Promise<string[]> {
    const { shift } = this;
    const commands = shift.job.settings.checks;
    if (commands.length === 0) return [];

    const results: CheckResult[] = [];
    const failures: string[] = [];

    try {
      for (const command of commands) {
        shift.say(`Checking: ${command}`);
        const started = performance.now();
        const failure = await runCommand(shift, command, this.workspace);
        const seconds = Math.round(performance.now() - started) / 1000;

        const result = failure ? await this.blame(command) : 'passed';
        shift.say(`Check ${result}: ${command}`);

        results.push({ command, result, seconds });
        if (result === 'failed') failures.push(`The check \`${command}\` ${failure ?? ''}`);
      }
    } finally {
      await this.workspace.discardUncommitted();
    }

    shift.journal.note({ checks: results.slice(0, LIMITS.listItems) });
    return failures;
  }

  private async blame(command: string): Promise<CheckResult['result']> {
    if (!this.onBase.has(command)) {
      const baseline = await (this.baseline ??= this.createBaseline());
      const failure = baseline && (await runCommand(this.shift, command, baseline));
      this.onBase.set(command, Boolean(failure));
    }

    return this.onBase.get(command) ? 'fails-on-base' : 'failed';
  }

  /** Undefined if the base cannot be installed: every check would fail there, and prove nothing. */
  private async createBaseline(): Promise<Workspace | undefined> {
    const { shift } = this;
    const { base } = shift.holder;
    const { installCommand } = shift.job.settings;

    shift.say(`Finding out whether it also fails on ${base.name}.`);
    const start = { base, revision: base.revision };
    const baseline = await createWorkspace(shift.folders.baseline, shift.job, start);

    const failure = installCommand && (await runCommand(shift, installCommand, baseline));
    return failure ? undefined : baseline;
  }
}
