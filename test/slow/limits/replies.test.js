import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../../src/core/limits.js';
import { localIssue } from '../../support/local-issue.js';
import { git, scratchFolder, writeFiles } from '../../support/scratch.js';

const TOO_LONG = 'x'.repeat(LIMITS.replyCharacters + 1);

const files = scratchFolder();
writeFiles(files, { long: `1. ${TOO_LONG}`, huge: '' });
truncateSync(join(files, 'huge'), 3 * 2 ** 30);

let issue;
beforeAll(async () => {
  issue = await localIssue();
  await issue.shipper('groom', 1);
});

const records = () => git(issue.folder, 'for-each-ref', 'refs/shipper/issues');

test.each([
  ['an answer', ['answer', 1, `1. ${TOO_LONG}`]],
  ['a reply file', ['answer', 1, '--reply-file', join(files, 'long')]],
  ['a reply file of 3 GB', ['answer', 1, '--reply-file', join(files, 'huge')]],
  ['a note', ['note', 1, TOO_LONG]],
  ["a new issue's body", ['new', 'Export more', '--body', TOO_LONG]],
])('%s past the limit is refused, and changes nothing', async (_, args) => {
  const before = records();
  const { exitCode, stderr } = await issue.shipper(...args);

  expect(exitCode).toBe(1);
  expect(stderr).toContain(String(LIMITS.replyCharacters));
  expect(stderr.length).toBeLessThan(500);
  expect(records()).toBe(before);
});

test('a reply just within the limit reaches the agent whole', async () => {
  const words = '語'.repeat(LIMITS.replyCharacters - 20);
  writeFiles(files, { full: `1. ${words}\n2. A` });

  await issue.shipper('answer', 1, '--reply-file', join(files, 'full'));

  expect(issue.agent.turns()[1].rounds[0].answers).toEqual({ 0: words, 1: 'Linux' });
});
