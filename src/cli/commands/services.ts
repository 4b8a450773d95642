import { InvalidArgumentError, Option, type Command } from 'commander';
import { CLI_NAMES } from '../../agents/registry.js';
import type { DemoAgent } from '../demo.js';
import { examples } from '../help.js';
import { loadBot, loadChanges } from '../load.js';
import { serveMcp } from '../serve-mcp.js';
import type { Terminal } from '../terminal.js';

export function registerServices(program: Command, terminal: Terminal): void {
  const { root, env } = terminal;

  program
    .command('demo')
    .description('take a sample issue to a merge in a scratch repository')
    .addOption(
      new Option('--agent <agent>', 'your own agent, in place of the scripted one')
        .choices(['scripted', ...CLI_NAMES])
        .default('scripted'),
    )
    .addHelpText('after', examples('demo', 'demo --agent claude'))
    .action(async ({ agent }: { agent: DemoAgent }) => {
      await (await loadChanges()).demo(terminal, agent);
    });

  program
    .command('mcp')
    .description('serve the same operations to an agent, over MCP on stdio')
    .action(async () => {
      await serveMcp(root);
    });

  program
    .command('bot')
    .description('host the GitHub App, which replies without waiting for a runner')
    .addOption(new Option('--port <port>', 'the port').env('PORT').default(3000).argParser(portOf))
    .addOption(
      new Option('--host <host>', 'the address to listen on').env('HOST').default('127.0.0.1'),
    )
    .action(async ({ port, host }: { port: number; host: string }) => {
      await (await loadBot()).serveBot({ env, port, host });
    });
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}
