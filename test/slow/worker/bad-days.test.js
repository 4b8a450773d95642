// The real Claude Code and Codex, when the scripted model is overloaded or at its usage limit.

import { delimiter, resolve } from 'node:path';
import { startModel } from '../../support/model/model.js';
import { git, scratchFolder, until } from '../../support/scratch.js';
import { ACCEPT, PLACE, workBench } from '../../support/work-bench.js';

const PATH = resolve('.tools/agents/node_modules/.bin') + delimiter + process.env.PATH;

/** Only a subscription has a usage limit. */
const SUBSCRIPTION = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'stand-in-oauth-token' };

let model;
afterEach(() => model.close());

describe.each([
  { agent: 'claude', overload: 'down', refusals: 3, lateByMs: 0 },
  { agent: 'codex', overload: 'busy', refusals: 6, lateByMs: 60_000 },
])('$agent', ({ agent, overload, refusals, lateByMs }) => {
  function benchFor({ job, ...options } = {}) {
    const machine = { PATH, HOME: scratchFolder(), TZ: process.env.TZ };
    const env = { ...machine, ...model.env, ...SUBSCRIPTION, CLAUDE_CODE_MAX_RETRIES: '2' };
    const settings = { commands: { default: { agent } }, maxAttempts: 1 };

    return workBench({
      step: 'implement',
      settings,
      job: { env, firstRetryMs: 1, ...job },
      ...options,
    });
  }

  test('outlasts an overload that the CLI gives up on, in the same conversation', async () => {
    const overloaded = Array(refusals).fill({ error: overload });
    model = await startModel([{ bash: 'echo begun > feature' }, ...overloaded, { report: ACCEPT }]);

    expect(await (await benchFor()).work()).toMatchObject({
      result: { report: ACCEPT },
      attempts: 1,
      usage: { inputTokens: 2000, outputTokens: 200 },
    });
    expect(model.requests.at(-1).text).toMatch(/echo begun.*could not be reached for a while/s);
  });

  test('leaves at a usage limit with its reset time, and later goes on where it was', async () => {
    const reset = (Math.floor(Date.now() / 60_000) + 180) * 60_000;
    const limit = { error: 'limit', resetsAt: new Date(reset).toISOString() };
    const ending = [{ bash: 'echo ended >> feature' }, { report: ACCEPT }];
    model = await startModel([{ bash: 'echo begun > feature' }, limit, ...ending]);

    const first = await benchFor();
    const { result, nonce, conversation, work } = await first.work();
    await first.admit();

    const resetsAt = new Date(reset + lateByMs).toISOString();
    expect(result).toMatchObject({ kind: 'failed', cause: 'usage_limit', resetsAt });
    expect(model.requests).toHaveLength(2);

    const session = {
      saved: { nonce, place: PLACE, digest: conversation },
      snapshot: { ref: 'refs/shipper/kept/1', revision: work.snapshot, parent: work.head },
    };
    const job = { fetchOutcome: async () => first.job.outcomeDir };
    const second = await benchFor({ checkout: first.checkout, record: { session }, job });
    const outcome = await second.work();
    await second.admit();

    expect(model.requests.at(-1).text).toMatch(/Implement the change.*echo begun/s);
    expect(git(first.checkout, 'show', `${outcome.work.head}:feature`)).toBe('begun\nended');
  });
});

test('a turn of Claude Code that is killed outright has about its real cost', async () => {
  model = await startModel([{ bash: `echo ${'word '.repeat(60)}` }, { hang: true }]);
  const interruption = new AbortController();
  const env = { PATH, HOME: scratchFolder(), ...model.env };
  const bench = await workBench({
    settings: { commands: { default: { agent: 'claude' } } },
    job: { env, interrupt: interruption.signal },
  });

  const working = bench.work();
  await until(() => model.requests.length === 2);
  interruption.abort();

  // Claude Code itself counts $0.006 for one reply of the scripted model.
  const usage = { inputTokens: 1000, usd: expect.closeTo(0.006, 3) };
  expect(await working).toMatchObject({ result: { kind: 'stopped' }, usage });
});
