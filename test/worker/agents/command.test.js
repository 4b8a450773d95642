import { join } from 'node:path';
import { createAgent } from '../../../src/worker/agents/create-agent.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { turnWith } from './turn.js';

async function endOf(run, turn = turnWith(), { checkout = scratchFolder(), model } = {}) {
  const env = { ANTHROPIC_API_KEY: 'not-for-this-agent' };
  const agent = createAgent({ agent: 'command', run, model }, { env, checkout });
  return (await agent.takeTurn(turn)).end;
}

const shell = (script) => ['sh', '-c', script];
const failed = (cause, words, retry) => ({
  kind: 'failed',
  cause,
  retry,
  message: expect.stringContaining(words),
});

/** What the adapter adds to a report that leaves them out. */
const DEFAULTS = { message: '', replies: [{ id: '*', body: '' }] };

test('it reads the documented object on stdin', async () => {
  const turn = turnWith({
    rounds: [{ questions: [], answers: { 0: 'Linux', 1: null } }],
    open: [{ questions: [], answers: {} }],
    notes: [{ author: 'maintainer', text: 'Keep it small.' }],
  });
  const { step, schema, attempt, issue, rounds, open, notes } = turn;

  expect((await endOf(['cat'], turn, { model: 'small' })).report).toEqual({
    ...DEFAULTS,
    ...{ step, schema, attempt, issue, rounds, open, notes },
    prompt: turn.prompt.whole,
    stateDir: join(turn.stateDir, 'command'),
    model: 'small',
  });
});

test('it starts in the workspace, without any model key', async () => {
  const turn = turnWith();
  const { report } = await endOf(shell('echo "[\\"$(pwd)\\", \\"$ANTHROPIC_API_KEY\\"]"'), turn);

  expect(report).toEqual([turn.workspace, '']);
});

test.each([
  [
    'the last line that is not blank',
    `cat; echo '{"a":1}'; echo; echo later >&2`,
    { ...DEFAULTS, a: 1 },
  ],
  ['good without reading stdin', `printf '{"a":1}'`, { ...DEFAULTS, a: 1 }],
  ['missing when the last line is not JSON', `cat; echo Done`, undefined],
])('the report is %s', async (_, script, report) => {
  expect(await endOf(shell(script))).toEqual({ kind: 'finished', report });
});

test.each([
  [shell(`echo '{}'; echo Broken >&2; exit 7`), failed('agent_crashed', 'Broken', true)],
  [shell('kill -KILL $$'), failed('agent_crashed', 'SIGKILL', true)],
  [['true'], failed('agent_input_closed', 'stdin', false)],
  [['no-such-agent'], failed('agent_unstartable', 'spawn no-such-agent ENOENT', false)],
])('%j fails with its cause', async (run, end) => {
  expect(await endOf(run)).toEqual(end);
});

test.each([
  ['2030-01-01T09:00:00+09:00', '2030-01-01T00:00:00.000Z'],
  ['tomorrow', undefined],
])('it can report a usage limit until %s, with any exit status', async (given, resetsAt) => {
  const report = { outcome: 'fail', cause: 'usage_limit', message: 'Used up.', resetsAt: given };
  const turn = turnWith();
  const end = await endOf(shell(`echo '${JSON.stringify(report)}'; exit 1`), turn);

  expect(end).toEqual({ ...failed('usage_limit', 'Used up.', false), resetsAt });
  expect(turn.supervision.log.text.includes('`resetsAt` is ignored')).toBe(!resetsAt);
});

test('a line of usage is never taken for the report', async () => {
  const script = `echo '{"a":1}'; echo '{"usage":{"inputTokens":1,"outputTokens":1}}'`;
  expect((await endOf(shell(script))).report).toEqual({ ...DEFAULTS, a: 1 });
});

test('it is held to its time limit', async () => {
  expect(await endOf(['sleep', '300'], turnWith({ timeoutMs: 50 }))).toEqual({ kind: 'timeout' });
});

test.each([[['./agent.sh']], [['sh', 'agent.sh']]])(
  '%j comes from the workspace, or else from the checkout',
  async (run) => {
    const checkout = scratchFolder();
    const turn = turnWith();

    writeFiles(checkout, { 'agent.sh': `#!/bin/sh\necho '"checkout"'` });
    expect((await endOf(run, turn, { checkout })).report).toBe('checkout');

    writeFiles(turn.workspace, { 'agent.sh': `#!/bin/sh\necho '"workspace"'` });
    expect((await endOf(run, turn, { checkout })).report).toBe('workspace');
  },
);
