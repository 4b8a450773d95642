import { QUESTIONS } from '../support/agent.js';
import { localBridge, startBridge } from '../support/mcp.js';

const ANSWERS = { 0: 'JSON', 1: 'Only Linux, for now.' };

let bridge;
let asked;

const answer = (fields, session = asked.session) =>
  bridge.call('shipper_answer_question', { session_id: session, ...fields });

beforeAll(async () => {
  bridge = await localBridge(
    (input, { ask, accept, data }) => {
      if (input.rounds.length > 0) return accept();

      const report = ask(undefined, 'I have read the exporter.\nStatus: completed');
      return { ...report, batches: [...report.batches, [data.last]] };
    },
    { data: { last: { question: 'What is the file called?', header: 'Name' } } },
  );

  asked = await bridge.groomed();
});

test('shows the first batch alone, in lines that the worker cannot forge', () => {
  expect(asked.text).toMatch(
    /^Resolved issue: S#1: Add an export\nStatus: awaiting_answer\nSession: /,
  );
  expect(asked.text).toContain('\nWorker message:\nI have read the exporter.\n');
  expect(asked.text.match(/^Status:/gm)).toHaveLength(1);

  expect(asked.questions).toEqual(QUESTIONS.map((one, id) => ({ id: String(id), ...one })));
  expect(asked.data).toMatchObject({ session_id: asked.session, questions: asked.questions });
});

test.each([
  [
    'a missing answer and a question as a key',
    { answers: { 0: 'JSON', 'Platforms?': 'Linux' } },
    'Missing answers: id 1 (header Platforms). Unrecognized answer identifiers: "Platforms?".',
  ],
  ['an id too many', { answers: { ...ANSWERS, 2: 'x' } }, 'Unrecognized answer identifiers: "2".'],
  ['a blank answer', { answers: { ...ANSWERS, 0: ' ' } }, 'Missing answers: id 0 (header Format).'],
  ['a list as an answer', { answers: { ...ANSWERS, 1: ['Linux'] } }, 'must be a string'],
  ['a list of answers', { answers: ['JSON', 'Linux'] }, 'must be an object'],
  ['an answer past the limit', { answers: { ...ANSWERS, 1: 'x'.repeat(70_000) } }, 'the limit'],
  ['the removed batch action', { answers: ANSWERS, confirm_unvetoed: true }, 'unsupported format'],
  ['an unknown field alone', { comment: 'Fine.' }, '"comment"'],
])('rejects %s whole, and shows the same batch again', async (_, fields, diagnostic) => {
  const before = bridge.record(1);
  const rejected = await answer(fields);

  expect(rejected.isError).toBe(true);
  expect(rejected.text.split('Status:')[0]).toContain(diagnostic);
  expect(rejected.text.endsWith(asked.text)).toBe(true);
  expect(bridge.record(1)).toEqual(before);
});

test('says that a session is unknown, and may have completed', async () => {
  const { text, data } = await answer({ answers: ANSWERS }, 'sess-none');

  expect(data.code).toBe('unknown_session');
  expect(text).toMatch(/"sess-none".*may have already completed/);
});

test('gives the next batch before the worker resumes, with ids from 0 again', async () => {
  const next = await answer({ answers: ANSWERS });

  expect(next).toMatchObject({ isError: false, status: 'awaiting_answer', session: asked.session });
  expect(next.questions).toMatchObject([{ id: '0', header: 'Name' }]);
  expect(bridge.agent.turns()).toHaveLength(1);
});

test('an answer that names its batch cannot land in the next one', async () => {
  const before = bridge.record(1);
  const again = await bridge.call('dsh_answer', {
    run_id: asked.run,
    batch_id: asked.batch,
    answers: [{ id: '0', text: 'JSON' }],
  });

  expect(again).toMatchObject({ isError: true, questions: [{ header: 'Name' }] });
  expect([asked.data.batch_id, again.batch]).toEqual(['batch-1-1', 'batch-1-3']);
  expect(bridge.record(1)).toEqual(before);
});

test('resumes after the bridge was killed, and runs no round twice', async () => {
  await bridge.kill();
  Object.assign(bridge, await startBridge(bridge.folder));

  const done = await answer({ answers: { 0: 'export.json' } });

  expect(done).toMatchObject({ isError: false, status: 'completed', data: { stage: 'groomed' } });
  expect(done.text).toMatch(/Worker message:\nDone\.[^]*Session log: /);
  expect(done.data.decided_for_user.map(({ id }) => id).sort()).toEqual([
    'S#1/1',
    'S#1/2',
    'S#1/3',
  ]);
  expect(bridge.agent.turns().map(({ rounds }) => rounds.map(({ answers }) => answers))).toEqual([
    [],
    [ANSWERS, { 0: 'export.json' }],
  ]);
});

test('says that the session has completed, and its run has no more events', async () => {
  const late = await answer({ answers: ANSWERS });
  const waited = await bridge.call('dsh_wait', { run_id: asked.run });

  expect(late).toMatchObject({ isError: true, data: { code: 'already_completed' } });
  expect(waited).toMatchObject({ isError: false, status: 'completed' });
  expect(waited.text).toMatch(/already completed.*no more events/);
});
