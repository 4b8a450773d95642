import { addNote } from '../../src/core/inbox/receive.js';
import { statusOf } from '../../src/core/pipeline/status.js';
import { answer } from '../../src/core/questions/answer.js';
import { decisionsIn } from '../../src/core/questions/decisions.js';
import { retract } from '../../src/core/questions/retract.js';
import { openQuestions } from '../../src/core/questions/rounds.js';
import { decide } from '../../src/core/record/transition.js';
import { QUESTIONS } from '../support/agent.js';
import { after, asked, fresh, held, MAINTAINER, momentAt, reported } from '../support/records.js';

const BOTH = { 1: { choose: ['CSV'] }, 2: { choose: ['Linux', 'macOS'], text: 'for now' } };

const answered = (record, answers, by = MAINTAINER) =>
  after(record, (draft, moment) => answer(draft, { answers, by }, moment));

const noted = (record, text, wakes = true) =>
  after(record, (draft, moment) =>
    addNote(draft, { text, by: MAINTAINER }, wakes ? 'reading' : 'nothing', moment),
  );

const openNumbers = (record) => openQuestions(record).map(({ number }) => number);

describe('a decision', () => {
  test('leaves the record that it was given untouched', () => {
    const before = asked();
    const copy = JSON.stringify(before);

    expect(answered(before, BOTH).version).toBe(before.version + 1);
    expect(JSON.stringify(before)).toBe(copy);
  });

  test('that changes nothing gives the very same record, so nothing is written', () => {
    const record = fresh();
    expect(decide(record, () => 'looked', momentAt())).toEqual({ record, result: 'looked' });
  });
});

describe('answers', () => {
  test('are kept one by one, and the last of them resumes the same run', () => {
    const waiting = asked();
    const partly = answered(waiting, { 1: BOTH[1] });
    const wholly = answered(partly, { 2: { skip: true } });

    expect([statusOf(partly), openNumbers(partly)]).toEqual(['awaiting_answer', [2]]);
    expect([statusOf(wholly), wholly.run.id]).toEqual(['queued', waiting.run.id]);
  });

  test('are numbered on through the issue, and an earlier number cannot be answered again', () => {
    const second = asked(held(answered(asked(), BOTH)), [[QUESTIONS[0]], [QUESTIONS[1]]]);

    expect(openNumbers(second)).toEqual([3, 4]);
    expect(() => answered(second, { 1: BOTH[1] })).toThrow('Question 1 is not open');
  });

  test('can be replaced until a worker has them', () => {
    const replaced = answered(answered(asked(), BOTH), { 1: { choose: ['JSON'] } });

    expect(replaced.rounds[0].questions[0].answer.choose).toEqual(['JSON']);
    expect(() => answered(held(replaced), { 1: BOTH[1] })).toThrow('Question 1 is not open');
  });

  test.each([
    [{ choose: ['XML'] }, 'has no option "XML"; it has JSON, CSV, Both'],
    [{ choose: ['JSON', 'CSV'] }, 'takes only one option'],
    [{ text: '  ' }, 'needs an option or some words'],
    [{ skip: true, text: 'but CSV' }, 'or else a skip'],
    [{ text: 'x'.repeat(65_537) }, 'the limit is 65536'],
  ])('are refused together if one is unfit (%#)', (unfit, cause) => {
    const record = asked();
    const give = () =>
      answer(record, { answers: { 2: BOTH[2], 1: unfit }, by: MAINTAINER }, momentAt());

    expect(give).toThrow(cause);
    expect(openNumbers(record)).toEqual([1, 2]);
  });

  test('make the surface that gave them the owner of the session', () => {
    const record = answered(asked(), { 1: BOTH[1] }, { name: 'maintainer', origin: 'cli' });
    expect(record.sessions.at(-1).owner).toBe('cli');
  });
});

describe('a note', () => {
  test('wakes a waiting worker, but the greeting around answers does not', () => {
    expect(statusOf(noted(asked(), 'Does CSV need a library?'))).toBe('queued');
    expect(statusOf(noted(asked(), 'Thanks!', false))).toBe('awaiting_answer');
  });

  test('can be replied to with the questions left standing', () => {
    const woken = held(noted(asked(), 'Does CSV need a library?'));
    const replied = reported(woken, { outcome: 'ask', message: 'It does not.' });

    expect([statusOf(replied), openNumbers(replied)]).toEqual(['awaiting_answer', [1, 2]]);
    expect(replied.outbox).toMatchObject([
      { text: 'It does not.\n\nStill open: 1, 2.', mention: 'maintainer' },
    ]);
  });

  test('that needs no response gets none', () => {
    const woken = held(noted(asked(), 'I am away until Monday.'));
    expect(reported(woken, { outcome: 'ask' }).outbox).toEqual([]);
  });

  test('that arrives as the step finishes is read before it may', () => {
    const overtaken = reported(noted(held(), 'Leave the old flag alone.'), { outcome: 'accept' });
    expect([overtaken.stage, statusOf(overtaken)]).toEqual(['new', 'queued']);

    expect(reported(held(overtaken), { outcome: 'accept' }).stage).toBe('groomed');
  });

  test('lets the worker ask anew, which withdraws what was open', () => {
    const again = asked(held(noted(asked(), 'Think again.')), [[QUESTIONS[0]]]);
    expect([openNumbers(again), again.rounds[0].withdrawn]).toEqual([[3], true]);
  });
});

describe('decision memory', () => {
  const standings = (record) =>
    decisionsIn([record])
      .map(({ id, standing }) => `${id} ${standing}`)
      .sort();
  const changeOfMind = { question: 'Which format?', answer: 'JSON', supersedes: '1' };

  test('holds answers with who gave them, and never a skip', () => {
    const record = answered(asked(), {
      1: { choose: ['CSV'], text: 'for Excel' },
      2: { skip: true },
    });

    expect(decisionsIn([record])).toMatchObject([
      { id: 'S#1/1', answer: 'CSV\nfor Excel', by: 'maintainer', delegated: false },
    ]);
  });

  test('takes a change of mind from a note, which supersedes the answer', () => {
    const working = held(noted(answered(asked(), BOTH), 'JSON after all.'));
    const record = reported(working, { outcome: 'accept', decisions: [changeOfMind] });

    expect(standings(record)).toEqual(['S#1/1 superseded', 'S#1/2 current', 'S#1/n1 current']);
  });

  test('does not let an agent make up a decision when nobody wrote a note', () => {
    expect(reported(held(), { outcome: 'accept', decisions: [changeOfMind] }).noted).toEqual([]);
  });

  test('retracts by label or by id, and names what there is otherwise', () => {
    const record = answered(asked(), BOTH);
    const without = (label) =>
      after(record, (draft, moment) => retract(draft, label, 'maintainer', moment));

    expect(standings(without('2'))).toEqual(['S#1/1 current', 'S#1/2 retracted']);
    expect(standings(without('s#1/1'))).toEqual(['S#1/1 retracted', 'S#1/2 current']);
    expect(() => without('S#2/1')).toThrow('has no decision S#2/1; it has S#1/1, S#1/2');
  });
});
