import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { logText } from '../../src/text/session/log-text.js';
import { readSession } from '../../src/worker/read-session.js';
import { appendNote, openSessionLog } from '../../src/worker/session-log.js';
import { scratchFolder } from '../support/scratch.js';
import { workBench } from '../support/work-bench.js';

const SECRET = 'a-secret-of-some-length';

function open(maxBytes) {
  const folder = join(scratchFolder(), 'logs');
  const followed = [];
  const follower = {
    onProgress: (line) => followed.push(line),
    onOutput: (text, section) => followed.push([section, text]),
  };

  const log = openSessionLog(folder, [SECRET], follower, maxBytes);
  const read = (name = 'session.log') => readFileSync(join(folder, name), 'utf8');
  return { log, followed, read, folder };
}

async function eventsIn(folder) {
  const events = [];
  for await (const event of readSession(folder)) events.push(event);
  return events;
}

test('it is readable while it grows, and never shows the start of a secret', () => {
  const { log, read } = open();

  log.write(`key: ${SECRET.slice(0, 10)}`);
  expect(read()).toBe('key: ');

  log.write(`${SECRET.slice(10)}\n`);
  expect(read()).toBe('key: [redacted]\n');

  log.write('a-sec');
  log.close();
  expect(read()).toBe('key: [redacted]\na-sec');
});

test("a follower gets each section's output, without a secret that Shipper's own line splits", () => {
  const { log, followed, read } = open();

  log.startSection('groom: silent');
  log.startSection(`groom: echo ${SECRET}`);
  log.write(`key: ${SECRET.slice(0, 10)}`);
  log.say(`Refused ${SECRET}`);
  log.write(`${SECRET.slice(10)}\n`);
  log.startSection('groom: turn 1');
  log.write('Hello\n');

  expect(followed).toEqual([
    ['groom: echo [redacted]', 'key: '],
    'Refused [redacted]',
    ['groom: echo [redacted]', '[redacted]\n'],
    ['groom: turn 1', 'Hello\n'],
  ]);
  expect(read()).toMatch(/^--- groom: echo .*\n[^]*\n--- groom: turn 1 ---\nHello\n$/);
});

test('past its limit it keeps the start and the end, and says what was cut', () => {
  const { log, read } = open(2000);
  for (let line = 1000; line < 2000; line++) log.write(`line ${line}\n`);
  log.write(`${SECRET}\n`);
  log.close();

  expect(read().length).toBeLessThanOrEqual(2000);
  expect(read()).toMatch(
    /^line 1000\n[^]*\[8211 bytes were cut here\.\][^]*line 1999\n\[redacted\]\n$/,
  );
});

test('writing or closing after the end changes nothing', () => {
  const { log, read } = open();
  log.write('one\n');
  log.close();
  log.write('two\n');
  log.close();

  expect(read()).toBe('one\n');
});

test('a text is freed of secrets before it is shortened, in every field', async () => {
  const { log, read, folder } = open();
  const long = `${'x '.repeat(15_995)}${SECRET}${' y'.repeat(50_000)}`;

  log.add({ type: 'call', tool: 'Bash', subject: `${'x '.repeat(90)}${SECRET} ${'y'.repeat(99)}` });
  log.add({ type: 'edit', path: SECRET, before: SECRET, after: long });
  const [, edit] = await eventsIn(folder);

  expect(read()).toMatch(/x \[redacted\] y+…\n$/);
  expect(read('events.jsonl')).not.toContain(SECRET.slice(0, 8));
  expect(edit.after).toMatch(/^x .*\[redacted\]\n… 68000 characters left out …\n( y){16000}$/);
});

test('past its limit every line is still an event, and one says what was cut', async () => {
  const { log, read, folder } = open(4000);
  for (let line = 1000; line < 2000; line++) log.write(`line ${line}\n`);
  log.close();
  const events = await eventsIn(folder);

  expect(read('events.jsonl').length).toBeLessThanOrEqual(4000);
  expect(events).toHaveLength(read('events.jsonl').trim().split('\n').length);
  expect(events.map(logText).join('')).toMatch(/^line 1000\n[^]*bytes were cut[^]*line 1999\n$/);
});

test('half an event, or one of a later release, does not hide the others', async () => {
  const { log, folder } = open();
  log.say('First.');
  log.close();
  appendFileSync(join(folder, 'events.jsonl'), '{"type":"new"}\n{"type":"wor\n');
  appendNote(folder, 'Last.');

  expect((await eventsIn(folder)).map(({ text }) => text)).toEqual(['First.', 'Last.']);
});

test.each([
  'format-1/local/ready/outcomes/1ebaa1e36028',
  'format-2/local/ready/outcomes/06292044cdb8',
])('the log of an earlier release opens: %s', async (name) => {
  const folder = join('test/fixtures', name);
  const events = await eventsIn(folder);

  expect(events[0]).toEqual({ type: 'note', text: expect.stringMatching(/^Starting /) });
  expect(events.map(logText).join('')).toBe(readFileSync(join(folder, 'session.log'), 'utf8'));
});

test("a step's events have its prompt, its checks, their times and its usage", async () => {
  const usage = { usd: 0.5, inputTokens: 900, outputTokens: 10 };
  const lines = [{ usage }, { outcome: 'accept', document: 'Done.' }].map(
    (line) => `echo '${JSON.stringify(line)}'`,
  );
  const run = ['sh', '-c', ['cat > input.json', ...lines].join('; ')];
  const bench = await workBench({
    step: 'implement',
    settings: { checks: ['echo Checked'], commands: { default: { run } } },
  });
  await bench.work();
  const events = await eventsIn(bench.job.outcomeDir);

  const timed = { at: expect.any(String), seconds: expect.any(Number) };
  const check = events.findIndex(({ title }) => title?.endsWith('echo Checked'));
  expect(events.find(({ type }) => type === 'prompt').text).toContain('People want files.');
  expect(events).toContainEqual({ type: 'turn_end', end: 'finished', usage, ...timed });
  expect(events.slice(check + 1, check + 3)).toMatchObject([
    { type: 'output', text: 'Checked\n' },
    { type: 'exit', code: 0, ...timed },
  ]);
});
