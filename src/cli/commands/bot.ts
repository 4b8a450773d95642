import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadBot } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineBot(cli: Command, { env }: Terminal): void {
  cli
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
