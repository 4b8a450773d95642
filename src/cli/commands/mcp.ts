import type { Command } from 'commander';
import { serveMcp } from '../serve-mcp.js';
import type { Terminal } from '../terminal.js';

export function defineMcp(cli: Command, terminal: Terminal): void {
  cli
    .description('serve the same operations to an agent, over MCP on stdio')
    .action(() => serveMcp(terminal.root));
}
