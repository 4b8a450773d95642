import { newWords } from '../../../src/text/reply/read-reply.js';
import { answers, choose, mailed, note, quote, read, thread } from './thread.js';

const { ownComments } = thread();
const FOOTER = '—\nReply to this email directly, view it on GitHub, or unsubscribe.';
const HISTORY = `${mailed(ownComments[0])}\n\n${FOOTER}`;
const GIVEN = { 1: choose('CSV'), 2: { text: 'for one release' } };

const HEADERS = [
  'On Fri, Mar 6, 2026 at 10:02 AM github-actions[bot] <\nnotifications@example.com> wrote:',
  'Am 06.03.2026 um 10:02 schrieb github-actions[bot] ***@***.***>:',
  'Le ven. 6 mars 2026, 10:02, Shipper a écrit\u00a0:',
  '2026年3月6日(金) 10:02 github-actions[bot] ***@***.***>：',
  '________________________________\nVon: bot ***@***.***>\nGesendet: Freitag, 6. März 2026 10:02\nAn: org/repo\nBetreff: Re: Export',
  '-----Original Message-----\nFrom: bot@example.com\nSubject: Re: Export',
  '-------- Original message --------From: bot ***@***.***> Date: 3/6/26 10:02 AM',
];

describe.each(HEADERS)('below %j', (header) => {
  test.each([
    ['marked', quote(HISTORY)],
    ['unmarked', HISTORY],
    ['since edited', '1. Layout\nWhich one?\nA. Wide\n\n/shipper stop'],
  ])('%s history is not read', (_, history) => {
    const email = (words) => `${words}\n\nSent from my iPhone\n\n${header}\n\n${history}`;

    expect(read(email('1. B\n2. for one release'))).toEqual(answers(GIVEN));
    expect(read(email('Why not XML?'))).toEqual(note('Why not XML?'));
    expect(read(email('')).outcome).toBe('ignored');
  });
});

test.each([20, 31, 52, 72])('history wrapped at %i needs no header and no marks', (width) => {
  const history = mailed(ownComments[0], width);

  expect(read(`1. B\n2. for one release\n\n${history}`)).toEqual(answers(GIVEN));
  expect(read(history).outcome).toBe('ignored');
});

test('a signature after its dashes is dropped', () => {
  expect(read('1. B\n2. for one release\n-- \nMaintainer\n3. floor, any questions?')).toEqual(
    answers(GIVEN),
  );
});

test('an attribution inside the quotation is dropped with it', () => {
  const body = `1. B\n2. for one release\n\n${quote(`${HEADERS[1]}\n\n${HISTORY}`)}`;
  expect(read(body)).toEqual(answers(GIVEN));
});

test('answers below the history are read', () => {
  const body = `${HEADERS[0]}\n${quote(HISTORY)}\n\n1. B\n2. for one release`;
  expect(read(body)).toEqual(answers(GIVEN));
});

test.each([
  ['marked', quote],
  ['unmarked', String],
])('answers typed into %s history are read', (_, mark) => {
  const [first, second, rest] = HISTORY.split(/(?=^2\. Old flag|^3\. Platforms)/m).map(mark);
  const body = [HEADERS[0], first, 'JSON\n', second, 'for one release\n', rest].join('\n');

  expect(read(body)).toEqual(answers({ ...GIVEN, 1: choose('JSON') }));
});

test.each([
  ['1. A 2. A', { 1: choose('JSON'), 2: choose('Yes') }],
  ['/shipper answer recommended', { 1: choose('JSON') }],
])('%j is new although the history holds it too', (words, given) => {
  expect(read(`${words}\n\n${HISTORY}`)).toEqual(answers(given));
});

test('a date before a colon does not cut off what a person wrote', () => {
  const body = 'The run on 2026-03-06 at 10:02 printed:\n\nout of memory';
  expect(read(body)).toEqual(note(body));
});

test('the new words are verbatim, less the command', () => {
  const body = `/shipper answer 1. “B”\r\n\r\n  *really*\r\n\r\n${HEADERS[0]}\r\n${quote(HISTORY)}`;
  expect(newWords(body, ownComments)).toBe('1. “B”\n\n  *really*');
});

test('code and earlier answers from Shipper’s comment can be sent again', () => {
  const code = '```\nconst rows = read(file);\nconst text = format(rows);\nwrite(text);\n```';
  const words = 'Tabs never occur in our data.';
  const text = `TSV\n\n${words}\n\n${code}`;

  const own = [`It is done like this:\n\n${code}\n\n> maintainer answered: TSV · ${words}`];
  expect(read(`1. ${text}`, { ownComments: own })).toEqual(answers({ 1: { text } }));
});

test('the question comment is no reply, even without its marker', () => {
  expect(read(ownComments[0].replace(/^.*\n/, '')).outcome).toBe('ignored');
});
