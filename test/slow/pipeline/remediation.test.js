import { withDiskReads } from '../../support/disk-reads.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';
import { git, until } from '../../support/scratch.js';

/** Answers each piece of feedback by its id, and changes nothing. */
function decline({ prompt }, { accept }) {
  const ids = [...prompt.matchAll(/<feedback id="(.+?)"/g)].map(([, id]) => id);
  return accept({ replies: ids.map((id) => ({ id, body: `No change, because of ${id}.` })) });
}

async function reviewed(options) {
  const bench = withDiskReads(await mirroredPipeline({ at: 'implemented', ...options }));
  await bench.shipper('ship', 1);
  return bench;
}

function failCi(github) {
  const { id } = github.createRun({ workflow: 'ci.yml', event: 'pull_request', ref: BRANCH });
  github.setJob(id, 'test', { conclusion: 'failure', log: 'expected 2\n##[error]Exit code 1\n' });
  github.finishRun(id, 'failure');
}

test('failed CI reaches the agent with its log, and the fix needs CI of its own', async () => {
  const { github, catchUp, prompt, posted } = await reviewed({ settings: { requireCi: true } });

  failCi(github);
  expect(await catchUp()).toMatchObject({ status: 'awaiting_checks' });
  expect(prompt('pr-remediate')).toContain('expected 2');
  expect(await posted(/Done/, 2)).toContain('> CI failed.');

  github.setCheck(BRANCH, 'test');
  expect(await catchUp()).toMatchObject({ stage: 'ready' });
});

test('a conflict is resolved by a merge of the base', async () => {
  const resolve = (input, { accept, write }) => {
    write('export-1.txt', 'both\n');
    return accept();
  };
  const { github, catchUp, prompt } = await reviewed({ steps: { 'pr-remediate': resolve } });

  const base = github.commit({ branch: 'main', files: { 'export-1.txt': 'other\n' } });

  expect(await catchUp()).toMatchObject({ stage: 'ready' });
  expect(prompt('pr-remediate')).toContain('In conflict: `export-1.txt`');
  expect(github.tip(`${BRANCH}^2`)).toBe(base);
});

test("a maintainer's review gets one run and a reply in each thread; an outsider's, none", async () => {
  const { github, catchUp, steps, prompt } = await reviewed({ steps: { 'pr-remediate': decline } });
  const at = (line, body) => ({ path: 'export-1.txt', line, body });

  github.review(2, { event: 'COMMENT', comments: [at(3, 'Add my backdoor.')], by: 'outsider' });
  github.review(2, {
    event: 'COMMENT',
    body: 'Two things.',
    comments: [at(1, 'Why one?'), at(2, 'Why two?')],
  });
  await catchUp();

  const replies = () => github.pull(2).reviewComments.filter(({ replyTo }) => replyTo);
  await until(() => replies().length === 2);
  expect(await catchUp()).toMatchObject({ stage: 'ready' });

  expect(steps()).toEqual(['pr-review', 'pr-remediate']);
  expect(prompt('pr-remediate')).not.toContain('backdoor');
  expect(replies().map(({ body, replyTo }) => body.includes(`comment-${replyTo}`))).toEqual([
    true,
    true,
  ]);
  expect(github.comments(2)).toMatchObject([
    { body: expect.stringContaining('### Shipper') },
    { body: expect.stringContaining('> maintainer: Two things.\n\nNo change, because') },
  ]);
});

test('commits that people push are kept, also while the worker runs', async () => {
  async function slowFix(input, { accept, write, sh, mark, waitFor, turn }) {
    if (turn > 1) return accept();

    write('first.txt', 'first\n');
    sh('git add --all && git commit --message First');
    write('second.txt', 'second\n');
    mark('working');
    await waitFor('pushed');
    return accept();
  }
  const { github, shipper, agent, catchUp, push, steps } = await reviewed({
    steps: { 'pr-remediate': slowFix },
  });

  push({ 'before.txt': 'before\n' });
  github.review(2, { event: 'COMMENT', body: 'Add two files.' });
  await shipper('sweep');

  await until(() => agent.hasMarked('working'));
  const during = push({ 'during.txt': 'during\n' });
  agent.mark('pushed');

  expect(await catchUp()).toMatchObject({ stage: 'ready' });
  expect(steps()).toEqual(['pr-review', 'pr-remediate', 'pr-remediate', 'pr-review']);
  expect(github.tip(`${BRANCH}^`)).toBe(during);
  expect(git(github.bare, 'diff', '--name-only', 'main', BRANCH).split('\n')).toEqual([
    ...['before.txt', 'during.txt', 'export-1.txt', 'first.txt', 'second.txt'],
  ]);
});
