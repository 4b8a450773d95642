import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { LIMITS } from '../../../src/core/limits.js';
import { scratchFolder } from '../../support/scratch.js';

test.each([
  ['in lines', `yes 'a line of output with a-secret-of-some-length and some more words in it'`],
  ['without a line break', `tr '\\0' x < /dev/zero`],
])('an agent that prints 1 GB %s keeps Shipper under 200 MB', async (_, flood) => {
  const logFile = join(scratchFolder(), 'session.log');
  const script = `echo start; ${flood} | head -c 1000000000; echo; echo end`;
  const supervisor = ['--import', 'tsx', 'test/worker/process/supervisor.js'];
  const { stdout } = await execa('node', [...supervisor, randomUUID(), script, logFile]);

  expect(Number(stdout)).toBeLessThan(200);

  const log = readFileSync(logFile, 'latin1');
  expect(log.length).toBeLessThanOrEqual(LIMITS.logBytes);
  expect([log.slice(0, 6), log.slice(-4)]).toEqual(['start\n', 'end\n']);
  expect(log.includes('a-secret-of-some-length')).toBe(false);
});
