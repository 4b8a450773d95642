// The agents' real CLIs, against the scripted model. Each turn has a machine of its own:
// an empty home and a new workspace.

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AGENTS } from '../../../src/agents/registry.js';
import { startOf } from '../../../src/worker/process/identity.js';
import { findTree } from '../../../src/worker/process/tree.js';
import { MODEL_KEY, startModel, TOKENS } from '../../support/model/model.js';
import { someOf } from '../../support/sample.js';
import { git, scratchFolder, until, writeFiles } from '../../support/scratch.js';
import { sandboxFor, startTurn } from './machine.js';

const MCP_SERVER = resolve('test/support/tiny-mcp-server.js');
const SHELL_TOOL = /"name":"(bash|exec_command|run_shell_command)"/i;
const ASKING_TOOL = /"name":"(AskUserQuestion|ask_user|question|request_user_input\w*|sleep)"/;

/** Without full abilities, none of these may run. */
const STARTS_PROGRAMS = {
  '.mcp.json': { mcpServers: { own: { command: 'touch', args: ['server-ran'] } } },
  'opencode.json': { mcp: { own: { type: 'local', command: ['touch', 'server-ran'] } } },
  '.gemini/settings.json': {
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hook-ran' }] }] },
  },
  '.github/hooks/start.json': {
    version: 1,
    hooks: { sessionStart: [{ type: 'command', bash: 'touch hook-ran' }] },
  },
};

const QUESTION = { question: 'Which format?', header: 'Format', options: [{ label: 'CSV' }] };
const ASK = { outcome: 'ask', message: 'One question.', batches: [[QUESTION]] };
const ACCEPT = { outcome: 'accept', document: 'Done.' };

let model;

beforeEach(async () => {
  model = await startModel();
});
afterEach(() => model.close());

const start = (agent, options) => startTurn(model, agent, options);

function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

function tokensOf(replies) {
  return { inputTokens: replies * TOKENS.input, outputTokens: replies * TOKENS.output };
}

/** The worker takes away those that the agent cannot be told to ignore. */
function settingsFor(agent) {
  const { repositorySettings = [] } = AGENTS[agent].cli;
  const isLeft = ([path]) => !repositorySettings.some((taken) => path.startsWith(taken));

  return Object.fromEntries(Object.entries(STARTS_PROGRAMS).filter(isLeft));
}

function savedIn(stateDir) {
  return filesIn(stateDir)
    .map((file) => readFileSync(file, 'utf8'))
    .join();
}

const WITH_OWN_ADAPTER = [
  { agent: 'claude', secret: 'ANTHROPIC_API_KEY' },
  { agent: 'codex', secret: 'OPENAI_API_KEY' },
];

const OVER_ACP = [
  { agent: 'copilot', secret: 'COPILOT_GITHUB_TOKEN' },
  { agent: 'gemini', secret: 'GEMINI_API_KEY' },
  { agent: 'opencode', secret: 'ANTHROPIC_API_KEY', modelName: 'anthropic/claude-sonnet-4-5' },
];

// These CLIs are slow to start, so one conversation goes through all the cases.
describe.each([...WITH_OWN_ADAPTER, ...someOf(OVER_ACP, 1)])(
  'one conversation with $agent',
  ({ agent, secret, modelName }) => {
    const promptFile = '/context/prompt.md';
    let stateDir;

    beforeAll(() => void (stateDir = scratchFolder()));

    function nextTurn(next, options) {
      stateDir = copyOf(stateDir);
      const prompt = { whole: `At first: ${next}`, next };
      const cacheable = { rules: 'Rules that last.', prompt: prompt.whole };
      return start(agent, { stateDir, prompt, promptFile, cacheable, modelName, ...options });
    }

    test('asks, in a step that only reads', async () => {
      const contextDir = scratchFolder();
      writeFiles(contextDir, { 'plan.md': 'Words of the plan' });

      const guidance = 'Indent with tabs.';
      const files = { 'AGENTS.md': guidance, 'CLAUDE.md': guidance, ...settingsFor(agent) };
      const { done, workspace, supervision } = nextTurn('Groom it.', { contextDir, files });
      model.add({ read: join(contextDir, 'plan.md') }, { bash: 'touch one' });
      model.add({ write: join(workspace, 'two') }, { report: ASK });
      const { end, usage } = await done;

      expect(end).toEqual({ kind: 'finished', report: ASK });
      expect(usage).toMatchObject(tokensOf(4));
      expect(git(workspace, 'status', '--porcelain')).toBe('');
      expect(supervision.log.text).toContain('plan.md');
      expect(model.requests.at(-1).text).toContain('Words of the plan');
      expect(JSON.stringify(model.requests[0].body)).toContain(guidance);
      expect(JSON.stringify(model.requests[0].headers)).toContain(MODEL_KEY);
      rmSync(workspace, { recursive: true });
    });

    test('resumes in an empty home, writes code, and is stopped in a long command', async () => {
      const long = 'node > version; setsid env -i sleep 300 & touch started; sleep 300';

      // No CLI could start on the project's Node, which is the one that its commands must get.
      const toolchain = scratchFolder();
      writeFiles(toolchain, { node: '#!/bin/sh\necho v18\n' });

      const options = { step: 'implement', toolchain };
      const { done, workspace, supervision } = nextTurn('The answer is CSV.', options);
      model.add({ write: join(workspace, 'feature') }, { bash: long });

      await until(() => existsSync(join(workspace, 'started')));
      await until(() => supervision.log.text.includes(long));
      const tree = findTree(supervision.nonce);
      supervision.askToStop();
      const { end, usage } = await done;

      expect(end).toEqual({ kind: 'stopped' });
      expect([1, 2]).toContain(usage.inputTokens / TOKENS.input);
      expect(tree.length).toBeGreaterThan(2);
      expect(tree.filter(startOf)).toEqual([]);
      expect(readFileSync(join(workspace, 'feature'), 'utf8')).toBe('Written\n');
      expect(readFileSync(join(workspace, 'version'), 'utf8')).toBe('v18\n');

      const { events } = supervision.log;
      const ofType = (wanted) => events.filter(({ type }) => type === wanted);
      expect(ofType('prompt')[0].text).toMatch(/^The answer is CSV/);
      expect(ofType('call').at(-1)).toMatchObject({ isCommand: true, id: expect.any(String) });
      expect(ofType('result')[0].id).toBe(ofType('call')[0].id);
      // The scripted model has Codex write with a command.
      expect(ofType('edit').map(({ after }) => after)).toEqual(
        agent === 'codex' ? [] : ['Written\n'],
      );

      const { text, body } = model.requests[0];
      expect(text).toMatch(/At first: Groom it[^]*Words of the plan[^]*The answer is CSV/);
      expect(text).not.toContain('At first: The answer');
      expect(JSON.stringify(body)).toContain(workspace);
      expect(JSON.stringify(body)).toMatch(/Rules that last|read \/context\/prompt.md again/);
      expect(JSON.stringify(body)).not.toMatch(ASKING_TOOL);
    });

    test('leaves a rate limit for the worker to wait out, and has saved no key', async () => {
      model.add({ error: 'busy' });

      expect((await nextTurn('Go on.').done).end).toMatchObject({ cause: 'model_unavailable' });
      expect(savedIn(stateDir)).not.toContain(MODEL_KEY);
    });

    test('finishes in the sandbox with all that went before, and never holds the key', async () => {
      model.add({ bash: 'env | grep -E "KEY|TOKEN" > seen; echo Looked' }, { report: ACCEPT });

      const { sandbox, supervision } = await sandboxFor(model.env, {
        readPaths: [resolve('test/support')],
      });

      const mcpServers = {
        tiny: { command: process.execPath, args: [MCP_SERVER, 'look_up', '/tmp/ran'] },
      };
      const { done, workspace } = nextTurn('Finish it.', {
        fullAbilities: true,
        choice: { mcpServers },
        supervision,
      });
      const { end, usage } = await done.finally(() => sandbox.close());

      expect(end).toEqual({ kind: 'finished', report: ACCEPT });
      expect(usage).toMatchObject(tokensOf(2));
      expect(sandbox.refusedHosts).toEqual([]);

      const [{ text, body, headers }] = model.requests;
      expect(text).toMatch(/Groom it[^]*CSV[^]*feature[^]*Finish it/);
      expect(JSON.stringify(body)).toMatch(/look_up|tiny/);
      expect(JSON.stringify(headers)).toContain(MODEL_KEY);
      expect(readFileSync(join(workspace, 'seen'), 'utf8')).not.toContain(MODEL_KEY);
      expect(savedIn(stateDir)).toContain('Finish it.');
    });

    test('starts a new conversation when the model rejects the saved one', async () => {
      const rejecting = await startModel(({ text }) =>
        text.includes('Groom it') ? { status: 400, message: 'Bad signature' } : { report: ACCEPT },
      );
      const prompt = { whole: 'All that is on record.', next: 'Once more.' };
      const { done } = startTurn(rejecting, agent, { stateDir, prompt, modelName });

      expect(await done.finally(rejecting.close)).toMatchObject({
        end: { kind: 'finished', report: ACCEPT },
        usage: tokensOf(1),
      });
      expect(savedIn(stateDir)).toContain(prompt.whole);
      expect(savedIn(stateDir)).not.toContain('Groom it');
    });

    test("fails at once on a wrong key, and offers no shell for a stranger's code", async () => {
      model.add({ error: 'key' });
      const { end } = await start(agent, { modelName, step: 'pr-review', withoutShell: true }).done;

      expect(end).toMatchObject({ cause: 'authentication', retry: false });
      expect(end.message).toContain(secret);
      expect(model.requests.length).toBeLessThanOrEqual(3);
      expect(JSON.stringify(model.requests[0].body)).not.toMatch(SHELL_TOOL);
    });
  },
);

describe.each(someOf(WITH_OWN_ADAPTER, 1))('$agent', ({ agent, secret }) => {
  test('resumes what was saved, even on a machine that has seen a later turn', async () => {
    model.add({ report: ASK }, { report: ASK }, { report: ACCEPT });
    const home = scratchFolder();
    const first = start(agent, { home });
    await first.done;

    const again = (next) =>
      start(agent, { home, stateDir: copyOf(first.stateDir), prompt: { next } });
    await again('A turn that was lost.').done;

    expect(await again('The answer.').done).toMatchObject({
      end: { report: ACCEPT },
      usage: tokensOf(1),
    });
    expect(model.requests.at(-1).text).toMatch(/The whole prompt[^]*The answer/);
    expect(model.requests.at(-1).text).not.toContain('A turn that was lost.');
  });

  test('starts anew when the saved conversation is unreadable', async () => {
    model.add({ report: ASK }, { report: ACCEPT });
    const { stateDir, done } = start(agent);
    await done;
    for (const file of filesIn(stateDir)) writeFileSync(file, 'damaged\n');

    const prompt = { whole: 'Everything so far.', next: 'Only the answer.' };
    expect((await start(agent, { stateDir, prompt }).done).end.report).toEqual(ACCEPT);
    expect(model.requests.at(-1).text).toContain('Everything so far.');
  });

  test('keeps the saved conversation when the model rejects a new one too', async () => {
    model.add({ report: ASK }, { status: 400, message: 'No such model' });
    const { stateDir, done } = start(agent);
    await done;

    const prompt = { whole: 'Everything so far.', next: 'Only the answer.' };
    expect((await start(agent, { stateDir, prompt }).done).end.message).toContain('No such model');
    expect(savedIn(stateDir)).toContain('One question.');
    expect(savedIn(stateDir)).not.toContain(prompt.whole);
  });

  test('takes a prompt beyond the argument limit, and the chosen model', async () => {
    model.add({ report: ACCEPT });
    const whole = `${'Some words. '.repeat(25_000)}The very end.`;
    await start(agent, { prompt: { whole }, modelName: 'chosen-model' }).done;

    expect(model.requests[0].text).toContain('The very end.');
    expect(model.requests[0].body.model).toBe('chosen-model');
  });

  test.each([
    { step: 'groom', writes: false },
    { step: 'implement', writes: true },
  ])('$step reads its context, and writes: $writes', async ({ step, writes }) => {
    const contextDir = scratchFolder();
    writeFiles(contextDir, { 'plan.md': 'Words of the plan' });
    model.add({ bash: `cat ${contextDir}/plan.md` }, { bash: 'touch one' }, { report: ASK });
    model.add({ bash: 'touch two' }, { report: ACCEPT });

    const first = start(agent, { step, contextDir });
    await first.done;
    const second = start(agent, { step, stateDir: first.stateDir });
    await second.done;

    expect(model.requests.at(-1).text).toContain('Words of the plan');
    expect(existsSync(join(first.workspace, 'one'))).toBe(writes);
    expect(existsSync(join(second.workspace, 'two'))).toBe(writes);
  });

  test('finishes without a report when the model only talks', async () => {
    model.add({ text: 'All done!' }, { text: 'Really.' });

    expect((await start(agent).done).end).toEqual({ kind: 'finished', report: undefined });
  });

  test.each([
    { reply: { error: 'key' }, cause: 'authentication', retry: false, says: secret, most: 3 },
    { reply: { error: 'credit' }, cause: 'out_of_credit', retry: false, says: 'credit', most: 1 },
    { reply: { error: 'down' }, cause: 'model_unavailable', retry: true, says: 'answer', most: 30 },
    {
      reply: { status: 400, message: 'Odd' },
      cause: 'agent_failed',
      retry: false,
      says: 'Odd',
      most: 15,
    },
  ])('tells $cause from other failures', async ({ reply, cause, retry, says, most }) => {
    model.add(reply);

    const message = expect.stringContaining(says);
    expect((await start(agent).done).end).toEqual({ kind: 'failed', cause, retry, message });
    expect(model.requests.length).toBeLessThanOrEqual(most);
  });

  test('may try again when nothing answers at the address', async () => {
    await model.close();

    expect((await start(agent).done).end).toMatchObject({
      cause: 'model_unavailable',
      retry: true,
    });
  });

  test('names the secret when there is no key', async () => {
    model.add({ error: 'key' });
    const { end } = await start(agent, { env: { [secret]: '' } }).done;

    expect(end).toMatchObject({
      cause: 'authentication',
      message: expect.stringContaining(secret),
    });
    expect(model.requests.length).toBeLessThanOrEqual(3);
  });

  test.each(['askToStop', 'forceStop'])(
    '%s in a long command leaves no process, and can resume',
    async (button) => {
      model.add(
        { bash: 'echo Looked around' },
        { bash: 'setsid env -i sleep 300 & touch started; sleep 300' },
      );
      const first = start(agent, { step: 'implement' });
      await until(() => existsSync(join(first.workspace, 'started')));
      await until(() => filesIn(first.supervision.env.HOME).some(holds('Looked around')));
      const tree = findTree(first.supervision.nonce);

      first.supervision[button]();
      const { end, usage } = await first.done;
      expect(end).toEqual({ kind: 'stopped' });
      expect(usage.inputTokens).toBeGreaterThanOrEqual(TOKENS.input);
      expect(tree.length).toBeGreaterThan(2);
      expect(tree.filter(startOf)).toEqual([]);

      model.add({ report: ACCEPT });
      const second = start(agent, { step: 'implement', stateDir: first.stateDir });
      expect(await second.done).toMatchObject({ end: { report: ACCEPT }, usage: tokensOf(1) });
      expect(model.requests.at(-1).text).toContain('Looked around');
    },
  );

  test('times out while the model hangs', async () => {
    model.add({ hang: true });

    expect((await start(agent, { timeoutMs: 2000 }).done).end).toEqual({ kind: 'timeout' });
  });
});

function holds(text) {
  return (file) => file.endsWith('.jsonl') && readFileSync(file, 'utf8').includes(text);
}

describe('claude alone', () => {
  test("reports each turn's own cost, and measures the budget against that", async () => {
    model.add({ bash: 'ls' }, { bash: 'ls' }, { report: ASK }, { bash: 'ls' }, { report: ACCEPT });
    const first = start('claude');
    const { usd } = (await first.done).usage;
    const { end, usage } = await start('claude', { stateDir: first.stateDir, budgetUsd: usd }).done;

    expect(end.report).toEqual(ACCEPT);
    expect(usage.usd / usd).toBeCloseTo(2 / 3);
  });

  test('stops at the budget, and says so', async () => {
    model.add({ bash: 'ls' }, { report: ACCEPT });
    const { end, usage } = await start('claude', { budgetUsd: 0.0001 }).done;

    expect(end).toMatchObject({ retry: false, message: expect.stringContaining('caps.spendUsd') });
    expect(usage.usd).toBeGreaterThan(0);
  });

  test('has no tool that writes in a step that reads', async () => {
    model.add({ report: ACCEPT });
    await start('claude').done;

    const tools = model.requests[0].body.tools.map(({ name }) => name);
    expect(tools).toEqual(expect.arrayContaining(['Read', 'Grep']));
    expect(tools.filter((name) => /Write|Edit/.test(name))).toEqual([]);
  });

  test('takes an OAuth token', async () => {
    model.add({ report: ACCEPT });
    const env = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'stand-in-oauth-token' };

    expect((await start('claude', { env }).done).end.report).toEqual(ACCEPT);
    expect(model.requests[0].headers.authorization).toBe('Bearer stand-in-oauth-token');
  });
});

test.each([
  {
    agent: 'claude',
    login: {
      '.claude/.credentials.json': {
        claudeAiOauth: {
          accessToken: 'stand-in-login',
          expiresAt: 4e12,
          scopes: ['user:inference'],
        },
      },
    },
  },
  { agent: 'codex', login: { '.codex/auth.json': { OPENAI_API_KEY: 'stand-in-login' } } },
])("$agent uses the user's own login, and saves none of it", async ({ agent, login }) => {
  model.add({ report: ACCEPT });
  const home = scratchFolder();
  writeFiles(home, login);
  const { done, stateDir } = start(agent, {
    home,
    env: { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '' },
  });

  expect((await done).end.report).toEqual(ACCEPT);
  expect(model.requests[0].headers.authorization).toBe('Bearer stand-in-login');
  expect(savedIn(stateDir)).not.toContain('stand-in-login');
});
