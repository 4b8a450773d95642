// Answering on a terminal. Nothing is stored before the person submits.

import type { IssueRecord } from '../core/record/record.js';
import { Refusal } from '../core/refusal.js';
import { change } from '../operations/commands/change.js';
import { applyAnswers } from '../operations/record/apply-reply.js';
import type { Clone } from '../operations/wiring/open-clone.js';
import { loadPrompts } from './load-prompts.js';
import type { Terminal } from './terminal.js';

/** The record with the answers stored, or as it was if the person left every question open. */
export async function pickAnswers(
  terminal: Terminal,
  clone: Clone,
  record: IssueRecord,
): Promise<IssueRecord | 'cancelled'> {
  const prompts = await loadPrompts();
  const answers = await prompts.askOpenQuestions(terminal, record);
  if (!answers) return 'cancelled';

  if (Object.keys(answers).length === 0) {
    prompts.outro('The questions stay open.');
    return record;
  }

  const by = await clone.actor('cli');
  const stored = await change(clone, record.id, () => (draft, moment) => {
    return applyAnswers(draft, { answers, by }, moment);
  });

  prompts.outro(terminal.plain(stored.result.text));
  return stored.record;
}

/** Each worker resumes as soon as it has its answers, while the person goes on to the next. */
export async function pickAnswersForEach(terminal: Terminal, clone: Clone, records: IssueRecord[]) {
  for (const record of records) {
    terminal.issue = record.id;
    console.log();

    try {
      if ((await pickAnswers(terminal, clone, record)) === 'cancelled') return;
    } catch (error) {
      // Someone else may have answered meanwhile, which is no reason to skip the other issues.
      if (!(error instanceof Refusal)) throw error;
      terminal.warn(error.message);
    }
  }
}
