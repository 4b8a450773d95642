// `shipper mcp`: the protocol on stdio. Operations load with the first call, and not before.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { Refusal } from '../core/refusal.js';
import { loadSettings } from '../settings/load.js';
import { versionIn } from '../operations/wiring/version.js';
import { INSTRUCTIONS } from '../text/mcp/descriptions.js';
import type { Bridge, ShowForm } from './call.js';
import { isToolName, listTools } from './tools.js';

/** A person may be away from their desk. */
const FORM_TIMEOUT_MS = 60 * 60_000;

/** Resolves once it is listening. The process ends when stdin does and no call is left. */
export async function serveMcp(bridge: Bridge): Promise<void> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- McpServer refuses bad arguments itself, and a refused answer must come back with its batch.
  const server = new Server(
    { name: 'shipper', version: versionIn(bridge.root) },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );

  // A change that has begun is finished even then; only the waiting ends.
  const disconnect = new AbortController();
  process.stdin.once('close', () => disconnect.abort());
  for (const output of [process.stdout, process.stderr]) {
    output.on('error', () => disconnect.abort());
  }

  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: listTools({ mirror: await isMirrored(bridge.cwd) }),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const { name, arguments: args = {} } = params;
    if (!isToolName(name)) throw new McpError(ErrorCode.InvalidParams, `No tool is named ${name}.`);

    const receivedAt = performance.now();
    const { callTool } = await import(/* webpackChunkName: 'changes' */ './call-tool.js');

    const signal = AbortSignal.any([extra.signal, disconnect.signal]);
    const showForm: ShowForm | undefined =
      server.getClientCapabilities()?.elicitation?.form &&
      ((form) => server.elicitInput(form, { signal, timeout: FORM_TIMEOUT_MS }));

    const request = { name, args, extra, receivedAt, showForm };
    return callTool(bridge, { ...request, disconnect: disconnect.signal });
  });

  server.onerror = (error) => console.error(`shipper mcp: ${error.message}`);
  await server.connect(new StdioServerTransport());
}

/** True unless the settings plainly say otherwise. Asking git would slow the start. */
async function isMirrored(folder: string): Promise<boolean> {
  if (!existsSync(join(folder, '.git'))) {
    return dirname(folder) === folder || isMirrored(dirname(folder));
  }

  try {
    return (await loadSettings(folder)).mirror;
  } catch (error) {
    // Each call says what is wrong with them.
    if (error instanceof Refusal) return true;
    throw error;
  }
}
