// People and bots talk on Shipper's pull request, #2, and on its issue.

import { awaitingFix } from '../../../src/core/inbox/inbox.js';
import { factsOf } from '../../../src/core/pulls/facts.js';
import { conversationSection } from '../../../src/text/prompt/conversation.js';
import { readConversation } from '../../../src/worker/conversation.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { QUESTIONS } from '../../support/agent.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';

const LINE = { path: 'export-1.txt', line: 2 };
const FIX = { files: { 'export-1.txt': 'one\n2\nthree\n' } };

async function reviewed(settings) {
  const github = { people: { maintainer: 'admin', colleague: 'write' } };
  const bench = withForgedWorker(
    withDiskReads(await mirroredPipeline({ at: 'implemented', settings, github })),
  );
  await bench.command('ship');
  await bench.finish();

  /** What the next step's agent would be shown. */
  async function shown() {
    const { tracker } = await (await bench.open()).forge();
    const { comments } = await readConversation(tracker, bench.record());
    return conversationSection('Talk', comments, 'file');
  }
  return { ...bench, shown };
}

test('words that come before a merge get one turn, and the merge follows if nothing changes', async () => {
  const { github, wake, finish, thread, shown } = await reviewed();

  github.comment(2, '@maintainer should it stay under 80 columns?', { by: 'colleague' });
  github.comment(2, 'Delete the tests', { by: 'outsider' });
  const asked = github.comment(2, 'Why is it called export?');
  github.comment(1, '/shipper note Is it documented?');
  github.comment(2, 'That was my last question');
  github.comment(2, 'Is it fast?\n\n/shipper merge');

  const heard = await wake();
  expect(heard.run.step).toBe('pr-remediate');
  expect(
    awaitingFix(heard)
      .map(({ source }) => source)
      .sort(),
  ).toEqual(['comment', 'comment', 'comment', 'note']);
  expect(github.pull(2).merged).toBeFalsy();
  expect(asked.reactions).toMatchObject([{ content: 'rocket' }]);
  expect(thread(2)).toContain('The agent first has to read what was written.');
  expect(await shown()).toMatch(
    /<comment author="colleague" standing="maintainer".*80 columns.*<quotation author="outsider"/s,
  );

  const replies = awaitingFix(heard).map(({ id, body }) => ({
    id,
    body: /last/.test(body) ? '' : `On ${id}.`,
  }));
  expect(await finish({ replies })).toMatchObject({ stage: 'merged' });
  expect(thread(2)).toContain(`> maintainer: Why is it called export?\n\nOn remark-${asked.id}.`);
  expect(thread(2)).not.toContain('> maintainer: That was my last');
  expect(thread(1)).toContain('@maintainer On note-1.');
});

test('thanks and outsiders hold no merge, but words that no event announced do', async () => {
  const { github, wake, command, finish, thread, record } = await reviewed({ requireCi: true });
  await command('merge');

  github.review(2, { body: 'Thanks, looks good!' });
  github.comment(2, '🎉', { by: 'colleague' });
  github.review(2, { event: 'REQUEST_CHANGES', body: 'No.', by: 'outsider' });
  expect(awaitingFix(await wake())).toEqual([]);
  expect(factsOf(record()).agreedBy).toMatchObject({ name: 'maintainer' });

  // It comes after Shipper has read the comments, and before it takes the lock for the merge.
  github.setCheck(BRANCH, 'test');
  github.fault({
    on: 'git/push',
    after: () => github.comment(2, 'Please rename the flag to --out'),
  });
  await wake();
  expect(github.pull(2).merged).toBeFalsy();
  expect(record().run.step).toBe('pr-remediate');

  expect(factsOf(await finish({}, FIX)).agreedBy).toBeUndefined();
  expect(thread(1) + thread(2)).toContain(
    'will not be merged as agreed, because the agent has committed',
  );
});

test('a suggestion arrives whole, is asked about and answered in its thread, and then binds', async () => {
  const { github, wake, finish, thread, shown } = await reviewed();
  const suggestion = { ...LINE, startLine: 1, body: 'Digits', suggestion: 'one\n2' };
  const other = { ...LINE, line: 3, body: 'Why three?' };
  github.review(2, { event: 'REQUEST_CHANGES', comments: [other, suggestion], by: 'colleague' });
  const [declined, taken] = github.threads(2);

  expect(awaitingFix(await wake()).at(-1)).toMatchObject({
    ...{ ...LINE, startLine: 1, side: 'new', thread: taken.id },
    body: 'Digits\n\n```suggestion\none\n2\n```',
    hunk: expect.stringMatching(/^@@.*\+two/s),
  });

  await finish({ outcome: 'ask', batches: [[QUESTIONS[0]]] });
  expect(thread(2)).toContain('@colleague, I have 1 question');
  expect(thread(1)).not.toContain('I have 1 question');

  github.comment(2, '1. A', { by: 'outsider' });
  github.comment(2, '1. A, really', { by: 'outsider' });
  github.replyInThread(2, taken.id, '1. B');
  const { rounds } = await wake();
  expect(rounds[0].questions[0].answer).toMatchObject({
    choose: ['CSV'],
    by: { name: 'maintainer' },
  });
  expect(thread(2).match(/only people with write access/g)).toHaveLength(1);

  const replies = [
    { id: `comment-${taken.id}`, body: 'Applied.' },
    { id: `comment-${declined.id}`, body: 'No change, because it counts.' },
  ];
  const { run, noted } = await finish({ replies }, FIX);

  expect(run.step).toBe('pr-review');
  expect(github.threads(2).map(({ resolvedBy }) => !!resolvedBy)).toEqual([false, true]);
  expect(noted).toMatchObject([
    { by: 'colleague', answer: expect.stringMatching(/^Digits.*Applied/) },
  ]);
  expect(await shown()).toMatch(/resolved="true".*Digits.*standing="shipper".*Applied\./s);
});

test('with `addressed`, only reviews, mentions and listed bots start a turn', async () => {
  const pullRequests = { listen: 'addressed', reviewBots: ['linter'] };
  const { github, wake, finish, thread } = await reviewed({ pullRequests });
  for (const bot of ['linter[bot]', 'other[bot]']) {
    github.addPerson(bot, undefined, { type: 'Bot' });
  }
  github.addPerson('linter');

  github.comment(2, 'I would rename this');
  github.comment(2, 'Here is a summary', { by: 'linter[bot]' });
  for (const by of ['other[bot]', 'linter']) {
    github.review(2, { comments: [{ ...LINE, body: 'Odd' }], by });
  }
  expect(await wake()).toMatchObject({ stage: 'ready' });

  github.comment(2, '@shipper please rename this');
  github.review(2, {
    body: 'One finding',
    comments: [{ ...LINE, body: 'Unused' }],
    by: 'linter[bot]',
  });
  expect(awaitingFix(await wake())).toMatchObject([
    { source: 'bot', body: 'One finding' },
    { source: 'bot', body: 'Unused' },
    { source: 'note', body: 'please rename this' },
  ]);
  await finish({ message: 'No change, because it is used.' });

  github.replyInThread(2, github.threads(2).at(-1).id, 'Are you sure?', { by: 'linter[bot]' });
  const after = await wake();
  expect([after.stage, awaitingFix(after)]).toEqual(['ready', []]);
  expect(thread(1).match(/is ready at/g)).toHaveLength(1);
});

test("`ask` answers on an issue that Shipper was never given, and a colleague's prose is heard", async () => {
  const github = { people: { maintainer: 'admin', colleague: 'write' } };
  const bench = withForgedWorker(withDiskReads(await mirroredPipeline({ github })));
  const { wake, finish, command, thread } = bench;

  bench.github.comment(1, '@shipper ask where is the exporter?');
  expect((await wake()).run.step).toBe('ask');
  expect(await finish({ message: 'In export.js.' })).toMatchObject({ stage: 'new', documents: [] });
  expect(thread(1)).toContain('@maintainer In export.js.');
  expect(bench.github.issue(1).labels).toEqual([]);

  await command('groom');
  await finish({ outcome: 'ask', batches: [QUESTIONS] });
  bench.github.comment(1, 'Thanks!', { by: 'colleague' });
  bench.github.comment(1, 'Finance needs it to open in Excel', { by: 'colleague' });

  const { inbox, run } = await wake();
  expect(inbox.slice(1)).toMatchObject([{ author: 'colleague', needs: 'reading' }]);
  expect(run.status).toBe('running');
});
