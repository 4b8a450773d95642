import type { Command } from 'commander';
import { nameOf } from '../../core/record/reference.js';
import type { Draft } from '../../operations/record/create.js';
import { viewOf } from '../../text/view.js';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineNew(cli: Command, terminal: Terminal): void {
  cli
    .description('create an issue')
    .argument('<title>')
    .option('--body <text>', 'its description', '')
    .addHelpText('after', examples('new "Export tasks" --body "People want a backup."'))
    .action((title: string, { body }: { body: string }) => create(terminal, { title, body }));
}

async function create(terminal: Terminal, draft: Draft): Promise<void> {
  const { createIssue } = await loadChanges();
  const clone = await terminal.openClone();
  const record = await createIssue(clone, draft, (await clone.actor('cli')).name);

  terminal.issue = record.id;
  terminal.result(
    viewOf(record),
    `Created ${nameOf(record)}: ${record.title}\n\`/shipper groom\` starts work on it.`,
  );
}
