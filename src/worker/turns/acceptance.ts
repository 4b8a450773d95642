// What happens between an agent's `accept` and the end of its step.

import { definitionOf } from '../../core/pipeline/steps.js';
import type { Report } from '../../core/runs/report.js';
import { SHIPPER } from '../../git/git.js';
import { protectedChanges } from '../../git/protected-changes.js';
import { safeMessage, safeTitle, withSignOff } from '../../text/commit-message.js';
import { REMARKS } from '../../text/prompt/remarks.js';
import { EarlyExit } from '../early-exit.js';
import type { Prepared } from '../prepare.js';
import { runHook } from '../repository-scripts.js';
import { redact } from '../secrets.js';
import type { StepContext } from '../step-context.js';
import { StepVerifier } from '../verify/step.js';
import { conflictMarkers } from '../workspace/conflict-markers.js';
import { editedSubmodules } from '../workspace/submodules.js';
import type { State } from '../workspace/workspace.js';

/** A `problem` makes the report invalid. A `remark` gives the agent more to do. */
export type Objection = { problem: string } | { remark: string };

export class Acceptance {
  private readonly verifier: StepVerifier;
  private fixes = 0;
  /** The message that the agent proposed for the last commit. */
  private committed?: string;
  private warnedOfProtectedPaths = false;

  constructor(
    private readonly context: StepContext,
    private readonly prepared: Prepared,
  ) {
    const { workspace, tags } = prepared;
    this.verifier = new StepVerifier(context, { git: workspace.git, workspace, tags });
  }

  /** Commits and checks the work. Undefined if the step may end. */
  async commitAndCheck(report: Report): Promise<Objection | undefined> {
    const { context } = this;
    const { workspace } = this.prepared;

    await runHook(context, 'post');
    if (context.holder.branch === undefined) return undefined;

    await workspace.removeLocks();
    const state = await workspace.capture(await this.commitMessage(report));
    const tip = state.snapshot ?? state.head;

    const objection =
      (await this.leftOut(state)) ??
      (await this.unfinished(tip)) ??
      (await this.protectedPaths(tip));
    if (objection) return objection;

    await workspace.commit(state);
    this.committed = report.commitMessage;
    return this.verify(tip, report);
  }

  /** For a turn that follows an accepted report. */
  reopen(): Promise<void> {
    return this.verifier.restoreInstall();
  }

  private async leftOut({ leftOut }: State): Promise<Objection | undefined> {
    for (const path of leftOut.repositories) {
      this.context.log(`${path} is a git repository of its own, so it is not committed.`);
    }
    if (leftOut.errors.length > 0) return { problem: REMARKS.unreadableFiles(leftOut.errors) };

    const edited = await editedSubmodules(this.prepared.workspace.git);
    return edited.length > 0 ? { problem: REMARKS.editedSubmodules(edited) } : undefined;
  }

  private async unfinished(tip: string): Promise<Objection | undefined> {
    const { step, holder } = this.context;
    const { agent, workspace, briefing } = this.prepared;
    const base = holder.base.revision;

    const { merging, uncommitted } = briefing.restored;
    if (merging && !(await workspace.contains(tip, merging.commit))) {
      return { problem: REMARKS.mergeAborted(holder.base.name) };
    }

    if (merging || uncommitted || agent.hasCausedConflicts) {
      const marked = await conflictMarkers(workspace, tip, [holder.revision, base]);
      if (marked.length > 0) return { problem: REMARKS.conflictMarkers(marked) };
    }
    if (!definitionOf(step).mustChangeCode) return undefined;

    const from = await workspace.forkPoint(base, tip);
    const comparison = await workspace.git.attempt(['diff-tree', '--quiet', '-r', from, tip]);
    return comparison.ok ? { problem: REMARKS.noChange } : undefined;
  }

  /** Said once. If the agent insists, settle refuses the commits and keeps them for a person. */
  private async protectedPaths(tip: string): Promise<Objection | undefined> {
    if (this.warnedOfProtectedPaths) return undefined;

    const { holder, job } = this.context;
    const { git } = this.prepared.workspace;
    const paths = await protectedChanges(git, holder, tip, job.settings.protectedPaths);
    if (paths.length === 0) return undefined;

    this.warnedOfProtectedPaths = true;
    this.context.log(
      'The work changes protected paths, so the agent is asked to undo those changes.',
    );
    return { remark: REMARKS.protectedPaths(paths) };
  }

  private async verify(revision: string, report: Report): Promise<Objection | undefined> {
    const { job, log } = this.context;
    const { maxCheckFixes } = job.settings;

    const found = await this.verifier.afterReport(revision, report);
    if (!found) return undefined;

    const isLastTry = 'failure' in found && this.fixes >= maxCheckFixes;
    if (isLastTry) throw EarlyExit.failed('checks_failed', found.failure);

    await this.verifier.restoreInstall();
    if ('advice' in found) {
      log('The agent is told what it could still mend or explain.');
      return { remark: REMARKS.verified(found.advice) };
    }

    this.fixes += 1;
    log(`The agent is asked to fix the failed checks (try ${this.fixes} of ${maxCheckFixes}).`);
    return { remark: REMARKS.failedChecks(found) };
  }

  /** Settle cleans every message. Doing it here too lets these commits keep their ids. */
  private async commitMessage(report: Report): Promise<string> {
    const { record, holder, job, secrets } = this.context;
    const message = safeMessage(redact(await this.wording(report), secrets), record.github).trim();

    return job.settings.commits.signOff
      ? withSignOff(message, holder.author ?? SHIPPER).trimEnd()
      : message;
  }

  private async wording({ commitMessage = '', title = '' }: Report): Promise<string> {
    const { step, record, holder } = this.context;
    if (await this.prepared.workspace.mergeHead()) return `Merge ${holder.base.name}`;

    // An agent that repeats its report after a failed check is not describing the fix.
    const isNew = commitMessage !== this.committed && safeTitle(commitMessage) !== '';
    if (isNew) return commitMessage;
    if (this.fixes > 0) return 'Fix the failing checks';

    const subject = (text: string) => safeTitle(text, record.github);
    const fallback = subject(title) || subject(record.title) || 'Implement the issue';
    return definitionOf(step).commitSubject ?? fallback;
  }
}
