import type { Command } from 'commander';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function registerCheckout(program: Command, terminal: Terminal): void {
  program
    .command('checkout')
    .description("take over the branch and the agent's conversation in your terminal")
    .argument('<issue>')
    .option('--no-open', 'only make the worktree, and start no agent')
    .addHelpText('after', examples('checkout 42', 'checkout 42 --no-open'))
    .action(async (issue: string, { open }: { open: boolean }) => {
      await (await loadChanges()).checkout(terminal, issue, open);
    });
}
