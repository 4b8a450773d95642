import { Refusal } from '../core/refusal.js';
import { openQuestions } from '../core/rounds.js';
import { inbox, type InboxItem } from '../operations/commands/backlog.js';
import type { Clone } from '../operations/wiring/open-clone.js';
import { age } from '../text/figures.js';
import { shortened } from '../text/markdown.js';
import { forTerminal } from '../text/respell.js';
import { headline } from '../text/status.js';
import { viewOf } from '../text/view.js';
import type { Terminal } from './terminal.js';

export async function showInbox(terminal: Terminal): Promise<void> {
  const clone = await terminal.openClone();
  const waiting = await inbox(clone);

  if (terminal.json) {
    const items = waiting.map(({ record, needs, since }) => ({ needs, since, ...viewOf(record) }));
    terminal.result({ items }, '');
    return;
  }

  const now = clone.clock.now();
  terminal.print(waiting.map((item) => entry(item, now)).join('\n\n') || 'Nothing waits for you.');

  if (terminal.interactive) await answerAll(terminal, clone, waiting);
}

function entry(item: InboxItem, now: string): string {
  const { record, since } = item;
  const title = `**S#${record.id}: ${shortened(record.title, 80)}** (${age(since, now)})`;

  return forTerminal([title, ...detailsOf(item)].join('\n  '), record.id);
}

function detailsOf({ record, needs }: InboxItem): string[] {
  switch (needs) {
    case 'answers':
      return [
        ...openQuestions(record).map(
          (each) => `${each.number}. ${shortened(each.question.question, 200)}`,
        ),
        'Reply with `/shipper answer`.',
      ];
    case 'resume':
      return ['Paused at a cap. `/shipper resume` lets it go on.'];
    case 'retry':
      return [headline(record), '`/shipper status` has the whole report.'];
    default:
      return [headline(record)];
  }
}

/** Each worker resumes as soon as it has its answers, while the person goes on to the next. */
async function answerAll(terminal: Terminal, clone: Clone, waiting: InboxItem[]): Promise<void> {
  for (const { record } of waiting.filter(({ needs }) => needs === 'answers')) {
    const { pickAnswers } = await import('./pick-answers.js');
    terminal.issue = record.id;
    console.log();

    try {
      if ((await pickAnswers(terminal, clone, record)) === 'cancelled') return;
    } catch (error) {
      // Someone else may have answered meanwhile, which is no reason to end the sitting.
      if (!(error instanceof Refusal)) throw error;
      terminal.warn(error.message);
    }
  }
}
