// `close` and `reopen`: what a tracker would do.

import type { Command } from 'commander';
import { showIssue } from '../describe.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineClose(cli: Command, terminal: Terminal): void {
  cli
    .description('in local mode, stop the work on an issue and close it')
    .argument('<issue>')
    .action((issue: string) => close(terminal, issue, 'close'));
}

export function defineReopen(cli: Command, terminal: Terminal): void {
  cli
    .description('in local mode, reopen an issue at the stage where it was closed')
    .argument('<issue>')
    .action((issue: string) => close(terminal, issue, 'reopen'));
}

async function close(terminal: Terminal, reference: string, verb: 'close' | 'reopen') {
  const { closeOrReopen, follow } = await loadChanges();
  const { clone, id } = await terminal.openIssue(reference);
  const record = await follow(terminal, clone, await closeOrReopen(clone, id, verb));

  showIssue(terminal, record, clone.settings.remote);
  if (record.holder?.cleanupFailure) process.exitCode = 1;
}
