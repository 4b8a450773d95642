// A row's arguments as the CLI declares and reads them.

import { Option, type Command as CliCommand } from 'commander';
import type { Argument } from '../../core/command-row.js';
import { argumentsOf, commandOf, rowOf, type CommandVerb, type Verb } from '../../core/commands.js';
import { STAGES } from '../../core/stages.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function declareOptions(cli: CliCommand, verb: Verb): void {
  const { waits, confirms } = rowOf(verb);

  if (waits) {
    cli
      .option('--wait', 'wait until the work ends or asks (the default with the local runner)')
      .option('--no-wait', 'return once the request is stored');
  }
  for (const argument of argumentsOf(verb).filter(({ option }) => option)) {
    cli.addOption(optionFor(argument));
  }
  if (confirms) cli.option('--yes', 'do it without asking');
}

/** The issue, and then the arguments that are no options. */
export function declareArguments(cli: CliCommand, verb: Verb): CliCommand {
  cli.argument('<issue>');

  for (const { key, kind, help, required } of positionalOf(verb)) {
    const name = kind === 'words' ? `${key}...` : key;
    cli.argument(required ? `<${name}>` : `[${name}]`, help);
  }
  return cli;
}

/** Runs the command that has been parsed, and shows its result. */
export async function runRow(terminal: Terminal, cli: CliCommand, verb: CommandVerb) {
  const [issue = '', ...rest] = cli.args;
  const positional = positionalOf(verb).map(({ key }) => key);

  const command = commandOf(verb, (argument): unknown => {
    if (argument.option) return cli.getOptionValue(optionFor(argument).attributeName());

    const from = rest.slice(positional.indexOf(argument.key));
    return argument.kind === 'words' ? from.join(' ') || undefined : from[0];
  });

  const { respond, runAndFollow } = await loadChanges();

  if (rowOf(verb).waits) await runAndFollow(terminal, issue, command, cli.opts<Waiting>());
  else await respond(terminal, issue, command);
}

function positionalOf(verb: Verb) {
  return argumentsOf(verb).filter(({ option }) => !option);
}

function optionFor({ kind, option: name = '', help, required }: Argument): Option {
  const option = new Option(kind === 'flag' ? `--${name}` : `--${name} <${kind}>`, help);

  if (kind === 'stage') option.choices(STAGES);
  return option.makeOptionMandatory(required ?? false);
}
