// What the real CLIs cannot be made to do on demand. test/slow/agents/ runs the real ones.

import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AGENTS } from '../../../src/agents/registry.js';
import { createAgent } from '../../../src/worker/agents/create-agent.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { supervise } from '../process/supervision.js';
import { turnWith } from './turn.js';

const KEYS = { ANTHROPIC_API_KEY: 'for-claude', OPENAI_API_KEY: 'for-codex' };
const REPORTING = {
  claude: [{ type: 'result', subtype: 'success', is_error: false, structured_output: { a: 1 } }],
  codex: [
    { type: 'item.completed', item: { type: 'agent_message', text: '{"a":1,"b":null}' } },
    { type: 'item.completed', item: { type: 'error', message: 'Only a warning' } },
    { type: 'turn.completed', usage: { input_tokens: 1, output_tokens: 1 } },
  ],
};

const printing = (events) => events.map((event) => `echo '${JSON.stringify(event)}'`).join('\n');

/** `programs` are shell scripts by name, and the only programs that the agent can find. */
async function takeTurn(agent, programs, host = {}, choice = {}) {
  const bin = scratchFolder();
  for (const [name, script] of Object.entries(programs)) {
    writeFiles(bin, { [name]: `#!/bin/sh\n${script}\n` });
  }

  const env = { PATH: bin + delimiter + process.env.PATH, HOME: scratchFolder() };
  const turn = turnWith({ supervision: supervise({ env }) });
  const made = createAgent(
    { agent, ...choice },
    { ...host, env: { PATH: bin, ...KEYS, ...host.env } },
  );

  return { ...(await made.takeTurn(turn)), log: turn.supervision.log.text };
}

describe.each([
  { agent: 'claude', own: 'ANTHROPIC_API_KEY', other: 'OPENAI_API_KEY' },
  { agent: 'codex', own: 'OPENAI_API_KEY', other: 'ANTHROPIC_API_KEY' },
])('$agent', ({ agent, own, other }) => {
  test('exit 0 with no result is a failure', async () => {
    const { end } = await takeTurn(agent, { [agent]: 'echo Something odd >&2' });

    expect(end).toMatchObject({
      cause: 'agent_crashed',
      message: expect.stringMatching(/no result[^]*Something odd/),
    });
  });

  test('it gets its own credentials, and nothing that is empty or from a calling session', async () => {
    const env = { CLAUDE_CODE_OAUTH_TOKEN: '', CLAUDE_CODE_SSE_PORT: '1', CODEX_THREAD_ID: '1' };
    const { log } = await takeTurn(agent, { [agent]: 'env' }, { env });

    expect(log).toContain(`${own}=for-${agent}`);
    expect([other, ...Object.keys(env)].filter((name) => log.includes(name))).toEqual([]);
  });

  test("on a person's machine a missing CLI is named, and not installed", async () => {
    const { end } = await takeTurn(agent, {});

    expect(end).toMatchObject({
      cause: 'agent_unstartable',
      message: expect.stringContaining('npm install'),
    });
  });

  test('on a runner a missing key is found before anything is installed', async () => {
    const host = { installDir: scratchFolder(), env: { [own]: '' } };
    const { end, log } = await takeTurn(agent, { npm: 'exit 1' }, host);

    expect(end).toMatchObject({
      cause: 'authentication',
      retry: false,
      message: expect.stringContaining(own),
    });
    expect(log).toBe('');
  });

  test('on a runner the version that the slow tests use is installed, once', async () => {
    const source = scratchFolder();
    const { npmPackage, installScript = 'unused' } = AGENTS[agent].cli;
    writeFiles(source, {
      [`bin/${agent}`]: `#!/bin/sh\n${printing(REPORTING[agent])}`,
      [`lib/node_modules/${npmPackage}/${installScript}`]: '',
    });
    const host = { installDir: scratchFolder() };

    const first = await takeTurn(agent, { npm: `cp -R ${source}/* .` }, host);
    const second = await takeTurn(agent, { npm: 'exit 1' }, host);

    expect([first.end, second.end]).toEqual(Array(2).fill({ kind: 'finished', report: { a: 1 } }));
    const [, pinned] = /Installing (\S+)/.exec(first.log);
    expect(readFileSync(join('scripts', 'install-tools.sh'), 'utf8')).toContain(pinned);
  });

  test.each([
    ['stalls', 'sleep 300', 50, 'limit of 0.05 seconds'],
    ['fails', 'echo No registry >&2; exit 1', undefined, 'No registry'],
  ])('an installer that %s says so', async (_, npm, installTimeoutMs, words) => {
    const { end } = await takeTurn(
      agent,
      { npm },
      { installDir: scratchFolder(), installTimeoutMs },
    );

    expect(end).toMatchObject({ cause: 'install_failed', message: expect.stringContaining(words) });
  });
});

test('a result that says success and is an error is a failure', async () => {
  const result = { ...REPORTING.claude[0], is_error: true, result: 'It went wrong' };
  const { end } = await takeTurn('claude', { claude: printing([result]) });

  expect(end).toMatchObject({ kind: 'failed', message: expect.stringContaining('It went wrong') });
});

test.each([
  ['no key', {}],
  ['only the key of its own service', { OPENCODE_API_KEY: 'for-opencode' }],
])('OpenCode with no model and %s is not started', async (_, keys) => {
  const env = { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '', ...keys };
  const { end, log } = await takeTurn('opencode', { opencode: 'echo Started >&2' }, { env });

  expect(end).toMatchObject({
    cause: 'invalid_settings',
    message: expect.stringMatching(/free models.*"model": "anthropic/),
  });
  expect(log).toBe('');
});

test.each(['claude', 'codex'])(
  "%s has no MCP server's secret in its command line",
  async (agent) => {
    const mcpServers = {
      far: { url: 'https://docs.example.com/mcp', headers: { Authorization: 'Bearer hush-1' } },
      near: { command: 'server', args: ['--token', 'hush-2'], env: { TOKEN: 'hush-3' } },
    };
    const { log } = await takeTurn(agent, { [agent]: 'echo "$@" >&2' }, {}, { mcpServers });

    expect(log).toMatch(/mcp.servers/);
    expect(log).not.toContain('hush');
  },
);
