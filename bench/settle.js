// What the settle job downloads, to check one commit and push it, when the repository is large.

import { join } from 'node:path';
import { Git } from '../src/git/git.js';
import { createScratchRepository } from '../src/git/scratch-repository.js';
import { gitCode } from '../src/store/code.js';
import { startGitHub } from '../test/support/github/index.js';
import { commitFiles, git, scratchFolder } from '../test/support/scratch.js';
import { addHistory } from './scale.js';

async function settleAsJob(github, submission, { disposable, branch }) {
  const gitDir = await createScratchRepository(scratchFolder());
  const remote = github.gitUrl.replace('://', `://x-access-token:${github.token()}@`);
  const repository = { git: new Git(gitDir), gitDir, remote, disposable };

  const verdict = await gitCode(repository, { holdsSecret: () => false }).admit(submission);
  if (!verdict.admitted) throw new Error(verdict.reason);
  await repository.git.run(['push', remote, `${submission.work.head}:refs/heads/${branch}`]);

  const counts = git(gitDir, 'count-objects', '-v');
  const sum = (names) =>
    [...counts.matchAll(new RegExp(`^(?:${names}): (\\d+)`, 'gm'))].reduce(
      (all, [, n]) => all + Number(n),
      0,
    );
  return { objects: sum('count|in-pack'), size: sum('size|size-pack') };
}

export async function settleBesideMuchCode() {
  const github = await startGitHub();
  addHistory(github.bare);

  const workspace = scratchFolder();
  git(
    workspace,
    'clone',
    '--quiet',
    '--shared',
    '-c',
    'user.name=a',
    '-c',
    'user.email=a@example.com',
    github.bare,
    '.',
  );

  const revision = github.tip();
  const text = `${'export const value = 7;\n'.repeat(40)}export const more = 1;\n`;
  const head = commitFiles(workspace, { 'src/7/file-7.js': text });
  const bundle = join(scratchFolder(), 'work.bundle');
  git(workspace, 'bundle', 'create', '--quiet', bundle, 'HEAD', `^${revision}`);

  // The base has moved on meanwhile, as it usually has in a repository of this size.
  github.commit({ files: { 'later.txt': 'later\n' } });

  const holder = { revision, base: { name: 'main', revision }, branch: 'work' };
  const submission = { holder, work: { branch: 'work', head }, bundle, protectedPaths: [] };
  const job = await settleAsJob(github, submission, { disposable: true, branch: 'one' });
  const whole = await settleAsJob(github, submission, { disposable: false, branch: 'two' });
  await github.close();

  const what = 'Settling a commit beside 20,000 files and commits';
  return [
    {
      what: `${what}, objects fetched`,
      value: job.objects,
      atMost: 300,
      unit: `of ${whole.objects}`,
    },
    { what: `${what}, size`, value: job.size, unit: `KB of ${whole.size}` },
  ];
}
