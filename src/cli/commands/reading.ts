import { Argument, type Command } from 'commander';
import { AGENT_STEPS } from '../../core/pipeline.js';
import { decisions } from '../decisions.js';
import { examples } from '../help.js';
import { showInbox } from '../inbox.js';
import { logs } from '../logs.js';
import { show } from '../status.js';
import type { Terminal } from '../terminal.js';

export function registerReading(program: Command, terminal: Terminal): void {
  program
    .command('inbox')
    .description('list everything that waits for a person, oldest first; on a terminal, answer it')
    .action(async () => {
      await showInbox(terminal);
    });

  program
    .command('show')
    .description("print an issue's specification, design, plan and later results")
    .argument('<issue>')
    .addArgument(new Argument('[step]', 'show only the result of this step').choices(AGENT_STEPS))
    .addHelpText('after', examples('show 42 groom'))
    .action(async (issue: string, step?: string) => {
      await show(terminal, issue, step);
    });

  program
    .command('logs')
    .description("print the latest worker's session log, and follow it if it runs here")
    .argument('<issue>')
    .option('--no-follow', 'print only what there is so far')
    .action(async (issue: string, { follow }: { follow: boolean }) => {
      await logs(terminal, issue, follow);
    });

  program
    .command('decisions')
    .description('search the decisions taken on all issues')
    .argument('[words...]')
    .option('--all', 'include those that were superseded or retracted', false)
    .addHelpText('after', examples('decisions export format'))
    .action(async (words: string[], { all }: { all: boolean }) => {
      await decisions(terminal, words.join(' '), all);
    });
}
