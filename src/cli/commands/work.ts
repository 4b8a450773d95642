import type { Command } from 'commander';
import type { AnswerOptions } from '../answer.js';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';
import type { Waiting } from '../follow.js';

const STARTS = {
  groom: 'read the code, ask what must be asked, and write a specification',
  advance: 'run the next step',
  merge: 'merge the reviewed commit once its CI has passed',
} as const;

/** Gives a verb the options that say whether it waits for the work that it starts. */
export function waits(command: Command): Command {
  return command
    .option('--wait', 'wait until the work ends or asks (the default with the local runner)')
    .option('--no-wait', 'return once the request is stored');
}

export function registerWork(program: Command, terminal: Terminal): void {
  program
    .command('new')
    .description('create an issue')
    .argument('<title>')
    .option('--body <text>', 'its description', '')
    .addHelpText('after', examples('new "Export tasks" --body "People want a backup."'))
    .action(async (title: string, { body }: { body: string }) => {
      await (await loadChanges()).create(terminal, { title, body });
    });

  const starts = (verb: keyof typeof STARTS) =>
    waits(program.command(verb).description(STARTS[verb]).argument('<issue>'))
      .addHelpText('after', examples(`${verb} 42`))
      .action(async (issue: string, options: Waiting) => {
        await (await loadChanges()).runAndFollow(terminal, issue, { verb }, options);
      });

  starts('groom');
  starts('advance');

  waits(program.command('ship'))
    .description('run steps until the issue is ready, asks or fails')
    .argument('[issue]')
    .option('--auto', "ship all of Shipper's issues: by priority, then furthest along, then oldest")
    .addHelpText('after', examples('ship 42', 'ship --auto'))
    .action(
      async (issue: string | undefined, options: Waiting & { auto?: true }, ship: Command) => {
        if (!issue === !options.auto) ship.error('give either an issue or --auto');

        if (issue)
          {await (await loadChanges()).runAndFollow(terminal, issue, { verb: 'ship' }, options);}
        else await (await loadChanges()).shipAll(terminal, options);
      },
    );

  starts('merge');

  waits(program.command('answer'))
    .description('answer the open questions: in words, from a file, or by picking on a terminal')
    .argument('<issue>')
    .argument('[words...]', 'a reply, as you would write it in a comment')
    .option('--reply-file <file>', 'read the reply from this file, or with - from stdin')
    .option('--dry-run', 'show how the reply is read, and change nothing')
    .addHelpText('after', examples('answer 42', 'answer 42 "1. B 2. A"', 'answer 42 recommended'))
    .action(async (issue: string, words: string[], options: AnswerOptions, answer: Command) => {
      const sources = [words.length > 0, options.replyFile !== undefined].filter(Boolean).length;
      if (sources === 2) answer.error('give either words or --reply-file');
      if (sources === 0 && (!terminal.interactive || options.dryRun)) {
        answer.error('give the reply as words, such as "1. B", or with --reply-file');
      }

      await (await loadChanges()).answer(terminal, issue, words, options);
    });

  waits(program.command('note'))
    .alias('ask')
    .description('pass your words to the worker: steer it, ask back, or change your mind')
    .argument('<issue>')
    .argument('<words...>')
    .addHelpText('after', examples('note 42 "Does CSV need a new dependency?"'))
    .action(async (issue: string, words: string[], options: Waiting) => {
      await (await loadChanges()).note(terminal, issue, words.join(' '), options);
    });
}
