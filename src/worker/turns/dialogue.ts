// Shipper's side of the conversation: what the agent has been told, and what it is told next.

import type { IssueRecord } from '../../core/record.js';
import { openQuestions } from '../../core/rounds.js';
import { nextPrompt, wholePrompt } from '../../text/prompt/prompt.js';
import { batchesOf } from '../../text/prompt/rounds.js';
import type { TurnEnd } from '../agents/agent.js';
import type { Prepared } from '../prepare.js';
import type { Shift } from '../shift.js';
import { jsonSchemaFor } from './report.js';

/** Agents read a budget of zero as none at all. */
const SMALLEST_BUDGET_USD = 0.01;

export class Dialogue {
  private record: IssueRecord;
  private turns = 0;
  private hasArrived = false;

  constructor(
    private readonly shift: Shift,
    private readonly prepared: Prepared,
  ) {
    this.record = shift.record;
  }

  /** As of the last turn. */
  get hasOpenQuestions(): boolean {
    return openQuestions(this.record).length > 0;
  }

  async hasUnreadNote(): Promise<boolean> {
    const { notes } = await this.latestRecord();
    return notes.some(({ wakes, version }) => wakes && version > this.record.version);
  }

  /** `remark` is Shipper's own word to the agent, such as a correction. */
  async takeTurn(attempt: number, limitMs?: number, remark?: string) {
    const { shift, prepared } = this;
    const { step, session, folders, journal, supervision } = shift;

    if (this.turns++ > 0) this.record = await this.latestRecord();
    shift.watch.throwIfStopped();

    const { record } = this;
    const { readThrough } = journal.progress;
    const moment = { record, readThrough, remark, arriving: !this.hasArrived };
    const { answered, open } = batchesOf(record, session.id);

    journal.note({ attempts: attempt, hasConversation: true });
    const started = performance.now();

    const { end, usage } = await prepared.agent.takeTurn({
      step,
      attempt,
      workspace: folders.workspace,
      stateDir: folders.stateDir,
      contextDir: folders.contextDir,
      prompt: {
        whole: wholePrompt(prepared.briefing, moment),
        next: nextPrompt(prepared.briefing, moment),
      },
      schema: jsonSchemaFor(step),
      issue: { id: record.id, title: record.title, body: record.body },
      rounds: answered,
      open,
      notes: record.notes
        .filter(({ version }) => version > readThrough)
        .map(({ author, text }) => ({ author, text })),
      budgetUsd: this.budgetUsd(),
      timeoutMs: limitMs,
      supervision,
    });

    journal.spend(usage);
    this.markRead(end);

    return { end, elapsedMs: performance.now() - started };
  }

  /** After any other end the agent may not have got that far, so it is told again. */
  private markRead(end: TurnEnd): void {
    if (end.kind !== 'finished') return;

    this.hasArrived = true;
    this.shift.journal.note({ readThrough: this.record.version });
  }

  private budgetUsd(): number | undefined {
    const { job, journal } = this.shift;
    const cap = job.settings.caps.spendUsd;
    if (cap === 0) return undefined;

    const spent = this.record.used.spendUsd + (journal.progress.usage.usd ?? 0);
    return Math.max(cap - spent, SMALLEST_BUDGET_USD);
  }

  private latestRecord(): Promise<IssueRecord> {
    const { watch } = this.shift;
    return watch.unlessStopped(() => watch.refresh());
  }
}
