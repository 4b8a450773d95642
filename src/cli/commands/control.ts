import { Option, type Command } from 'commander';
import { splitDecisionId } from '../../core/reference.js';
import { STAGES } from '../../core/stages.js';
import type { ResetOptions } from '../control.js';
import type { Waiting } from '../follow.js';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';
import { waits } from './work.js';

export function registerControl(program: Command, terminal: Terminal): void {
  const onIssue = (verb: string, description: string) =>
    program.command(verb).description(description).argument('<issue>');

  onIssue('pause', 'let the current step finish, and start no other').action(
    async (issue: string) => {
      await (await loadChanges()).respond(terminal, issue, { verb: 'pause' });
    },
  );

  waits(onIssue('resume', 'end a pause')).action(async (issue: string, options: Waiting) => {
    await (await loadChanges()).runAndFollow(terminal, issue, { verb: 'resume' }, options);
  });

  waits(onIssue('stop', 'ask the worker to end, and keep its work')).action(
    async (issue: string, options: Waiting) => {
      await (await loadChanges()).stop(terminal, issue, options);
    },
  );

  onIssue('force-stop', 'show what would be killed; with the token, kill it')
    .option('--token <token>', 'the token from a preview of this worker')
    .addHelpText('after', examples('force-stop 42', 'force-stop 42 --token <token>'))
    .action(async (issue: string, { token }: { token?: string }) => {
      await (await loadChanges()).forceStop(terminal, issue, token);
    });

  onIssue('unlock', 'settle a worker that has ended')
    .option('--abandon', 'give up on a worker that cannot be checked', false)
    .action(async (issue: string, { abandon }: { abandon: boolean }) => {
      await (await loadChanges()).respond(terminal, issue, { verb: 'unlock', abandon });
    });

  onIssue('reset', 'go back to a stage; the same stage clears a failure')
    .addOption(new Option('--to <stage>', 'the stage').choices(STAGES).makeOptionMandatory())
    .option('--yes', 'do it without asking')
    .option('--dry-run', 'show what it would do')
    .addHelpText(
      'after',
      examples('reset 42 --to planned --dry-run', 'reset 42 --to planned --yes'),
    )
    .action(async (issue: string, options: ResetOptions) => {
      await (await loadChanges()).reset(terminal, issue, options);
    });

  onIssue('close', 'in local mode, stop its work and close the issue').action(
    async (issue: string) => {
      await (await loadChanges()).close(terminal, issue, 'close');
    },
  );

  onIssue('reopen', 'in local mode, open it again at the stage that it had').action(
    async (issue: string) => {
      await (await loadChanges()).close(terminal, issue, 'reopen');
    },
  );

  onIssue('retract', 'take a decision out of what later workers are told')
    .argument('[decision]', 'its label, unless the first argument is a whole id')
    .addHelpText('after', examples('retract S#42/3', 'retract 42 n1'))
    .action(async (first: string, label: string | undefined, _: unknown, retract: Command) => {
      const parts = splitDecisionId(label === undefined ? first : `${first}/${label}`);
      if (!parts) return retract.error('name the decision, such as S#42/3');

      const command = { verb: 'retract', decision: parts.label } as const;
      await (await loadChanges()).respond(terminal, parts.issue, command);
    });
}
