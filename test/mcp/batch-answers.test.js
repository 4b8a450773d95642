import { readEntries, readWholeBatch } from '../../src/core/questions/batch-answers.js';
import { currentBatch } from '../../src/core/questions/batch.js';

const question = (labels, multiSelect = false) => ({
  header: 'Topic',
  multiSelect,
  options: labels.map((label) => ({ label })),
});

/** Questions 4 to 6 are the second batch of their round. */
function batchWith(answerToFourth) {
  const questions = [
    { number: 3, batch: 0, question: question([]), answer: { skip: true } },
    { number: 4, batch: 1, question: question(['JSON', 'CSV']), answer: answerToFourth },
    { number: 5, batch: 1, question: question(['22', '1', '20'], true) },
    { number: 6, batch: 1, question: question([]) },
  ];
  return currentBatch({ sessions: [{ id: 'sess' }], rounds: [{ session: 'sess', questions }] });
}

test.each([
  [{ id: '0', choose: [2] }, { 4: { choose: ['CSV'] } }],
  [{ id: '0', choose: ['2'] }, { 4: { choose: ['CSV'] } }],
  [{ id: '0', choose: [' csv', 2], text: '', skip: false }, { 4: { choose: ['CSV'] } }],
  [{ id: '0', choose: [1], text: 'YAML' }, { 4: { text: 'YAML' } }],
  [{ id: '1', choose: ['1'] }, { 5: { choose: ['1'] } }],
  [
    { id: '1', choose: [1, '3'], text: 'And 24.' },
    { 5: { choose: ['22', '20'], text: 'And 24.' } },
  ],
  [{ id: '2', skip: true }, { 6: { skip: true } }],
])('reads the entry %j', (entry, answers) => {
  expect(readEntries(batchWith(), [entry])).toEqual(answers);
});

test.each([
  [[{ id: '0', choose: [0] }], /has no option "0"/],
  [[{ id: '0', choose: [1, 2] }], /takes only one option/],
  [[{ id: '2', choose: [1] }], /none, so use `text`/],
  [[{ id: '0' }], /needs `choose` or `text`/],
  [[{ id: '0', text: 'YAML', skip: true }], /`skip: true` alone/],
  [[{ id: '3', skip: true }], /Unrecognized answer identifiers: "3"/],
  [Array(2).fill({ id: '0', skip: true }), /two entries/],
])('refuses the entries %j', (entries, message) => {
  expect(() => readEntries(batchWith(), entries)).toThrow(message);
});

test("lets a client correct its own answer, but not a person's", () => {
  const answeredBy = (origin) => batchWith({ text: 'CSV', by: { name: 'maintainer', origin } });
  const entries = [{ id: '0', choose: [1] }];

  expect(readEntries(answeredBy('mcp'), entries)).toEqual({ 4: { choose: ['JSON'] } });
  expect(() => readEntries(answeredBy('comment'), entries)).toThrow(/maintainer has answered/);
});

test('a whole batch is what is still open, and its words stay words', () => {
  const batch = batchWith({ text: 'CSV' });

  expect(readWholeBatch(batch, { answers: { 1: '22', 2: 'No.' } })).toEqual({
    5: { text: '22' },
    6: { text: 'No.' },
  });
  expect(() => readWholeBatch(batch, { answers: { 0: 'JSON', 1: '22', 2: 'No.' } })).toThrow(
    /Unrecognized answer identifiers: "0"/,
  );
});
