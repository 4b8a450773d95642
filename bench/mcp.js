import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import ncc from '@vercel/ncc';
import { scratchFolder, scratchRepository, writeFiles } from '../test/support/scratch.js';
import { SHIPPER } from '../test/support/shipper.js';
import { ENVIRONMENT, medians, nodeStart, TIMES_NODE } from './timing.js';

const HELLO = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'bench', version: '0' },
};

export async function mcpStart() {
  const cwd = scratchRepository({ '.shipper/settings.json': { mirror: false } });
  const emptyServer = await bundledEmptyServer();

  const { node, empty, shipper } = await medians({
    node: nodeStart,
    empty: () => timeToTools([emptyServer], cwd),
    shipper: () => timeToTools([SHIPPER, 'mcp'], cwd),
  });

  const what = '`shipper mcp`, from start to `tools/list`';
  return [
    { what, value: shipper / empty, atMost: 1.25, unit: '× an empty server' },
    { what, value: shipper / node, atMost: 6.5, unit: TIMES_NODE },
  ];
}

async function bundledEmptyServer() {
  const options = { cache: false, minify: true, quiet: true, target: 'es2022' };
  const { code } = await ncc(join(import.meta.dirname, 'empty-server.js'), options);
  const folder = scratchFolder();

  writeFiles(folder, { 'server.mjs': code });
  return join(folder, 'server.mjs');
}

/** It speaks the protocol by hand, so that no client's own work is in the time. */
async function timeToTools(args, cwd) {
  const start = performance.now();
  const server = spawn(process.execPath, args, { cwd, env: ENVIRONMENT });
  const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  send({ id: 1, method: 'initialize', params: HELLO });
  await replies.next();
  send({ method: 'notifications/initialized' });
  send({ id: 2, method: 'tools/list' });

  const { value } = await replies.next();
  const elapsed = performance.now() - start;
  if (!JSON.parse(value).result.tools) throw new Error(`That is no list of tools: ${value}`);

  server.stdin.end();
  await once(server, 'exit');
  return elapsed;
}
