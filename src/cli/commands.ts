// Every command of the CLI, under its heading in `shipper --help`.

import type { Command } from 'commander';
import type { CommandRow } from '../core/commands/command-row.js';
import { isCommandVerb, isVerb, rowOf, verbsOn } from '../core/commands/commands.js';
import { defineAnswer } from './commands/answer.js';
import { defineBot } from './commands/bot.js';
import { defineCheckout } from './commands/checkout.js';
import { defineDecisions } from './commands/decisions.js';
import { defineDemo } from './commands/demo.js';
import { defineDoctor } from './commands/doctor.js';
import { defineForceStop } from './commands/force-stop.js';
import { defineInbox } from './commands/inbox.js';
import { defineInit } from './commands/init.js';
import { defineIssue } from './commands/issue.js';
import { defineLogs } from './commands/logs.js';
import { defineMcp } from './commands/mcp.js';
import { defineNew } from './commands/new.js';
import { defineAsk, defineNote } from './commands/note.js';
import { defineReopen } from './commands/reopen.js';
import { defineReport } from './commands/report.js';
import { defineReset } from './commands/reset.js';
import { defineRetract } from './commands/retract.js';
import { defineShip } from './commands/ship.js';
import { defineShow } from './commands/show.js';
import { defineStatus } from './commands/status.js';
import { defineStop } from './commands/stop.js';
import { defineSweep } from './commands/sweep.js';
import { defineUninstall } from './commands/uninstall.js';
import { defineVerify } from './commands/verify.js';
import { declareArguments, declareRow, runRow } from './row.js';
import type { Terminal } from './terminal.js';

/** A row of `core/commands/commands.ts` needs an entry only if it does more here than run its command. */
const DEFINITIONS: Partial<Record<string, (cli: Command, terminal: Terminal) => void>> = {
  answer: defineAnswer,
  ask: defineAsk,
  bot: defineBot,
  checkout: defineCheckout,
  close: defineStop,
  decisions: defineDecisions,
  demo: defineDemo,
  doctor: defineDoctor,
  'force-stop': defineForceStop,
  inbox: defineInbox,
  init: defineInit,
  issue: defineIssue,
  logs: defineLogs,
  mcp: defineMcp,
  new: defineNew,
  note: defineNote,
  reopen: defineReopen,
  report: defineReport,
  reset: defineReset,
  retract: defineRetract,
  ship: defineShip,
  show: defineShow,
  status: defineStatus,
  stop: defineStop,
  sweep: defineSweep,
  uninstall: defineUninstall,
  verify: defineVerify,
};

export function addCommands(program: Command, terminal: Terminal): void {
  const headings = {
    'Work:': ['new', ...rowsIn('work'), 'checkout'],
    'Look:': [...rowsIn('look'), 'inbox', 'show', 'logs', 'report', 'decisions'],
    'Stop and go back:': [...rowsIn('control'), 'reopen'],
    'Repair:': ['issue', 'sweep'],
    'Set up:': ['init', 'doctor', 'uninstall'],
    'Other:': ['demo', 'mcp', 'bot'],
  };

  for (const [heading, names] of Object.entries(headings)) {
    program.commandsGroup(heading);
    for (const name of new Set(names)) define(program.command(name), terminal);
  }
}

function rowsIn(group: CommandRow['group']): string[] {
  return verbsOn('cli').filter((verb) => rowOf(verb).group === group);
}

function define(cli: Command, terminal: Terminal): void {
  const name = cli.name();
  if (isVerb(name)) declareRow(cli, name);

  const own = DEFINITIONS[name];
  if (own) {
    own(cli, terminal);
  } else if (isVerb(name) && isCommandVerb(name)) {
    declareArguments(cli, name).action(() => runRow(terminal, cli, name));
  }
}
