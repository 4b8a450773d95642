// An MCP server on stdio with one tool. Its arguments are the tool's name, and a file that it creates.

import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [name, file] = process.argv.slice(2);
writeFileSync(file, process.env.GREETING ?? '');

const RESULTS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name, version: '1.0.0' },
  }),
  'tools/list': () => ({ tools: [{ name, description: name, inputSchema: { type: 'object' } }] }),
  'tools/call': () => ({ content: [{ type: 'text', text: `Reply of ${name}` }] }),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const reply = RESULTS[method]
    ? { result: RESULTS[method](params) }
    : { error: { code: -32601, message: 'No such method.' } };

  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
