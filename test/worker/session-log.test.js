import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSessionLog } from '../../src/worker/session-log.js';
import { scratchFolder } from '../support/scratch.js';

const SECRET = 'a-secret-of-some-length';

function open(maxBytes) {
  const path = join(scratchFolder(), 'logs', 'session.log');
  const followed = [];
  const follower = {
    onProgress: (line) => followed.push(line),
    onOutput: (text, section) => followed.push([section, text]),
  };

  const log = openSessionLog(path, [SECRET], follower, maxBytes);
  return { log, followed, read: () => readFileSync(path, 'utf8') };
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
