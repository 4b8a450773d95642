// The official MCP client, connected to the built product.

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { scriptedAgent } from './agent.js';
import { plantRecord } from './plant-record.js';
import { git, scratchRepository, writeFiles } from './scratch.js';
import { cleanEnvironment, cliArguments, cliIn } from './shipper.js';

const clients = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

/**
 * `await bridge.call(tool, args)` gives `text`, `data` (the structured content), `isError`, and what
 * a client would parse from the text: `status`, `session`, `run` and `questions`.
 * With `onForm(params)` the client supports elicitation, and that gives its user's response.
 */
export async function startBridge(cwd, env = {}, { onForm } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: cliArguments(env, ['mcp']),
    cwd,
    env: cleanEnvironment(env),
  });
  const capabilities = onForm ? { elicitation: {} } : {};
  const client = new Client({ name: 'test', version: '1.0.0' }, { capabilities });
  if (onForm) client.setRequestHandler(ElicitRequestSchema, ({ params }) => onForm(params));

  const closed = new Promise((resolve) => (client.onclose = resolve));

  // Anything on stdout that is not the protocol ends up here.
  const problems = [];
  client.onerror = (error) => problems.push(error);

  clients.push(client);
  await client.connect(transport);

  async function call(name, args = {}, options = undefined) {
    return parsed(await client.callTool({ name, arguments: args }, undefined, options));
  }

  /** Calls a tool, and then waits as a client is told to. */
  async function finish(name, args) {
    let result = await call(name, args);
    while (result.status === 'running') result = await call('dsh_wait', { run_id: result.run });
    return result;
  }

  function kill() {
    process.kill(transport.pid, 'SIGKILL');
    return closed;
  }

  return { client, problems, call, finish, kill };
}

/** A repository in local mode, with a scripted agent and a bridge. */
export async function localBridge(turn, { settings, env, data, onForm } = {}) {
  const agent = scriptedAgent(turn, data);
  const folder = scratchRepository();
  const configure = (more) =>
    writeFiles(folder, {
      '.shipper/settings.json': { mirror: false, ...agent.settings, ...settings, ...more },
    });
  configure();

  const bridge = await startBridge(folder, env, { onForm });
  const record = (id) => JSON.parse(git(folder, 'show', `refs/shipper/issues/${id}:record.json`));

  async function newIssue(request = 'Add an export') {
    const created = await bridge.call('shipper_create_issue', { request });
    return Number(created.data.issue.slice('S#'.length));
  }

  return {
    ...bridge,
    folder,
    agent,
    configure,
    record,
    newIssue,
    shipper: cliIn(folder),
    turnsOf: (id) => agent.turns().filter(({ issue }) => issue.id === id),

    /** A new issue, and the result of grooming it. */
    async groomed(request) {
      const issue = await newIssue(request);
      return { issue, ...(await bridge.finish('shipper_groom', { issue })) };
    },

    /** For states that no command leads to, such as a record from another program. */
    editRecord(id, edit) {
      const edited = record(id);
      edit(edited);
      plantRecord(folder, id, JSON.stringify(edited));
    },
  };
}

function parsed({ content, structuredContent: data, isError }) {
  const [{ text }] = content;
  const line = (label) => new RegExp(`^${label}: (.+)$`, 'm').exec(text)?.[1];
  const [, questions] = text.split(/^Questions \(JSON\):$/m);

  return {
    text,
    data,
    isError,
    status: line('Status'),
    session: line('Session'),
    run: line('Run'),
    batch: line('Batch'),
    questions: questions && JSON.parse(questions),
  };
}
