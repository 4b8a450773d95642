import { localBridge } from '../support/mcp.js';

const REASON = 'Every customer runs one of these two.';

let bridge;
let asked;

const answer = (answers, more) =>
  bridge.call('dsh_answer', { run_id: asked.run, answers, ...more });

beforeAll(async () => {
  bridge = await localBridge();
  asked = await bridge.groomed();
});

test('reports what a run needs, by its id or by its session', async () => {
  const byRun = await bridge.call('dsh_status', { run_id: asked.run });
  const bySession = await bridge.call('dsh_wait', { session_id: asked.session });

  expect(bySession).toEqual(byRun);
  expect(byRun.data.needs_input).toBe('answer');
  expect(byRun.questions.map((one) => one.harness_suggested)).toEqual(['JSON', undefined]);
});

test('gives the same instructions, whichever call the questions happen to come in', async () => {
  const waited = await bridge.call('dsh_wait', { run_id: asked.run });

  expect(waited.data.summary).toBe(asked.data.summary);
  expect(asked.text).toMatch(/decisions are the user's.*`dsh_answer`.*`shipper_answer_question`/s);
});

test('says so if the client has no forms', async () => {
  const refused = await answer([], { ask_user: true });

  expect(refused).toMatchObject({ isError: true, data: { code: 'unsupported' } });
  expect(refused.questions).toHaveLength(2);
  expect(asked.text).not.toContain('ask_user');
});

test('lists the questions in the inbox', async () => {
  const { data, text } = await bridge.call('shipper_inbox');

  expect(data.waiting).toMatchObject([{ issue: 'S#1', needs: 'answers', run_id: asked.run }]);
  expect(text).toContain('Which format should the export use?');
});

test('stores none of the entries if one is wrong', async () => {
  const before = bridge.record(1);
  const refused = await answer([
    { id: '0', choose: [1] },
    { id: '1', choose: [4] },
  ]);

  expect(refused).toMatchObject({ isError: true, data: { code: 'invalid_answer' } });
  expect(refused.text).toContain('id 1 (header Platforms) has no option "4"; it has 1 "Linux"');
  expect(refused.questions).toHaveLength(2);
  expect(bridge.record(1)).toEqual(before);
});

test('keeps a partial answer, and shows only what remains under the same id', async () => {
  // In the shape that models send it.
  const nothing = { reason: null, session_id: null, batch_id: null };
  const partial = await answer([{ id: 0, choose: 2, text: null, skip: null }], nothing);

  expect(partial.data).toMatchObject({ submitted: false, remaining: ['1'], needs_input: 'answer' });
  expect(partial.questions).toMatchObject([{ id: '1' }]);
});

test('submits once nothing remains, and returns the reason', async () => {
  const whole = await answer([{ id: '1', choose: [1, 'macOS'], text: 'Not BSD.' }], {
    reason: REASON,
  });

  expect(whole.data).toMatchObject({ submitted: true, remaining: [], reason: REASON });
  expect(whole.text).toContain(`submitted: true\nremaining: []\nreason: ${REASON}`);
});

test('ends with what was decided for the user, whose reason no worker got', async () => {
  const done = await bridge.finish('dsh_wait', { run_id: asked.run });

  expect(done.status).toBe('completed');
  expect(done.text).toContain(REASON);
  expect(done.data.decided_for_user).toMatchObject([{ id: 'S#1/2', reason: REASON }]);

  expect(bridge.agent.turns()[1].rounds[0].answers).toEqual({
    0: 'CSV',
    1: 'Linux, macOS\nNot BSD.',
  });
  expect(JSON.stringify(bridge.agent.turns())).not.toContain(REASON);
});

test('then has no open question', async () => {
  const late = await answer([{ id: '0', skip: true }]);

  expect(late).toMatchObject({ isError: true, data: { code: 'no_open_question' } });
  expect(late.text).toContain('no open question');
});

test('searches and retracts decisions', async () => {
  await bridge.call('shipper_retract', { decision: 's#1/2' });
  const { data } = await bridge.call('shipper_decisions', { words: 'bsd' });

  expect(data.decisions).toMatchObject([{ id: 'S#1/2', delegated: true, standing: 'retracted' }]);
});
