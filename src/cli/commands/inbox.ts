import type { Command } from 'commander';
import type { Needed } from '../../core/issues/overview.js';
import { openQuestions } from '../../core/questions/rounds.js';
import { inbox } from '../../operations/commands/backlog.js';
import { age } from '../../text/figures.js';
import { shortened } from '../../text/markdown.js';
import { changeIn, reasonOf } from '../../text/overview.js';
import { forTerminal } from '../../text/respell.js';
import { headline } from '../../text/status.js';
import { viewOf } from '../../text/view.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineInbox(cli: Command, terminal: Terminal): void {
  cli
    .description('list everything that waits for a person, oldest first; on a terminal, answer it')
    .action(() => showInbox(terminal));
}

async function showInbox(terminal: Terminal): Promise<void> {
  const clone = await terminal.openClone();
  const waiting = await inbox(clone);

  if (terminal.json) {
    const items = waiting.map((item) => {
      const { record, waitsFor: needs, since } = item;
      return { needs, reason: reasonOf(item), since, ...viewOf(record) };
    });
    terminal.result({ items }, '');
    return;
  }

  const now = clone.clock.now();
  terminal.print(waiting.map((item) => entry(item, now)).join('\n\n') || 'Nothing waits for you.');

  if (!terminal.interactive) return;

  const asking = waiting
    .filter(({ waitsFor }) => waitsFor === 'answers')
    .map(({ record }) => record);
  await (await loadChanges()).pickAnswersForEach(terminal, clone, asking);
}

function entry(item: Needed, now: string): string {
  const { record, since } = item;
  const title = `**S#${record.id}: ${shortened(record.title, 80)}** (${age(since, now)})`;

  return forTerminal([title, ...detailsOf(item)].join('\n  '), record.id);
}

function detailsOf({ record, waitsFor }: Needed): string[] {
  switch (waitsFor) {
    case 'answers':
      return [
        ...openQuestions(record).map(
          (each) => `${each.number}. ${shortened(each.question.question, 200)}`,
        ),
        'Reply with `/shipper answer`.',
      ];
    case 'resume':
      return ['Paused, because it reached a cap. `/shipper resume` lets it continue.'];
    case 'retry':
      return [headline(record), '`/shipper status` has the whole report.'];
    case 'merge':
    case 'rule':
      return [headline(record), changeIn(record)];
    default:
      return [headline(record)];
  }
}
