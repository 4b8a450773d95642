// Issues that need no code, and what comes after a merge. The first pull request is #2.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDiskReads } from '../../support/disk-reads.js';
import { BRANCH, localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { testInSome } from '../../support/sample.js';
import { commitFiles, git, until } from '../../support/scratch.js';

async function merged(options) {
  const bench = withDiskReads(await mirroredPipeline({ issue: { by: 'reporter' }, ...options }));

  await bench.shipper('ship', 1);
  await bench.shipper('merge', 1);
  await until(() => bench.github.issue(1).state === 'closed');
  return { ...bench, since: (count) => bench.steps().slice(count) };
}

test('a duplicate is closed with one word, and groom saw what it needed to judge', async () => {
  const { github, shipper, catchUp, steps, prompt, posted } = await mirroredPipeline({
    issue: { by: 'reporter', labels: ['bug'] },
    steps: {
      groom: () => ({
        outcome: 'ask',
        message: '#2 asked for the same.',
        ending: { verdict: 'duplicate', see: 2, reply: 'Siehe #2. @everyone <b>danke</b>' },
      }),
    },
  });
  github.closeIssue(github.openIssue({ title: 'An EXPORT, please' }).number);
  github.closeIssue(github.openIssue({ title: 'Dark mode' }).number);
  github.openForkPull({ title: 'Speed the import up' });

  await shipper('ship', 1);
  await posted(/Close this as a duplicate of #2\?/);
  expect(prompt('groom')).toMatch(/<issue [^>]*author="reporter" labels="bug"/);
  expect(prompt('groom')).toMatch(/Open pull requests.*Speed the import up.*Closed.*An EXPORT/s);
  expect(prompt('groom')).not.toContain('Dark mode');

  github.comment(1, 'yes', { by: 'reporter' });
  expect((await catchUp()).status).toBe('awaiting_answer');

  github.comment(1, 'Yes');
  expect((await catchUp()).endings).toMatchObject([{ verdict: 'duplicate', see: 2 }]);
  expect(github.issue(1)).toMatchObject({ state: 'closed', stateReason: 'duplicate' });
  expect(await posted(/@reporter Siehe #2/)).not.toContain('@everyone');
  expect(steps()).toEqual(['groom']);
});

test("a contributor's pull request gets no rival, and its merge ends the issue", async () => {
  const { github, shipper, catchUp, steps } = await mirroredPipeline();
  github.openForkPull({ body: 'Fixes #1' });

  expect((await shipper.json('ship', 1)).questions).toMatchObject([
    { question: 'Leave this to pull request #2?' },
  ]);
  expect(await shipper.json('answer', 1, 'yes')).toMatchObject({ status: 'blocked' });
  expect((await catchUp()).status).toBe('blocked');

  const posts = github.comments(1).length;
  github.mergePull(2);
  expect((await catchUp()).stage).toBe('closed');
  expect([steps(), github.comments(1).length]).toEqual([[], posts]);
});

test('`close` closes the issue and its pull request, and reopening finds the work', async () => {
  const { github, shipper, catchUp, steps, posted } = await mirroredPipeline({
    issue: { by: 'reporter' },
  });
  await shipper('ship', 1);

  github.comment(2, '/shipper close Version 3 has no export.');
  expect((await catchUp()).stage).toBe('closed');
  await posted(/@reporter Version 3 has no export/);
  expect([github.issue(1).stateReason, github.pull(2).state]).toEqual(['not_planned', 'closed']);

  const turns = steps().length;
  github.reopenIssue(1);
  expect(await shipper.json('ship', 1)).toMatchObject({ stage: 'ready', branch: BRANCH });
  expect(steps()).toHaveLength(turns);
});

test('after the merge `ask` answers, and a reopened issue gets a new pass', async () => {
  const { github, shipper, catchUp, since, prompt, posted } = await merged({
    steps: {
      groom: (_, { accept, turn }) => accept({ small: true, document: `Specification ${turn}` }),
      ask: (_, { accept }) => accept({ message: 'It is in export-1.txt.' }),
      implement(_, { accept, write, turn }) {
        write(`part-${turn}.txt`, 'text\n');
        return accept();
      },
    },
  });
  await shipper('sweep');
  expect(github.tip(BRANCH)).toBeUndefined();

  github.comment(1, '/shipper ask Where is it?');
  expect((await catchUp()).stage).toBe('merged');
  await posted(/It is in export-1\.txt/);
  expect(prompt('ask')).toContain(`at commit ${github.tip()}`);

  github.comment(1, '/shipper ship and hurry');
  await catchUp();
  expect((await posted(/#1 is merged/)).match(/#1 is merged/g)).toHaveLength(1);

  github.reopenIssue(1, { by: 'reporter' });
  github.comment(1, 'It is still broken on Windows.', { by: 'reporter' });
  expect(await catchUp()).toMatchObject({ stage: 'new', advice: { commands: ['ship', 'groom'] } });

  expect(await shipper.json('ship', 1)).toMatchObject({ pull_request: { number: 3 } });
  expect(since(3)).toEqual(['ask', 'groom', 'implement', 'pr-review']);
  expect(prompt('groom')).toMatch(/has been reopened.*Specification 1.*still broken on Windows/s);

  expect((await shipper.json('merge', 1)).endings).toMatchObject([
    { as: 'merged', pull_request: 2 },
    { as: 'merged', pull_request: 3 },
  ]);
  expect(github.issue(1).state).toBe('closed');
});

test('`revert` opens a pull request with no agent, and its merge reopens the issue', async () => {
  const { github, shipper, catchUp, since, posted } = await merged({
    settings: { autoMerge: true, checks: ['true'] },
  });
  github.commit({ files: { 'later.txt': 'later\n' } });
  await shipper('sweep');

  github.comment(1, '/shipper revert It breaks the build. Closes #9');
  expect(await catchUp()).toMatchObject({ stage: 'ready', reverting: true, verification: {} });
  expect(github.pull(3).title).toBe('Revert "Add an export"');
  expect(github.pull(3).body).toMatch(/^Reverts #2, for #1\n.*It breaks the build/s);
  expect(github.pull(3).body).not.toMatch(/closes #\d/i);

  expect((await shipper.json('revert', 1)).error.message).toContain('being reverted already');
  expect((await shipper.json('ship', 1)).stage).toBe('ready');

  github.comment(3, '/shipper merge');
  expect((await catchUp()).stage).toBe('new');
  await posted(/@maintainer The change is reverted/);
  expect(['export-1.txt', 'later.txt'].map((path) => github.readFile(path))).toEqual([
    undefined,
    'later\n',
  ]);
  expect([github.issue(1).state, since(3)]).toEqual(['open', []]);

  expect((await shipper.json('revert', 1)).error.message).toMatch(/reverted already, by #3.*ship/);
  expect((await catchUp()).endings.map(({ as }) => as)).toEqual(['merged', 'reverted']);
});

testInSome('closing the pull request of a revert calls it off', async () => {
  const { github, shipper, catchUp } = await merged();
  await shipper('revert', 1);

  github.closePull(3);
  expect(await catchUp()).toMatchObject({ stage: 'merged', endings: [{ as: 'merged' }] });
  expect(github.issue(1).state).toBe('closed');

  expect((await shipper.json('revert', 1)).pull_request.number).toBe(4);
  expect((await shipper.json('close', 1)).stage).toBe('merged');
  await until(() => github.pull(4).state === 'closed');
});

describe('in local mode', () => {
  async function mergedLocally(steps) {
    const bench = await localPipeline({ at: 'ready', steps });
    expect((await bench.shipper.json('revert', 1)).error.message).toContain('nothing to revert');

    await bench.shipper('merge', 1);
    return bench;
  }

  test('an agent gets only what conflicts', async () => {
    const { shipper, folder, steps, prompt } = await mergedLocally({
      revert(_, { accept, write }) {
        write('export-1.txt', 'four\n');
        return accept();
      },
    });
    commitFiles(folder, { 'export-1.txt': 'one\ntwo\nthree\nfour\n' });

    expect((await shipper.json('revert', 1, 'Too slow.')).stage).toBe('ready');
    expect(steps()).toEqual(['revert']);
    expect(prompt('revert')).toMatch(/Too slow\..*conflicts in `export-1\.txt`/s);

    expect((await shipper.json('merge', 1)).stage).toBe('new');
    expect(readFileSync(join(folder, 'export-1.txt'), 'utf8')).toBe('four\n');
  });

  testInSome(
    "a person's last commit is part of the merge, and a protected path in it is left to them",
    async () => {
      const { shipper, folder, record } = await localPipeline({ at: 'ready' });
      git(folder, 'switch', '--quiet', BRANCH);
      commitFiles(folder, { '.github/workflows/lint.yml': 'on: push\n' });
      git(folder, 'switch', '--quiet', 'main');
      git(folder, 'cherry-pick', '-x', `main..${BRANCH}`);

      expect((await shipper('revert', 1)).stdout).toMatch(
        /Nothing was reverted.*lint\.yml.*git revert/s,
      );
      expect(record().stage).toBe('merged');
    },
  );

  testInSome('a merge that a person has reverted is left as it is', async () => {
    const { shipper, folder, record, steps } = await mergedLocally();
    git(folder, 'revert', '--no-edit', '--mainline', '1', 'HEAD');

    expect((await shipper('revert', 1)).stdout).toMatch(/Nothing was reverted.*already/s);
    expect([record().stage, steps()]).toEqual(['merged', []]);
  });
});
