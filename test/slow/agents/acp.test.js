// The adapter's own rules, against a small agent that is written with the protocol's SDK.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createAgent } from '../../../src/worker/agents/create-agent.js';
import { findTree } from '../../../src/worker/process/tree.js';
import { scratchFolder, until } from '../../support/scratch.js';
import { ACCEPT, workBench } from '../../support/work-bench.js';
import { turnWith } from '../../worker/agents/turn.js';

const AGENT = resolve('test/support/acp-agent.js');
const SAY_ACCEPT = { say: JSON.stringify(ACCEPT) };

function scripted(plan) {
  const file = join(scratchFolder(), 'plan.json');
  writeFileSync(file, JSON.stringify(plan));

  const heard = () =>
    readFileSync(`${file}.heard`, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const prompts = () => heard().flatMap(({ prompt }) => prompt?.[0].text ?? []);

  return { run: [process.execPath, AGENT, file], heard, prompts };
}

function start(plan, { choice, ...overrides } = {}) {
  const agent = scripted(plan);
  const turn = turnWith(overrides);
  const host = { env: {}, checkout: '.' };
  const done = createAgent({ agent: 'acp', run: agent.run, ...choice }, host).takeTurn(turn);

  return { ...agent, ...turn, done };
}

async function take(plan, options) {
  const started = start(plan, options);
  return { ...started, ...(await started.done), log: started.supervision.log.text };
}

const cost = (amount) => ({
  update: { sessionUpdate: 'usage_update', used: 1, size: 9, cost: { amount, currency: 'USD' } },
});

const select = (category, value) => ({
  ...{ type: 'select', id: `its-${category}`, name: category, category, currentValue: 'usual' },
  options: [{ value, name: value }],
});

test('takes the report from its tool, past junk, and logs what the agent does', async () => {
  const call = { toolCallId: 'a', title: 'Test', kind: 'execute', rawInput: { command: 'make' } };
  const content = [{ type: 'content', content: { type: 'text', text: '2 passed' } }];
  const steps = [
    ...[{ print: 'Welcome!' }, { print: '{"level":"info"}' }, { print: '[1]' }],
    { printLong: '{"jsonrpc":"2.0","method":"session/update","params":"' },
    ...[{ say: 'I will ' }, { say: 'test.' }, { update: { sessionUpdate: 'tool_call', ...call } }],
    {
      update: { sessionUpdate: 'tool_call_update', toolCallId: 'a', status: 'completed', content },
    },
    { report: ACCEPT },
    { fail: { code: 503, message: 'No last word.' } },
  ];
  const turn = await take({ steps: [steps] }, { promptFile: '/context/prompt.md' });

  expect(turn.end).toEqual({ kind: 'finished', report: ACCEPT });
  expect(turn.heard().at(-1)).toMatchObject({
    instructions: expect.stringContaining('read /context/prompt.md again'),
    tools: [{ name: 'report', inputSchema: turn.schema }],
  });
  expect(turn.log).toMatch(/^Welcome!\n{"level":"info"}\n\[1]\nAn update was too long to show.\n/);
  expect(turn.log).toContain('I will test.\n> execute make\n    2 passed\n');
  expect(readdirSync(turn.stateDir)).toEqual(['acp']);
});

test('resumes with only what is new, and counts only this turn', async () => {
  const capabilities = { loadSession: true };
  const fenced = { say: `Here it is:\n\`\`\`json\n${SAY_ACCEPT.say}\n\`\`\`\n` };

  const first = await take({ capabilities, steps: [[cost(2), fenced]] });
  expect(first.end.report).toEqual(ACCEPT);
  expect(first.usage).toEqual({ usd: 2, inputTokens: 7, outputTokens: 3 });
  expect(first.prompts()[0]).toContain(JSON.stringify(first.schema));

  const costs = [];
  const { stateDir } = first;
  const onUsage = ({ usd }) => costs.push(usd);
  const second = await take({ capabilities, steps: [[cost(5)]] }, { stateDir, onUsage });

  // What the agent replays of the first turn is no report.
  expect(second.end).toEqual({ kind: 'finished', report: undefined });
  expect(second.prompts()).toEqual([expect.stringMatching(/^The next prompt/)]);
  expect([second.usage.usd, ...costs]).toEqual([3, 3]);

  const loadError = { code: -32000, message: 'Sign in first.' };
  expect((await take({ capabilities, loadError }, { stateDir })).end).toMatchObject({
    cause: 'authentication',
    message: expect.stringMatching(/`agentEnv`.*Sign in first/),
  });

  rmSync(join(stateDir, 'acp/kept'));
  const lost = await take({ capabilities, steps: [[cost(1)]] }, { stateDir });
  expect(lost.log).toContain('could not be resumed, so a new one starts');
  expect(lost.prompts()).toEqual([expect.stringMatching(/^The whole prompt/)]);
  expect(lost.usage.usd).toBe(1);
});

test('resumes an agent that cannot load, names the context folder, and tells messages apart', async () => {
  const capabilities = { sessionCapabilities: { resume: {}, additionalDirectories: {} } };
  const message = (messageId, text) => ({
    update: { sessionUpdate: 'agent_message_chunk', messageId, content: { type: 'text', text } },
  });
  const plan = { capabilities, steps: [[message('a', 'All done.'), message('b', SAY_ACCEPT.say)]] };

  const { stateDir } = await take(plan);
  const { end, heard, prompts, contextDir } = await take(plan, { stateDir });

  expect(end).toEqual({ kind: 'finished', report: ACCEPT });
  expect(prompts()).toEqual([expect.stringContaining('The next prompt.')]);
  expect(heard()).toContainEqual(
    expect.objectContaining({ sessionId: 'one', additionalDirectories: [contextDir] }),
  );
});

test('has a bad report corrected, with the whole prompt if there is no `session/load`', async () => {
  const agent = scripted({ steps: [[{ say: '{"outcome": "done"}' }]] });
  const commands = { default: { agent: 'acp', run: agent.run } };
  const bench = await workBench({ settings: { commands, maxAttempts: 1 } });

  expect((await bench.work()).result).toMatchObject({ cause: 'invalid_report' });
  expect(agent.heard().map(({ method }) => method)).not.toContain('session/load');
  expect(agent.prompts()[1]).toMatch(/People want files[^]*Your report cannot be used/);
});

test('refuses a change in a step that reads, and has an agent that then stops go on', async () => {
  const asks = [{ ask: { kind: 'read' } }, { ask: { kind: 'edit', title: 'notes.txt' } }];
  const { end, heard, prompts, log } = await take({ steps: [asks, [SAY_ACCEPT]] });

  expect(heard().flatMap(({ answer }) => answer ?? [])).toEqual(['allow_once', 'reject_once']);
  expect(log).toContain('> edit notes.txt\n    Refused, because this step only reads.');
  expect(prompts()[1]).toContain('Go on without it.');
  expect(end.report).toEqual(ACCEPT);
});

test('passes on the model, the effort and the MCP servers, or says why not', async () => {
  const mcpServers = { near: { command: 'serve', env: { A: '1' } }, far: { url: 'http://x/mcp' } };
  const options = [select('model', 'large')];
  const turn = await take({ options }, { choice: { model: 'large', effort: 'high', mcpServers } });

  const [, session, chosen] = turn.heard();
  expect(session.mcpServers).toMatchObject([
    { name: 'near', command: 'serve', env: [{ name: 'A', value: '1' }] },
    { name: 'shipper-worker' },
  ]);
  expect(chosen).toMatchObject({ configId: 'its-model', value: 'large' });
  expect(turn.log).toMatch(/MCP server far is left out[^]*`effort` has no effect/);

  expect((await take({ options }, { choice: { model: 'huge' } })).end).toMatchObject({
    cause: 'invalid_settings',
    message: expect.stringContaining('does not accept the model `huge`'),
  });
});

test.each([
  [{ steps: [[{ exit: 3 }]] }, 'agent_crashed', /exited with status 3[^]*Out of memory/],
  [{ version: 2 }, 'agent_failed', /version 2 of the Agent Client Protocol/],
  [{ stopReason: 'refusal' }, 'agent_failed', /refused to go on/],
  [{ steps: [[{ printLong: '{"id":1,"' }]] }, 'agent_failed', /A message had over \d+ characters/],
])('%j fails as %s', async (plan, cause, words) => {
  expect((await take(plan)).end).toMatchObject({ cause, message: expect.stringMatching(words) });
});

test('does not keep a session whose id could be taken for a path', async () => {
  const { end, stateDir, log } = await take({ id: '../..', steps: [[SAY_ACCEPT]] });

  expect(end.report).toEqual(ACCEPT);
  expect(log).toContain('an id that Shipper cannot use');
  expect(existsSync(join(stateDir, 'acp/session.json'))).toBe(false);
});

test('stops, times out and reports a missing program like any other agent', async () => {
  const { done, supervision } = start({ steps: [[cost(4), { print: 'Busy' }, { hang: true }]] });
  await until(() => supervision.log.text.includes('Busy'));
  supervision.askToStop();

  expect(await done).toMatchObject({ end: { kind: 'stopped' }, usage: { usd: 4 } });
  expect(findTree(supervision.nonce)).toEqual([]);

  const silent = await take({}, { choice: { run: ['sleep', '100'] }, timeoutMs: 50 });
  expect(silent.end).toEqual({ kind: 'timeout' });

  const missing = await take({}, { choice: { run: ['no-such-agent'] } });
  expect(missing.end.cause).toBe('agent_unstartable');
});
