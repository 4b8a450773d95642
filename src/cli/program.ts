import { Command, CommanderError } from 'commander';
import { messageOf, Refusal } from '../core/refusal.js';
import { versionIn } from '../operations/wiring/version.js';
import { hasCode } from '../worker/error-code.js';
import { addCommands } from './commands.js';
import { examples } from './help.js';
import { Terminal } from './terminal.js';

export function buildProgram(terminal: Terminal): Command {
  const program = new Command('shipper')
    .description('Takes an issue to a merged pull request with a coding agent.')
    .option('--json', 'print the result as JSON, and never prompt')
    .version(versionIn(terminal.root))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .addHelpText(
      'after',
      examples('demo', 'init', 'groom 42', 'answer 42 "1. B"', 'ship 42', 'inbox') +
        '\n\nAn issue is 42, S#42, #42, gh:42 or its URL.' +
        '\nExit status: 0 done or waiting, 1 refused or failed, 2 wrong usage.',
    );

  addCommands(program, terminal);
  return program.helpCommand(true);
}

export async function runProgram(root: string, args: string[]): Promise<void> {
  const terminal = new Terminal(root);
  const program = buildProgram(terminal);

  // Known before parsing, so that wrong usage is reported as JSON too.
  terminal.json = args
    .slice(0, args.includes('--') ? args.indexOf('--') : undefined)
    .includes('--json');

  // The reader has gone, as when the output is piped to `head`.
  process.stdout.on('error', (error) => {
    if (hasCode(error, 'EPIPE')) process.exit();

    console.error(`error: The output could not be written: ${messageOf(error)}`);
    process.exit(1);
  });

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) reportUsage(terminal, error);
    else terminal.fail(error instanceof Refusal ? error.code : 'internal', messageOf(error));
  }
}

function reportUsage(terminal: Terminal, { code, exitCode, message }: CommanderError): void {
  if (exitCode === 0) return;

  const cause = code === 'commander.help' ? 'a command is needed' : message.replace(/^error: /, '');
  terminal.fail('usage', `${cause}\nSee \`shipper --help\`.`);
}
