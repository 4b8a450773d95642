import type { Command } from 'commander';
import { showIssue } from '../describe.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineReopen(cli: Command, terminal: Terminal): void {
  cli
    .description(
      'in local mode, reopen a closed issue where it was, or a merged one from the start',
    )
    .argument('<issue>')
    .action((issue: string) => reopen(terminal, issue));
}

async function reopen(terminal: Terminal, reference: string): Promise<void> {
  const { reopenIssue, follow } = await loadChanges();
  const { clone, id } = await terminal.openIssue(reference);
  const record = await follow(terminal, clone, await reopenIssue(clone, id));

  showIssue(terminal, record, clone.settings.remote);
}
