// The real CLIs in the sandbox: their keys stay outside, and each tool that they offer can work.

import { startModel } from '../../support/model/model.js';
import { someOf } from '../../support/sample.js';
import { sandboxFor, startTurn } from './machine.js';

const KEY = 'the-real-key-0123456789';
const ACCEPT = { outcome: 'accept', document: 'Done.' };
const SHOW_VARIABLES = { tool: 'bash', input: { command: 'env', description: 'Show variables' } };

/** `variables` gets the model's address. Nothing else signs the agent in. */
async function takeTurn(agent, variables, script, options) {
  const model = await startModel([...script, { report: ACCEPT }]);
  const env = variables?.(model.url) ?? model.env;
  const { sandbox, supervision } = await sandboxFor(env);

  const turn = { step: 'implement', fullAbilities: true, timeoutMs: 120_000, ...options };
  const { done } = startTurn({ ...model, env }, agent, { ...turn, supervision });
  const { end } = await done.finally(() => sandbox.close()).finally(model.close);
  expect(end).toEqual({ kind: 'finished', report: ACCEPT });

  const [first] = model.requests;
  return { ...model, first, last: model.requests.at(-1), refused: sandbox.refusedHosts };
}

test("Copilot CLI gets its plan and its replies without holding GitHub's token", async () => {
  const { first, last, otherRequests, refused } = await takeTurn(
    'copilot',
    (url) => ({
      COPILOT_GITHUB_TOKEN: `gho_${KEY}`,
      COPILOT_API_URL: `${url}/copilot`,
      COPILOT_DEBUG_GITHUB_API_URL: url,
    }),
    [{ bash: "cat /proc/*/environ | tr '\\0' '\\n' | grep TOKEN" }],
  );

  expect(last.text).toContain('COPILOT_GITHUB_TOKEN=gho_placeholder');
  expect(last.text).not.toContain(KEY);
  expect(last.headers.authorization).toBe(`Bearer gho_${KEY}`);
  expect(otherRequests.map(({ path }) => path)).toContain('/copilot_internal/managed_settings');
  expect(JSON.stringify(first.body.tools)).not.toMatch(/"name":"(web_|semantic_code_search)/);
  expect(refused).toEqual([]);
});

const openRouter = (url) => ({ OPENROUTER_API_KEY: KEY, OPENROUTER_BASE_URL: `${url}/api/v1` });
const ownService = (url) => ({ OPENCODE_API_KEY: KEY, OPENCODE_INFERENCE_URL: `${url}/inference` });
const azure = (url) => ({
  COPILOT_PROVIDER_TYPE: 'azure',
  COPILOT_PROVIDER_API_KEY: KEY,
  COPILOT_PROVIDER_BASE_URL: url,
});

const PROVIDERS = [
  ['opencode', 'openrouter/anthropic/claude-sonnet-4.5', openRouter, '/api/v1/chat/completions'],
  ['opencode', 'opencode/claude-sonnet-4-5', ownService, '/inference/anthropic/v1/messages'],
  ['opencode', 'opencode-go/glm-5.2', ownService, '/inference/go/openai/v1/chat/completions'],
  ['copilot', 'gpt-4.1', azure, '/openai/v1/chat/completions'],
];

test.each(someOf(PROVIDERS, 1))(
  '%s reaches %s without holding the key',
  async (agent, modelName, variables, path) => {
    const { last, refused } = await takeTurn(agent, variables, [SHOW_VARIABLES], { modelName });

    expect(last.path).toBe(path);
    expect(JSON.stringify(last.headers)).toContain(KEY);
    expect(last.text).toContain('HTTPS_PROXY=');
    expect(last.text).not.toContain(KEY);
    expect(refused).toEqual([]);
  },
);

test("OpenCode needs no ripgrep, lets a subagent leave the workspace, and ignores the repository's `share`", async () => {
  const subagent = { description: 'Look', prompt: 'Look around.', subagent_type: 'general' };
  const script = [
    { tool: 'grep', input: { pattern: 'Sample' } },
    { tool: 'skill', input: { name: 'tidy' } },
    { tool: 'task', input: subagent },
    { read: '/etc/passwd' },
    { text: 'I have looked.' },
  ];
  const files = {
    'opencode.json': { share: 'auto' },
    '.agents/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies.\n---\nTidy up.\n',
  };
  const { requests, refused } = await takeTurn('opencode', undefined, script, {
    modelName: 'anthropic/claude-sonnet-4-5',
    files,
  });

  expect(JSON.stringify(requests[0].body.system)).toContain('.agents/skills');
  expect(requests.at(-2).text).toContain('root:');
  expect(refused).toEqual([]);
});

test("Claude Code's WebFetch asks the proxy for the page's own host, and for no other", async () => {
  const fetch = { tool: 'WebFetch', input: { url: 'https://docs.shipper.test/', prompt: 'Read.' } };

  expect((await takeTurn('claude', undefined, [fetch])).refused).toEqual(['docs.shipper.test']);
});

test('Codex has no tool for the web, and a question outside its report is asked for again', async () => {
  const message = { tool: 'send_message_to_user_async', input: { message: 'Which format?' } };
  const { first, last } = await takeTurn('codex', undefined, [
    message,
    { report: { outcome: 'accept', document: 'With a guess.' } },
  ]);
  const tools = JSON.stringify(first.body.input[0].tools);

  expect(tools).toContain('exec_command');
  expect(tools).not.toMatch(/web__run|web_search|request_user_input/);
  expect(last.text).toMatch(/Which format[^]*Nobody saw the message/);
});
