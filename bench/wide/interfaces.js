// The four ways to give Shipper a command. Each starts its process, and waits for that to end.

import { createHmac, randomUUID } from 'node:crypto';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { scratchFolder, until } from '../../test/support/scratch.js';
import { cleanEnvironment, cliIn, SHIPPER } from '../../test/support/shipper.js';

const SECRET = 'a secret for signing webhooks';
const WRITE = ['actions', 'contents', 'issues', 'pull_requests'].map((name) => [name, 'write']);
const PERMISSIONS = { ...Object.fromEntries(WRITE), checks: 'read', variables: 'read' };

/** An answer waits for the worker, and none comes. */
const ANSWER_SECONDS = '10';

export async function interfacesOf({ actions, github, meter }) {
  const cwd = await github.clone();
  const shipper = cliIn(cwd, {
    ...github.env(github.token({ login: 'maintainer' })),
    ...meter.env,
  });
  const app = github.installApp({ slug: 'shipper', permissions: PERMISSIONS });

  async function cli(args) {
    const { exitCode, stderr } = await shipper(...args);
    if (exitCode !== 0) throw new Error(`shipper ${args[0]} failed: ${stderr}`);
  }

  /** A run that another interface began has to be taken over by a `first` call. */
  async function mcp([name, input, first]) {
    const env = { ...shipper.env, SHIPPER_MCP_WAIT_SECONDS: first ? ANSWER_SECONDS : '' };
    const server = { command: process.execPath, args: [SHIPPER, 'mcp'], cwd, env };
    const client = new Client({ name: 'bench', version: '0' });

    await client.connect(new StdioClientTransport(server));
    if (first) await client.callTool(first);
    const { isError, content } = await client.callTool({ name, arguments: input });
    await client.close();

    if (isError) throw new Error(`${name} failed: ${content[0].text}`);
  }

  async function bot([on, words]) {
    const env = cleanEnvironment({
      ...{ GITHUB_API_URL: github.apiUrl, GITHUB_SERVER_URL: github.serverUrl },
      ...{ APP_ID: String(app.appId), PRIVATE_KEY: app.privateKey, WEBHOOK_SECRET: SECRET },
      ...meter.env,
    });
    const options = { cwd: scratchFolder(), env, extendEnv: false, reject: false, all: true };
    const server = execa(process.execPath, [SHIPPER, 'bot', '--port', '0'], options);

    let output = '';
    server.all.on('data', (chunk) => (output += chunk));

    try {
      const url = await until(() => /Listening on (\S+)/.exec(output)?.[1]);
      await deliver(url, github.payloads.issueComment(github.comment(on, words)));

      const line = await until(() => /^acme\/.*/m.exec(output)?.[0]);
      if (!line.includes('caught up')) throw new Error(`The bot said: ${line}`);
    } finally {
      server.kill();
      await server;
    }
  }

  const comment = ([on, words]) => claim(actions.comment(on, words));
  const event = ([, name, payload]) => claim(actions.trigger(name, payload));

  async function claim(run) {
    const { conclusion, log } = await run.job('claim');

    if (conclusion !== 'success') throw new Error(`The claim job failed:\n${log}`);
    return run;
  }

  // A clone that is in use has fetched the records before.
  await cli(['status']);
  return { cli, mcp, bot, comment, event };
}

function deliver(url, payload) {
  const body = JSON.stringify(payload);
  const headers = {
    'content-type': 'application/json',
    'x-github-event': 'issue_comment',
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`,
  };
  return fetch(url, { method: 'POST', headers, body });
}
