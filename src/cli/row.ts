// The commands that have a row in `core/commands/commands.ts`: how the CLI declares, reads and runs them.

import { Argument as CliArgument, Option, type Command as CliCommand } from 'commander';
import type { Argument } from '../core/commands/command-row.js';
import {
  argumentsOf,
  type Command,
  commandOf,
  type CommandVerb,
  rowOf,
  type Verb,
} from '../core/commands/commands.js';
import { STAGES } from '../core/pipeline/stages.js';
import type { IssueRecord } from '../core/record/record.js';
import type { CommandResult } from '../operations/record/apply-command.js';
import { viewOf } from '../text/view.js';
import type { Waiting } from './follow.js';
import { examples } from './help.js';
import { loadChanges } from './load.js';
import type { Terminal } from './terminal.js';

/** All but its arguments and its action, which a file in `commands/` may give it. */
export function declareRow(cli: CliCommand, verb: Verb): void {
  const row = rowOf(verb);
  cli.description(row.help);

  if (row.waits) {
    cli
      .option('--wait', 'wait until the work ends or asks (the default with the local runner)')
      .option('--no-wait', 'return once the request is stored');
  }
  for (const argument of argumentsOf(verb).filter(({ option }) => option)) {
    cli.addOption(optionFor(argument));
  }
  if (row.confirms) cli.option('--yes', 'do it without asking');
  if (row.examples) cli.addHelpText('after', examples(...row.examples));
}

/** The issue, and then the arguments that need no option's name. */
export function declareArguments(cli: CliCommand, verb: Verb): CliCommand {
  cli.argument('<issue>');

  for (const { key, kind, help, required, option } of positionalOf(verb)) {
    const name = kind === 'words' ? `${key}...` : key;
    const argument = new CliArgument(required && !option ? `<${name}>` : `[${name}]`, help);

    cli.addArgument(kind === 'stage' ? argument.choices(STAGES) : argument);
  }
  return cli;
}

/** The command that has been parsed. */
export function commandIn<V extends CommandVerb>(cli: CliCommand, verb: V): Command<V> {
  const [, ...rest] = cli.args;
  const positional = positionalOf(verb).map(({ key }) => key);

  const command = commandOf(verb, (argument): unknown => {
    const { key, kind, option, required } = argument;
    const from = positional.includes(key) ? rest.slice(positional.indexOf(key)) : [];

    const bare = kind === 'words' ? from.join(' ') || undefined : from[0];
    const named: unknown = option && cli.getOptionValue(optionFor(argument).attributeName());

    if (bare && named && bare !== named) cli.error(`give the ${key} only once`);
    if (required && (bare ?? named) === undefined) cli.error(`missing required argument '${key}'`);
    return bare ?? named;
  });

  // It has the verb that it was made from.
  return command as Command<V>;
}

/** Runs the command that has been parsed, and shows its result. */
export async function runRow(terminal: Terminal, cli: CliCommand, verb: CommandVerb) {
  const [issue = ''] = cli.args;
  const command = commandIn(cli, verb);
  if (!rowOf(verb).waits) return respond(terminal, issue, command);

  const { finish } = await loadChanges();
  const { clone, record, result } = await runOn(terminal, issue, command);

  if (result.rerunsCi) {
    // No step has run, so the last one's result would mislead.
    showResponse(terminal, record, result);
  } else {
    const response = result.isNews ? result.text : undefined;
    await finish(terminal, clone, record, { ...cli.opts<Waiting>(), response });
  }
}

/** A command whose response says it all. */
export async function respond(
  terminal: Terminal,
  reference: string,
  command: Command,
): Promise<void> {
  const { record, result } = await runOn(terminal, reference, command);
  showResponse(terminal, record, result);
}

function showResponse(terminal: Terminal, record: IssueRecord, { text, effects }: CommandResult) {
  terminal.result({ ...viewOf(record), response: terminal.spelled(text), effects }, text);
}

export async function runOn(terminal: Terminal, reference: string, command: Command) {
  const { runCommand } = await loadChanges();
  const { clone, id } = await terminal.openIssue(reference);

  return { clone, ...(await runCommand(clone, id, { command, by: await clone.actor('cli') })) };
}

/** As in a comment, the first one needs no name, unless other words there would be a note. */
function positionalOf(verb: Verb) {
  const mayBeBare = rowOf(verb).otherWords !== 'note';

  return argumentsOf(verb).filter(
    ({ option, kind }, index) => !option || (mayBeBare && index === 0 && kind !== 'flag'),
  );
}

function optionFor({ kind, option: name = '', help }: Argument): Option {
  const option = new Option(kind === 'flag' ? `--${name}` : `--${name} <${kind}>`, help);
  return kind === 'stage' ? option.choices(STAGES) : option;
}
