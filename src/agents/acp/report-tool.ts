// The protocol has no structured result. So the agent gets an MCP server with one tool, `report`,
// which writes to a file. It speaks on stdio, which every agent supports and the sandbox allows.

import { createReadStream, existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { MAX_LINE_CHARACTERS } from '../../core/ports/program.js';
import type { McpServer, Turn } from '../agent.js';
import { afterCompaction } from '../lasting.js';
import { parseJson } from '../parse-json.js';

/** Not `shipper`, which is what people call Shipper's own MCP bridge. */
export const REPORT_SERVER = 'shipper-worker';

const REPORT_FILE = 'report.json';

/** It is text, so that it needs no file of Shipper's in the sandbox and loads nothing but Node. */
const SOURCE = `
const { writeFileSync } = require('node:fs');
const { createInterface } = require('node:readline');
const { instructions, tool } = require('./report-tool.json');

const methods = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: '${REPORT_SERVER}', version: '1' },
    instructions,
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [tool] }),
  'tools/call': (params) => {
    writeFileSync(__dirname + '/${REPORT_FILE}', JSON.stringify(params.arguments ?? {}));
    return { content: [{ type: 'text', text: 'Shipper has your report. End your turn now.' }] };
  },
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;

  const reply = Object.hasOwn(methods, method)
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});
`;

/** Agents keep a server's instructions through compaction, so these say where the prompt is. */
export async function reportServer(turn: Turn, folder: string): Promise<McpServer> {
  const description = 'Gives Shipper your report. Call it once, as the last thing in each turn.';
  const tool = { name: 'report', description, inputSchema: turn.schema };
  const program = join(folder, 'report-tool.cjs');

  await writeFile(program, SOURCE);
  await writeFile(
    join(folder, 'report-tool.json'),
    JSON.stringify({ instructions: turn.promptFile && afterCompaction(turn.promptFile), tool }),
  );
  return { command: process.execPath, args: [program], env: {} };
}

/** An organisation's policy can turn MCP servers off, and some agents never start them. */
export function howToReport({ schema }: Turn, isFirstPrompt: boolean): string {
  const withTool = `Give your report by calling the tool \`report\` of the MCP server \`${REPORT_SERVER}\`.`;
  const withoutTool =
    'If you have no such tool, your last message must be the report alone, as JSON';

  return isFirstPrompt
    ? `${withTool} ${withoutTool} that fits this schema:\n\n${JSON.stringify(schema)}`
    : `${withTool} ${withoutTool}.`;
}

/** Unchecked, and undefined if there is none. */
export async function reportIn(folder: string, lastMessage: string): Promise<unknown> {
  const file = join(folder, REPORT_FILE);
  if (!existsSync(file)) {
    return parseJson(/^```(?:json)?\s*\n(.*)\n```\s*$/ms.exec(lastMessage)?.[1] ?? lastMessage);
  }

  // A report that was cut off is no longer JSON. As text, it is refused for its size.
  const json = await text(createReadStream(file, { end: MAX_LINE_CHARACTERS }));
  return parseJson(json) ?? json;
}
