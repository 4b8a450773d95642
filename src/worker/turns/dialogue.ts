// Shipper's side of the conversation: what the agent has been told, and what it is told next.

import type { TurnEnd } from '../../agents/agent.js';
import { addUsage, SMALLEST_BUDGET_USD } from '../../agents/usage.js';
import { awaitingReply, notesFor } from '../../core/inbox/inbox.js';
import { ask } from '../../core/pipeline/steps.js';
import { openQuestions } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Usage } from '../../core/runs/outcome.js';
import type { Briefing } from '../../text/prompt/briefing.js';
import { newNotes, nextPrompt, wholePrompt } from '../../text/prompt/prompt.js';
import { batchesOf } from '../../text/prompt/rounds.js';
import { visibleFeedback, visibleRecord } from '../../text/prompt/visible-record.js';
import { agentSupervision } from '../agents/fresh-home.js';
import { hasShell } from '../fork.js';
import { linkFollower } from '../links/follow-links.js';
import type { Prepared } from '../prepare.js';
import type { StepContext } from '../step-context.js';
import { jsonSchemaFor } from './report.js';

export class Dialogue {
  private record: IssueRecord;
  private readonly briefing: Briefing;
  private readonly followLinks: ReturnType<typeof linkFollower>;
  private turns = 0;
  private hasFinishedATurn = false;

  constructor(
    private readonly context: StepContext,
    private readonly prepared: Prepared,
  ) {
    const feedback = context.feedback.map(visibleFeedback);

    this.record = context.record;
    this.briefing = { ...prepared.briefing, feedback };
    this.followLinks = linkFollower(context, this.briefing);
  }

  /** As of the last turn. */
  get hasOpenQuestions(): boolean {
    return openQuestions(this.record).length > 0;
  }

  async hasUnreadNote(): Promise<boolean> {
    const notes = notesFor(await this.latestRecord());
    return notes.some(({ needs, version }) => needs !== 'nothing' && version > this.record.version);
  }

  /** `remark` is Shipper's own word to the agent, such as a correction. */
  async takeTurn(attempt: number, limitMs?: number, remark?: string) {
    const { context, prepared } = this;
    const { step, session, folders, progress } = context;

    if (this.turns++ > 0) this.record = await this.latestRecord();
    context.watcher.throwIfStopped();

    const record = visibleRecord(this.record);
    const { readThrough, usage: earlier } = progress.current;
    const onUsage = (usage: Usage) => progress.update({ usage: addUsage(earlier, usage) });
    const links = await this.followLinks(record, readThrough);
    const moment = { record, readThrough, remark, ...links, arriving: !this.hasFinishedATurn };
    const { answered, open } = batchesOf(record, session.id);

    progress.update({ attempts: attempt, hasConversation: true });
    context.startSection(`turn ${this.turns}`);
    const started = performance.now();

    const { end, usage } = await prepared.agent.takeTurn({
      step,
      attempt,
      withoutShell: !hasShell(context),
      workspace: folders.workspace,
      stateDir: folders.stateDir,
      contextDir: folders.contextDir,
      prompt: {
        whole: wholePrompt(this.briefing, moment),
        next: nextPrompt(this.briefing, moment),
      },
      schema: jsonSchemaFor(step),
      issue: { id: record.id, title: record.title, body: record.body },
      rounds: answered,
      open,
      notes: [...(step === ask.name ? awaitingReply(record) : []), ...newNotes(moment)].map(
        ({ author = '', body }) => ({ author, text: body }),
      ),
      budgetUsd: this.budgetUsd(),
      timeoutMs: limitMs,
      onUsage,
      supervision: agentSupervision(context),
    });

    onUsage(usage);
    this.markRead(end);

    const elapsedMs = performance.now() - started;
    const seconds = Math.round(elapsedMs) / 1000;
    context.supervision.log.add({ type: 'turn_end', end: end.kind, seconds, usage });

    return { end, elapsedMs };
  }

  /** After any other end the agent may not have got that far, so it is told again. */
  private markRead(end: TurnEnd): void {
    if (end.kind !== 'finished') return;

    this.hasFinishedATurn = true;
    this.context.progress.update({ readThrough: this.record.version });
  }

  private budgetUsd(): number | undefined {
    const { job, progress } = this.context;
    const cap = job.settings.caps.spendUsd;
    if (cap === 0) return undefined;

    const spent = this.record.used.spendUsd + (progress.current.usage.usd ?? 0);
    return Math.max(cap - spent, SMALLEST_BUDGET_USD);
  }

  private latestRecord(): Promise<IssueRecord> {
    const { watcher } = this.context;
    return watcher.unlessStopped(() => watcher.refresh());
  }
}
