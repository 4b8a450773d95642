import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../../src/core/limits.js';
import { OUTCOME_FORMAT } from '../../../src/core/runs/outcome.js';
import { readOutcome } from '../../../src/worker/outcome/read.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

const OUTCOME = {
  format: OUTCOME_FORMAT,
  issue: 1,
  nonce: 'nonce',
  session: 'session',
  readThrough: 3,
  result: { kind: 'stopped' },
  attempts: 1,
  seconds: 2,
  usage: { inputTokens: 0, outputTokens: 0 },
  start: 'fresh',
  receipt: { survivors: [], method: 'searched' },
};

function folderWith(files) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  return folder;
}

const invalid = (reason) => ({ kind: 'invalid', reason: expect.stringContaining(reason) });

test('an outcome comes with the paths of its bundle and log', async () => {
  const folder = folderWith({ 'outcome.json': OUTCOME, 'work.bundle': '', 'session.log': '' });

  expect(await readOutcome(folder)).toEqual({
    kind: 'outcome',
    outcome: OUTCOME,
    bundle: join(folder, 'work.bundle'),
    log: join(folder, 'session.log'),
  });
});

test('a missing outcome still leads to its log', async () => {
  const folder = folderWith({ 'session.log': '' });

  expect(await readOutcome(folder)).toEqual({ kind: 'missing', log: join(folder, 'session.log') });
  expect(await readOutcome(join(folder, 'gone'))).toEqual({ kind: 'missing' });
});

const findings = Array(60).fill({ body: 'x'.repeat(LIMITS.messageCharacters) });

test.each([
  ['not valid JSON', '{'],
  ['has format 99', { ...OUTCOME, format: 99 }],
  ['not valid at nonce', { ...OUTCOME, nonce: '../elsewhere' }],
  [
    'report is larger',
    { ...OUTCOME, result: { kind: 'report', report: { outcome: 'accept', findings } } },
  ],
])('refuses with "%s"', async (reason, content) => {
  expect(await readOutcome(folderWith({ 'outcome.json': content }))).toEqual(invalid(reason));
});

test.each(['work.bundle', 'session.log'])('refuses a link in place of %s', async (name) => {
  const folder = folderWith({ 'outcome.json': OUTCOME });
  symlinkSync(join(folderWith({ outside: '' }), 'outside'), join(folder, name));

  expect(await readOutcome(folder)).toEqual(invalid(`${name} is a link`));
});

test.each([
  ['outcome.json', LIMITS.outcomeBytes],
  ['work.bundle', LIMITS.bundleBytes],
])('refuses an oversized %s', async (name, limit) => {
  const folder = folderWith({ 'outcome.json': OUTCOME, 'work.bundle': '' });
  truncateSync(join(folder, name), limit + 1);

  expect(await readOutcome(folder)).toEqual(invalid(`${name} is larger`));
});
