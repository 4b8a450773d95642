import type { Command } from 'commander';
import type { Command as IssueCommand } from '../../core/commands/commands.js';
import { Refusal } from '../../core/refusal.js';
import { confirm } from '../confirm.js';
import { commandIn, declareArguments, respond, runOn } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineReset(cli: Command, terminal: Terminal): void {
  declareArguments(cli, 'reset').action(async (issue: string) => {
    const command = commandIn(cli, 'reset');

    if (!command.dryRun && !cli.getOptionValue('yes')) await askFirst(terminal, issue, command);
    await respond(terminal, issue, command);
  });
}

async function askFirst(terminal: Terminal, reference: string, command: IssueCommand<'reset'>) {
  const { result } = await runOn(terminal, reference, { ...command, dryRun: true });
  const fix = `Nothing has changed. To reset it, run \`/shipper reset ${command.stage}\`.`;
  if (!terminal.interactive) throw new Refusal('unconfirmed', `${result.text}\n\n${fix}`);

  terminal.print(result.text);
  if (!(await confirm(terminal))) throw new Refusal('unconfirmed', fix);
}
