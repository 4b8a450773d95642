// Rows that do more on a terminal than run their command. Each gets its name, help and options from
// the table, and declares its arguments and action here.

import type { Command as CliCommand } from 'commander';
import type { Verb } from '../../core/commands.js';
import { splitDecisionId } from '../../core/reference.js';
import type { AnswerOptions } from '../answer.js';
import { board } from '../board.js';
import type { ResetOptions } from '../control.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import { status } from '../status.js';
import type { Terminal } from '../terminal.js';
import { declareArguments, runRow } from './row.js';

export const SPECIAL_CASES: Partial<Record<Verb, (cli: CliCommand, terminal: Terminal) => void>> = {
  ship(cli, terminal) {
    cli
      .argument('[issue]')
      .option(
        '--auto',
        "ship all of Shipper's issues: by priority, then furthest along, then oldest",
      )
      .action(async (issue: string | undefined, options: Waiting & { auto?: true }) => {
        if (!issue === !options.auto) cli.error('give either an issue or --auto');

        if (issue) await runRow(terminal, cli, 'ship');
        else await (await loadChanges()).shipAll(terminal, options);
      });
  },

  answer(cli, terminal) {
    cli
      .description('answer the open questions: in words, from a file, or by picking on a terminal')
      .argument('<issue>')
      .argument('[words...]', 'a reply, as you would write it in a comment')
      .option('--reply-file <file>', 'read the reply from this file, or with - from stdin')
      .option('--dry-run', 'show how the reply is read, and change nothing')
      .action(async (issue: string, words: string[], options: AnswerOptions) => {
        const sources = [words.length > 0, options.replyFile !== undefined].filter(Boolean).length;
        if (sources === 2) cli.error('give either words or --reply-file');
        if (sources === 0 && (!terminal.interactive || options.dryRun)) {
          cli.error('give the reply as words, such as "1. B", or with --reply-file');
        }

        await (await loadChanges()).answer(terminal, issue, words, options);
      });
  },

  note: passWords('note'),
  ask: passWords('ask'),

  status(cli, terminal) {
    cli
      .description('show where an issue stands, or the board of all of them')
      .argument('[issue]')
      .action((issue?: string) => (issue ? status(terminal, issue) : board(terminal)));
  },

  stop(cli, terminal) {
    cli.argument('<issue>').action(async (issue: string, options: Waiting) => {
      await (await loadChanges()).stop(terminal, issue, options);
    });
  },

  'force-stop'(cli, terminal) {
    cli.argument('<issue>').action(async (issue: string, { token }: { token?: string }) => {
      await (await loadChanges()).forceStop(terminal, issue, token);
    });
  },

  reset(cli, terminal) {
    cli.argument('<issue>').action(async (issue: string, options: ResetOptions) => {
      await (await loadChanges()).reset(terminal, issue, options);
    });
  },

  retract(cli, terminal) {
    cli
      .argument('<issue>')
      .argument('[decision]', 'its label, unless the first argument is a whole id')
      .action(async (first: string, label: string | undefined) => {
        const parts = splitDecisionId(label === undefined ? first : `${first}/${label}`);
        if (!parts) return cli.error('name the decision, such as S#42/3');

        const command = { verb: 'retract', decision: parts.label } as const;
        await (await loadChanges()).respond(terminal, parts.issue, command);
      });
  },
};

function passWords(verb: 'note' | 'ask') {
  return (cli: CliCommand, terminal: Terminal) => {
    declareArguments(cli, verb).action(async (issue: string, given: string[], options: Waiting) => {
      const words = { text: given.join(' '), onlyAsks: verb === 'ask' };
      await (await loadChanges()).note(terminal, issue, words, options);
    });
  };
}
