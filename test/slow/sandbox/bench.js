// The work phase with the real bubblewrap, on a machine of the test's own making.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { delimiter, join, resolve } from 'node:path';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { ACCEPT, workBench } from '../../support/work-bench.js';

const TOOLS = ['.tools/conda/bin', '.tools/agents/node_modules/.bin'].map((path) => resolve(path));

export const PATH = [process.env.PATH, ...TOOLS].join(delimiter);

/** A shell command that reports `accept`. */
export const REPORT = `echo '${JSON.stringify(ACCEPT)}'`;

/** `agent` is a shell script, which finds its input in `$INPUT`. */
export function sandboxBench({ agent = REPORT, env, settings, job, ...options }) {
  const folder = scratchFolder();
  writeFiles(folder, { agent: `#!/bin/sh\nINPUT=$(cat)\n${agent}\n` });
  const commands = { default: { run: [join(folder, 'agent')] } };

  return workBench({
    ...options,
    settings: { sandbox: true, maxAttempts: 1, commands, ...settings },
    job: { env: { PATH, HOME: scratchFolder(), ...env }, ...job },
  });
}

/** A server on loopback, which lasts as long as the test file's process lets it. */
export async function startServer(respond = (_, response) => response.end('served')) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    response.setHeader('connection', 'close');
    respond(request, response);
  });

  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, requests, host: `127.0.0.1:${server.address().port}` };
}
