// An attempt is a series of turns under one time limit. It ends with a report that can stand.

import type { TurnEnd } from '../../agents/agent.js';
import { LIMITS } from '../../core/limits.js';
import type { Result } from '../../core/runs/outcome.js';
import type { Report } from '../../core/runs/report.js';
import { passesByItself } from '../../core/runs/run.js';
import { REMARKS } from '../../text/prompt/remarks.js';
import type { Prepared } from '../prepare.js';
import type { StepContext } from '../step-context.js';
import { Acceptance, type Objection } from './acceptance.js';
import { Dialogue } from './dialogue.js';
import { readReport } from './report.js';
import { retryingModel } from './retry-model.js';

/** Settle requeues the step for any later note, so a stream of them cannot hold a runner. */
const TURNS_FOR_NOTES = 5;

type AttemptEnd = Exclude<TurnEnd, { kind: 'finished' }> | { kind: 'report'; report: Report };

export function runAttempts(context: StepContext, prepared: Prepared): Promise<Result> {
  return new Attempts(context, prepared).run();
}

class Attempts {
  private readonly dialogue: Dialogue;
  private readonly acceptance: Acceptance;
  /** What the agent has yet to be told. It outlives an attempt that ends before it answers. */
  private remark?: string;
  private turnsForNotes = 0;
  /** An agent that has fixed a failed check may not repeat these. */
  private proposed: Pick<Report, 'title' | 'description'> = {};
  /** By question. A note is delivered once, so a later report may not repeat what it decided. */
  private readonly decisions = new Map<string, NonNullable<Report['decisions']>[number]>();

  constructor(
    private readonly context: StepContext,
    private readonly prepared: Prepared,
  ) {
    this.dialogue = new Dialogue(context, prepared);
    this.acceptance = new Acceptance(context, prepared);
  }

  async run(): Promise<Result> {
    const { context } = this;
    const { maxAttempts, agentTimeoutMinutes } = context.job.settings;

    for (let number = 1; ; number++) {
      if (number > 1) context.log(`Attempt ${number} of ${maxAttempts}.`);
      const end = await this.attempt(number);
      if (end.kind === 'report' || end.kind === 'stopped') return end;

      context.watcher.throwIfStopped();
      const isLast = number >= maxAttempts;

      if (end.kind === 'timeout') {
        if (isLast) return { kind: 'timeout', limitMinutes: agentTimeoutMinutes };
        context.log(`Attempt ${number} reached its time limit.`);
      } else {
        const { retry, ...failure } = end;
        if (isLast || !retry || passesByItself(end.cause)) return failure;
        context.log(`Attempt ${number} failed: ${end.message}`);
      }

      this.remark ??= REMARKS.cutShort;
      await this.prepared.workspace.removeLocks();
    }
  }

  private async attempt(number: number): Promise<AttemptEnd> {
    const { agentTimeoutMinutes } = this.context.job.settings;
    let leftMs = agentTimeoutMinutes > 0 ? agentTimeoutMinutes * 60_000 : Infinity;
    let correcting = false;

    // Only the agent's own time counts toward the limit, and not the waits for its model.
    const takeTurn = async (isRetry: boolean): Promise<TurnEnd> => {
      const limitMs = leftMs === Infinity ? undefined : Math.max(1, Math.ceil(leftMs));
      const remark = this.remark ?? (isRetry ? REMARKS.modelIsBack : undefined);

      const { end, elapsedMs } = await this.dialogue.takeTurn(number, limitMs, remark);
      leftMs -= elapsedMs;
      return end;
    };

    while (leftMs > 0) {
      const end = await retryingModel(this.context, takeTurn);
      if (end.kind !== 'finished') return end;

      const verdict = await this.checkReport(end.report);
      if ('report' in verdict) return { kind: 'report', report: verdict.report };

      if ('remark' in verdict) {
        this.remark = verdict.remark;
        correcting = false;
        continue;
      }

      this.remark = REMARKS.invalidReport(verdict.problem);
      const message = `The agent's report cannot be used. ${verdict.problem}`;
      if (correcting) return { kind: 'failed', cause: 'invalid_report', message, retry: true };

      this.context.log(message);
      correcting = true;
    }

    return { kind: 'timeout' };
  }

  private async checkReport(given: unknown): Promise<{ report: Report } | Objection> {
    const { step, secrets, feedback, record } = this.context;
    const { hasOpenQuestions } = this.dialogue;

    const reading = readReport(given, {
      step,
      issue: record.id,
      secrets,
      feedback,
      hasOpenQuestions,
    });
    if ('problem' in reading) return reading;

    const report = this.withEarlierDecisions({ ...this.proposed, ...reading.report });
    this.proposed = { title: report.title, description: report.description };
    if (report.outcome === 'fail') return { report };

    const objection = report.outcome === 'accept' && (await this.acceptance.commitAndCheck(report));
    if (objection) return objection;

    if (this.turnsForNotes < TURNS_FOR_NOTES && (await this.dialogue.hasUnreadNote())) {
      this.turnsForNotes += 1;
      this.context.log('A new note has arrived. The agent will read it before the step ends.');
      await this.acceptance.reopen();
      return { remark: REMARKS.lateNote };
    }

    this.context.watcher.throwIfStopped();
    return { report };
  }

  private withEarlierDecisions(report: Report): Report {
    for (const decision of report.decisions ?? []) this.decisions.set(decision.question, decision);
    if (this.decisions.size === 0) return report;

    return { ...report, decisions: [...this.decisions.values()].slice(-LIMITS.listItems) };
  }
}
