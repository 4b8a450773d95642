// `ask`: an agent replies to people's questions between other steps, and changes no code.

import type { Wanted } from '../pipeline/goal.js';
import { ask, definitionOf } from '../pipeline/steps.js';
import type { IssueRecord, StageDocument } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { setState } from '../runs/queue.js';
import type { Report } from '../runs/report.js';
import type { Run } from '../runs/run.js';
import { awaitingReply } from './inbox.js';
import { opening, replyAt } from './replies.js';

/** The document that nothing has been built on yet, so that a note may still change it. */
export function revisableDocument({ documents, stage }: IssueRecord): StageDocument | undefined {
  return documents.findLast(({ step }) => {
    const { document, leadsTo } = definitionOf(step);
    return document && leadsTo === stage;
  });
}

/** A question that waits comes before any other step. */
export function wantedReply(record: IssueRecord): Wanted | undefined {
  const [question] = awaitingReply(record);
  if (!question) return undefined;

  return {
    step: ask.name,
    by: { name: question.author ?? '', origin: question.origin ?? 'event' },
  };
}

/** `readThrough` is the version up to which the agent has had the questions. */
export function applyAnswer(
  record: IssueRecord,
  run: Run,
  { outcome, message, document = '' }: Report,
  readThrough: number,
  moment: Moment,
): void {
  const questions = awaitingReply(record).filter(({ version }) => version <= readThrough);
  const latest = revisableDocument(record);

  const mayRevise = outcome === 'accept' && questions.some(({ needs }) => needs === 'revision');
  const revises = mayRevise && latest && document.trim() && document !== latest.text;
  if (revises) {
    Object.assign(latest, { run: run.id, at: moment.now, message, text: document });
    delete latest.shownIn;
  }

  const text = message.trim() || document.trim() || 'The agent had nothing to add.';
  const places = new Set<string>();

  for (const question of questions) {
    // The next step is still shown it, with the reply.
    question.needs = 'nothing';
    question.reply = text;

    // A revised document is posted on the issue with the message above it.
    const { pull, thread, comment, body } = question;
    const place = JSON.stringify([pull, thread]);
    if (places.has(place) || (revises && !pull)) continue;

    places.add(place);
    replyAt(record, question, comment ? text : `> ${opening(body)}\n\n${text}`, moment);
  }

  run.message = text;
  setState(record, { status: 'succeeded' }, moment);
  log(record, moment, { event: 'replied', detail: revises ? latest.step : undefined });
}
