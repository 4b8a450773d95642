// What a tracker would do, for local mode and for people who stay in the terminal.

import type { Command } from 'commander';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function registerNew(program: Command, terminal: Terminal): void {
  program
    .command('new')
    .description('create an issue')
    .argument('<title>')
    .option('--body <text>', 'its description', '')
    .addHelpText('after', examples('new "Export tasks" --body "People want a backup."'))
    .action(async (title: string, { body }: { body: string }) => {
      await (await loadChanges()).create(terminal, { title, body });
    });
}

export function registerCloseAndReopen(program: Command, terminal: Terminal): void {
  function register(verb: 'close' | 'reopen', description: string): void {
    program
      .command(verb)
      .description(description)
      .argument('<issue>')
      .action(async (issue: string) => {
        await (await loadChanges()).close(terminal, issue, verb);
      });
  }

  register('close', 'in local mode, stop the work on an issue and close it');
  register('reopen', 'in local mode, reopen an issue at the stage where it was closed');
}
