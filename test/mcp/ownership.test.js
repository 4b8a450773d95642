import { localBridge } from '../support/mcp.js';

const ANSWERS = { 0: 'JSON', 1: 'Linux' };
const CONTENT = /export use|platforms|Format|CSV|exporter/i;

let bridge;
beforeAll(async () => {
  bridge = await localBridge();
});

const answer = (session, answers = ANSWERS) =>
  bridge.call('shipper_answer_question', { session_id: session, answers });

test('a session that a person has answered is refused without content, until taken over', async () => {
  const { issue, session, run } = await bridge.groomed();
  await bridge.shipper('answer', issue, '1. B');

  const refusals = [
    await answer(session, { wrong: 'id' }),
    await bridge.call('dsh_answer', { run_id: run, answers: [{ id: '1', skip: true }] }),
  ];
  for (const refused of refusals) {
    expect(refused.data).toMatchObject({ code: 'foreign_session', owner: 'cli' });
    expect(refused.text).toMatch(
      /Owner: cli\. Saved: 20.+Z\. Answered rounds: 0\. Pending batch: yes/,
    );
    expect(JSON.stringify(refused)).not.toMatch(CONTENT);
  }

  const taken = await bridge.call('shipper_advance', { issue });
  expect(taken).toMatchObject({ session, questions: [{ id: '1' }] });

  expect((await answer(session, { 1: 'Linux' })).status).toBe('completed');
  expect(bridge.turnsOf(issue)[1].rounds[0].answers).toEqual({ 0: 'CSV', 1: 'Linux' });
});

test('an unowned session is named as such, and one with no batch points to grooming', async () => {
  const { issue, session } = await bridge.groomed();

  bridge.editRecord(issue, (record) => delete record.sessions.at(-1).owner);
  expect((await answer(session)).text).toContain('Owner: unowned.');

  await bridge.call('shipper_groom', { issue });
  expect((await bridge.call('shipper_stop', { issue })).status).toBe('stopped');
  expect((await answer(session)).text).toMatch(/no pending question batch.*`shipper_groom`/);
});

test('a session in the compact format is discarded, and grooming starts again', async () => {
  const { issue, session } = await bridge.groomed();
  bridge.editRecord(issue, ({ rounds }) => (rounds[0].confirm_unvetoed = true));

  const refused = await answer(session);
  expect(refused.data.code).toBe('compact_format');
  expect(refused.text).toMatch(new RegExp(`${session}.*S#${issue}.*discarded.*restart`));
  expect(bridge.record(issue).sessions.at(-1)).toBeUndefined();

  const again = await bridge.call('shipper_groom', { issue });
  expect(again.status).toBe('awaiting_answer');
  expect(again.session).not.toBe(session);
});
