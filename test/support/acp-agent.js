// A small agent of the Agent Client Protocol, which follows the plan in the JSON file that it is given.
//
//   steps          what it does with each prompt: a list of lists of the keys of `STEPS`
//   capabilities   what it says it can do; with `loadSession` it keeps its sessions in its state folder
//   options        its session's configuration options
//   version, id    its version of the protocol, and the id of a new session
//
// It adds each request that it gets, and each answer to its own, to the file `<plan>.heard`.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { agent, ndJsonStream, RequestError } from '@agentclientprotocol/sdk';

const planFile = process.argv[2];
const plan = JSON.parse(readFileSync(planFile, 'utf8'));
const { steps = [], capabilities = {}, options = [], version = 1, id: sessionId = 'one' } = plan;

const kept = join(process.env.SHIPPER_STATE_DIR, 'kept');
const hear = (entry) => appendFileSync(`${planFile}.heard`, `${JSON.stringify(entry)}\n`);
const update = (client, fields) => client.notify('session/update', { sessionId, update: fields });
let servers;

const STEPS = {
  say: (text, client) =>
    update(client, { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } }),
  update: (fields, client) => update(client, fields),
  print: (line) => console.log(line),
  printLong: (start) =>
    new Promise((done) => process.stdout.write(`${start}${'x'.repeat(5e6)}\n`, done)),
  exit(status) {
    console.error('Out of memory');
    process.exit(status);
  },
  fail: ({ code, message }) => Promise.reject(new RequestError(code, message)),
  hang: () => new Promise(() => setInterval(() => {}, 1000)),

  async ask(toolCall, client) {
    const kinds = ['allow_always', 'allow_once', 'reject_always', 'reject_once'];
    const { outcome } = await client.request('session/request_permission', {
      sessionId,
      toolCall: { toolCallId: crypto.randomUUID(), ...toolCall },
      options: kinds.map((kind) => ({ kind, optionId: kind, name: kind })),
    });
    hear({ answer: outcome.optionId });
  },

  /** With the official client, which checks all that the server says. */
  async report(report) {
    const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
    const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
    const { command, args } = servers.at(-1);

    const mcp = new Client({ name: 'agent', version: '1' });
    await mcp.connect(new StdioClientTransport({ command, args }));
    hear({ instructions: mcp.getInstructions(), ...(await mcp.listTools()) });
    await mcp.callTool({ name: 'report', arguments: report });
    await mcp.close();
  },
};

const REQUESTS = {
  initialize: () => ({ protocolVersion: version, agentCapabilities: capabilities }),

  'session/new'({ mcpServers }) {
    servers = mcpServers;
    writeFileSync(kept, '');
    return { sessionId, configOptions: options };
  },

  async 'session/load'({ mcpServers }, client) {
    if (plan.loadError) await STEPS.fail(plan.loadError);
    if (!existsSync(kept)) throw RequestError.sessionNotFound(sessionId);

    servers = mcpServers;
    await STEPS.say('{"outcome": "fail", "message": "From an earlier turn."}', client);
    return {};
  },

  'session/resume'({ mcpServers }) {
    servers = mcpServers;
    return {};
  },

  'session/set_config_option'({ configId, value }) {
    const { options: offered } = options.find(({ id }) => id === configId);
    if (offered.some((option) => option.value === value)) return { configOptions: options };
    throw RequestError.invalidParams(undefined, 'no such value');
  },

  async 'session/prompt'(_, client) {
    for (const [name, value] of (steps.shift() ?? []).flatMap(Object.entries)) {
      await STEPS[name](value, client);
    }
    return {
      stopReason: plan.stopReason ?? 'end_turn',
      usage: { inputTokens: 7, outputTokens: 3 },
    };
  },
};

const app = agent({ name: 'scripted' });
for (const [method, answer] of Object.entries(REQUESTS)) {
  app.onRequest(method, ({ params, client }) => {
    hear({ method, ...params });
    return answer(params, client);
  });
}
app.connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
