import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { sweep } from '../../../src/operations/commands/sweep.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { readyAt } from '../../support/evidence.js';
import { BRANCH, localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { commitFiles, git, until, writeFiles } from '../../support/scratch.js';

const refsIn = (folder) =>
  git(folder, 'for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/shipper/kept').split('\n');

test('in local mode, what a merged issue leaves is pruned, except work that never landed', async () => {
  const { folder, shipper, record, configure } = await localPipeline({
    at: 'planned',
    settings: { autoMerge: true, mergeMethod: 'squash' },
    steps: {
      implement(input, { ask, accept, write }) {
        write('export.txt', `after ${input.rounds.length} rounds\n`);
        return input.rounds.length > 0 ? accept() : ask([{ header: 'Format', question: 'Which?' }]);
      },
    },
  });
  const outcomes = join(folder, '.git/shipper/outcomes');

  await shipper('ship', 1);
  await shipper('answer', 1, '1. CSV');
  expect(record().stage).toBe('merged');

  git(folder, 'switch', '--quiet', '--detach');
  git(folder, 'update-ref', 'refs/shipper/kept/1/refused', commitFiles(folder, { 'a.txt': 'a' }));
  git(folder, 'switch', '--quiet', 'main');

  writeFiles(outcomes, { 'old-work/work.bundle': '', 'old-log/session.log': '' });
  mkdirSync(join(outcomes, 'new-log'));
  for (const old of ['old-work', 'old-log']) utimesSync(join(outcomes, old), 0, 0);

  configure({ prune: false });
  expect((await shipper('sweep')).stdout).not.toContain('Removed');

  configure();
  expect((await shipper('sweep')).stdout).toContain(
    '1 merged branch, 1 kept ref, 1 outcome folder',
  );
  expect(refsIn(folder)).toEqual(['refs/heads/main', 'refs/shipper/kept/1/refused']);
  expect((await shipper('logs', 1)).exitCode).toBe(0);

  const lastMonth = new Date(Date.now() - 31 * 24 * 3_600_000);
  for (const name of readdirSync(outcomes)) utimesSync(join(outcomes, name), lastMonth, lastMonth);

  expect((await shipper('sweep')).stdout).toContain('3 outcome folders');
  expect(readdirSync(outcomes)).toEqual(['new-log', 'old-work']);
  expect((await shipper('logs', 1)).stderr).toContain('has expired');
  expect(record().stage).toBe('merged');
});

test('a local merge prunes what earlier ones left, but no branch that is checked out', async () => {
  const { folder, shipper, seed } = await localPipeline({ at: 'ready' });
  const head = git(folder, 'rev-parse', 'main');

  for (const id of [2, 3]) {
    git(folder, 'branch', `shipper/${id}`);
    await seed(id, mergedAs(`shipper/${id}`, head));
  }
  git(folder, 'switch', '--quiet', 'shipper/3');
  await shipper('merge', 1);

  await until(() => !refsIn(folder).includes('refs/heads/shipper/2'));
  expect(refsIn(folder)).toEqual(['main', BRANCH, 'shipper/3'].map((name) => `refs/heads/${name}`));
});

test('on GitHub a branch is pruned only if all of it was merged, and nothing builds on it', async () => {
  const { github, seed, open } = withDiskReads(await mirroredPipeline());

  async function merged(fields = {}) {
    const id = github.openIssue().number;
    const name = `shipper/${id}-change`;
    const { number, headSha } = github.openPull({ head: name, files: { [`${id}.txt`]: 'a' } });

    github.mergePull(number);
    await seed(id, { github: id, ...mergedAs(name, headSha, number), ...fields });
    return { id, name };
  }

  const plain = await merged({ landed: ['taken-over'] });
  const [pushedTo, builtOn] = [await merged(), await merged()];
  const theirs = await merged({
    contribution: { author: 'reporter', fromBot: false, protected: false },
  });

  github.commit({ branch: pushedTo.name, files: { 'late.txt': 'a' } });
  github.openPull({ head: 'stacked', base: builtOn.name, files: { 'more.txt': 'a' } });
  for (const nonce of ['taken-over', 'refused']) {
    git(github.bare, 'update-ref', `refs/shipper/kept/${plain.id}/${nonce}`, 'main');
  }

  await sweep(await open());

  const branches = ['main', pushedTo.name, builtOn.name, theirs.name, 'stacked'];
  expect(refsIn(github.bare)).toEqual([
    ...branches.map((name) => `refs/heads/${name}`),
    `refs/shipper/kept/${plain.id}/refused`,
  ]);
});

function mergedAs(name, head, number) {
  return {
    ...readyAt(head, { number }),
    stage: 'merged',
    branch: { name, base: 'main', revision: head },
  };
}
