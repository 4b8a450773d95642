// The CLI's commands that have a row in `core/commands.ts`.

import type { Command as CliCommand } from 'commander';
import type { CommandRow } from '../../core/command-row.js';
import { isCommandVerb, rowOf, verbsOn } from '../../core/commands.js';
import { examples } from '../help.js';
import type { Terminal } from '../terminal.js';
import { declareArguments, declareOptions, runRow } from './row.js';
import { SPECIAL_CASES } from './special-cases.js';

export function registerRows(program: CliCommand, terminal: Terminal, group: CommandRow['group']) {
  for (const verb of verbsOn('cli').filter((each) => rowOf(each).group === group)) {
    const row = rowOf(verb);
    const cli = program.command(verb).description(row.help);

    declareOptions(cli, verb);
    if (row.examples) cli.addHelpText('after', examples(...row.examples));

    const special = SPECIAL_CASES[verb];
    if (special) {
      special(cli, terminal);
    } else if (isCommandVerb(verb)) {
      declareArguments(cli, verb).action(() => runRow(terminal, cli, verb));
    }
  }
}
