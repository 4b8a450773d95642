import type { Command } from 'commander';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function registerRepair(program: Command, terminal: Terminal): void {
  const issue = program.command('issue').description('reconcile with GitHub, or restore a record');

  issue
    .command('reconcile')
    .description('show how GitHub differs from the records')
    .argument('[issue]')
    .option('--repair', 'fix the differences', false)
    .addHelpText('after', examples('issue reconcile', 'issue reconcile 42 --repair'))
    .action(async (reference: string | undefined, { repair }: { repair: boolean }) => {
      await (await loadChanges()).reconcileIssues(terminal, reference, repair);
    });

  issue
    .command('restore')
    .description('bring back the last good version of a corrupt record')
    .argument('<issue>')
    .action(async (reference: string) => {
      await (await loadChanges()).restore(terminal, reference);
    });

  program
    .command('sweep')
    .description('clean up after ended workers, restart lost requests and read missed comments')
    .action(async () => {
      await (await loadChanges()).sweepOnce(terminal);
    });
}
