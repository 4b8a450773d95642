// Pull requests that Shipper did not open. Each is #2, since the repository starts with an issue.

import { awaitingFix } from '../../../src/core/inbox/inbox.js';
import { feedbackFor } from '../../../src/core/inbox/replies.js';
import { runCommand } from '../../../src/operations/commands/run-command.js';
import { sweep } from '../../../src/operations/commands/sweep.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { testInSome } from '../../support/sample.js';
import { git } from '../../support/scratch.js';

const PERSON = { head: 'topic', title: 'Add a parser', body: 'Mine.', by: 'colleague' };
const FILES = { 'parser.txt': 'one\n', '.github/CODEOWNERS': '* @colleague\n' };
const FIX = { files: { 'parser.txt': 'two\n' } };

async function repository({ github: options, ...more } = {}) {
  const people = { colleague: 'write' };
  const pipeline = await mirroredPipeline({ ...more, github: { people, ...options } });
  const bench = withForgedWorker(withDiskReads(pipeline), 2);

  function comment(body, by) {
    bench.github.comment(2, body, { by });
    return bench.wake();
  }
  return { ...bench, comment };
}

async function personsPull(options) {
  const bench = await repository(options);
  return { ...bench, theirs: bench.github.openPull({ ...PERSON, files: FILES }).headSha };
}

test('`ship` reviews, fixes and stops at ready, and only `merge` merges', async () => {
  const { github, comment, finish, wake, theirs } = await personsPull({
    settings: { autoMerge: true },
  });

  await comment('/shipper ship');
  await finish({ findings: [{ path: 'parser.txt', line: 1, body: 'It should be two.' }] });
  await finish({}, FIX);
  await finish();

  const ready = await wake();
  expect([ready.stage, ready.goal]).toEqual(['ready', undefined]);
  expect(git(github.bare, 'rev-parse', 'topic^')).toBe(theirs);

  expect(await comment('/shipper merge')).toMatchObject({ stage: 'merged' });
  expect(github.pulls()).toMatchObject([{ merged: true, title: PERSON.title, body: PERSON.body }]);
});

test('after a review, nothing that is not addressed to Shipper starts it', async () => {
  const { github, comment, finish, wake } = await personsPull();
  await comment('/shipper review is it thread-safe?');
  const { run, inbox } = await finish({ findings: [{ body: 'It is not.' }] });
  expect(inbox).toMatchObject([
    { source: 'note', body: 'is it thread-safe?', state: 'done' },
    { source: 'finding', state: 'open' },
  ]);

  github.review(2, { event: 'REQUEST_CHANGES', body: 'Add a test.' });
  github.comment(2, 'Please also rename it.');
  const rewritten = github.pushToPull(2, { from: 'main', files: FILES, message: 'Start again' });
  github.setCheck('topic', 'test', { conclusion: 'failure' });
  expect(await wake()).toMatchObject({ run: { id: run.id }, pullRequest: { head: rewritten } });

  const fixing = await comment('/shipper fix use a mutex');
  expect(fixing.holder).toMatchObject({ revision: rewritten, branch: 'topic' });
  expect(feedbackFor(fixing, fixing.holder.version).map(({ body }) => body)).toEqual([
    expect.stringContaining('test'),
    'It is not.',
    expect.stringContaining('Add a test.'),
    'use a mutex',
  ]);

  expect((await finish({}, FIX)).holder).toBeUndefined();
});

test('a `fix` during a review waits its turn, and `stop` clears it', async () => {
  const { comment, finish, thread } = await personsPull();
  await comment('/shipper review');
  await comment('/shipper fix rename it');
  expect(thread()).toContain('The fix starts when the current step has finished.');
  expect((await finish()).run).toMatchObject({ step: 'pr-remediate', status: 'running' });

  await comment('/shipper review');
  await comment('/shipper stop');
  expect((await finish({}, FIX)).run).toMatchObject({ step: 'pr-remediate', beforeStop: true });
});

test('a reject, a reset, closing and reopening never close it or open another', async () => {
  const { github, comment, command, finish, wake, thread } = await personsPull();
  await comment('/shipper review');
  expect((await finish({ outcome: 'reject', message: 'Start over.' })).stage).toBe('pr-open');

  await expect(command('reset', { stage: 'planned' })).rejects.toThrow('never closes or replaces');
  await expect(command('advance')).rejects.toThrow("add commits to colleague's pull request");
  await expect(command('groom')).rejects.toThrow('only an issue is groomed');
  expect(awaitingFix(await command('reset', { stage: 'pr-open' }))).toEqual([]);
  await expect(command('fix')).rejects.toThrow('There is nothing to fix');

  github.closePull(2);
  expect((await comment('/shipper fix it up')).stage).toBe('closed');
  expect(thread()).toContain('Pull request #2 is closed, so nothing was done. Reopen it');

  github.reopenIssue(2);
  expect(await wake()).toMatchObject({ stage: 'pr-open', pullRequest: { number: 2 } });
  expect(github.pulls()).toMatchObject([{ state: 'open', body: PERSON.body }]);
});

test("protected paths and a force push are judged on Shipper's commits, and the work is kept", async () => {
  const { github, comment, finish, theirs } = await personsPull();
  await comment('/shipper fix the owners');

  const refused = await finish({}, { files: { '.github/CODEOWNERS': '* @nobody\n' } });
  expect(refused.run.message).toContain('protected paths: `.github/CODEOWNERS`');
  expect(github.readFile('.github/CODEOWNERS', refused.run.kept.ref)).toBe('* @nobody\n');
  expect(github.tip('topic')).toBe(theirs);

  await comment('/shipper fix');
  const rewritten = github.pushToPull(2, { from: 'main', files: FILES, message: 'Start again' });
  const { holder, sessions } = await finish({}, FIX);

  expect([github.tip('topic'), holder.revision]).toEqual([rewritten, rewritten]);
  expect(github.readFile('parser.txt', sessions.at(-1).snapshot.ref)).toBe('two\n');
});

testInSome('a branch that is deleted during a fix is not brought back', async () => {
  const { github, comment, finish } = await personsPull();
  await comment('/shipper fix it up');
  git(github.bare, 'update-ref', '-d', 'refs/heads/topic');

  const { run, sessions } = await finish({}, FIX);

  expect(run.message).toContain('The branch `topic` is gone. Restore it');
  expect(github.tip('topic')).toBeUndefined();
  expect(github.readFile('parser.txt', sessions.at(-1).snapshot.ref)).toBe('two\n');
});

test.each([
  ['a fork', (github) => github.openForkPull(), 'comes from a fork'],
  ['a bot, with no sandbox', (github) => github.openDependabotPull(), 'Set `"sandbox": true`'],
  [
    'a protected branch',
    (github) => {
      github.openPull({ ...PERSON, files: FILES });
      github.protect('topic', { reviews: 1 });
    },
    'comes from a protected branch',
  ],
])('the pull request of %s is reviewed, but gets no commits', async (_, open, cause) => {
  const { github, comment, command, thread } = await repository();
  open(github);

  expect((await comment('/shipper fix the typo')).run).toBeUndefined();
  expect(thread()).toContain(cause);
  await expect(command('ship')).rejects.toThrow(cause);

  const { holder } = await command('review');
  expect([holder.revision, holder.branch]).toEqual([github.pull(2).headSha, undefined]);
});

testInSome("with the sandbox, a bot's pull request is fixed until it reaches a cap", async () => {
  const settings = { sandbox: true, caps: { stepsPerShip: 2 } };
  const { github, comment, finish } = await repository({ settings });
  const { head, headSha } = github.openDependabotPull();

  await comment('/shipper ship');
  await finish({ findings: [{ body: 'The parser uses the old name.' }] });

  expect((await finish({}, FIX)).pause).toMatchObject({ cap: 'stepsPerShip' });
  expect(git(github.bare, 'rev-parse', `${head}^`)).toBe(headSha);
});

test("a fork is read at the commit that the command's giver saw", async () => {
  let offset = 0;
  const { github, comment, finish, wake, thread } = await repository({
    github: { now: () => Date.now() + offset },
  });
  const push = () => github.pushToPull(2, { files: { 'patch.txt': `${(offset += 2000)}` } });
  github.openForkPull({ head: 'main' });

  expect((await comment('/shipper review', 'outsider')).run).toBeUndefined();
  expect(thread()).toContain('only people with write access');

  github.comment(2, '/shipper review');
  const seen = push();
  expect((await wake()).run).toBeUndefined();
  expect(thread()).toContain('someone pushed to the fork after you wrote that');

  await comment('/shipper review');
  const question = { question: 'Is it wanted?', header: 'Scope' };
  await finish({ outcome: 'ask', batches: [[question]] });
  push();
  expect((await comment('/shipper answer 1. Yes')).holder.revision).toBe(seen);

  await finish();
  const { run, holder } = await comment('/shipper merge');
  expect([run.step, holder.revision]).toEqual(['pr-review', github.pull(2).headSha]);
  expect(github.pull(2).merged).toBeFalsy();
  expect(thread()).toContain('This commit merges once its review has found nothing to fix');
});

test('the sweep finds a command on a pull request, and leaves the others alone', async () => {
  const { github, openContext } = await personsPull();
  github.openDependabotPull();
  github.comment(2, '/shipper review');

  expect(await sweep(await openContext())).toMatchObject({ visited: [2], problems: [] });
});

test("on Shipper's own pull request, either number reaches the issue's record", async () => {
  const { command, finish, openContext } = withForgedWorker(
    withDiskReads(await mirroredPipeline({ at: 'implemented' })),
  );
  await expect(command('review')).rejects.toThrow('has no pull request yet');
  await command('ship');
  await finish();

  const by = { name: 'maintainer', origin: 'cli' };
  const fix = { verb: 'fix', words: 'Count to four.' };
  const { record } = await runCommand(await openContext(), 2, { command: fix, by });
  expect(record).toMatchObject({ id: 1, run: { step: 'pr-remediate' } });

  await finish({}, { files: { 'export-1.txt': 'four\n' } });
  expect((await finish()).stage).toBe('ready');
  expect(await command('review')).toMatchObject({ stage: 'pr-open', run: { step: 'pr-review' } });
});

test('local mode says that pull requests are out of its reach', async () => {
  const { shipper } = await localPipeline();

  const { stderr } = await shipper('review', 'https://github.com/acme/widgets/pull/2');

  expect(stderr).toContain('cannot work on a pull request on GitHub, because "mirror" is off');
});
