import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { BRANCH, localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { commitFiles, git, until, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';

const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

test('takes over from a running worker, with its kept work, and hands back commits', async () => {
  const { folder, shipper, agent, record, prompt, steps } = await localPipeline({
    at: 'planned',
    steps: {
      async implement(input, { ask, accept, write, mark, waitFor, turn }) {
        if (turn > 1) {
          write('finished.txt', 'finished\n');
          return accept();
        }
        mark('started');
        await waitFor('go');
        write('draft.txt', 'by the agent\n');
        return ask();
      },
    },
  });
  writeFiles(folder, { 'README.md': 'My own edit.\n' });
  await shipper('ship', 1, '--no-wait');
  await until(() => agent.hasMarked('started'));

  const checkingOut = shipper.json('checkout', 1);
  await until(() => record().pause);
  agent.mark('go');
  const { worktree, ...result } = await checkingOut;

  expect(result).toMatchObject({
    branch: BRANCH,
    kept_work: { state: 'exact' },
    conversation: { state: 'not_interactive', step: 'implement' },
  });
  expect(git(worktree, 'status', '--porcelain')).toBe('?? draft.txt');

  // An answer starts no worker, and a second checkout changes no file.
  writeFiles(worktree, { 'draft.txt': 'by the person\n' });
  await shipper('answer', 1, '1. A 2. A');
  expect((await shipper('checkout', 1)).stdout).toContain(`still checked out in:\n${worktree}`);
  expect(steps()).toEqual(['implement']);

  // The worktree has none of the local settings, which are found all the same.
  const commit = commitFiles(worktree, {});
  const resumed = await cliIn(worktree, shipper.env)('resume', 1);

  expect(resumed.stdout).toContain('Resumed with your commits');
  expect(record().stage).toBe('ready');
  expect(steps()).toEqual(['implement', 'implement', 'pr-review']);
  expect(prompt('implement')).toContain(commit.slice(0, 7));
  expect(git(folder, 'show', `${BRANCH}:draft.txt`)).toBe('by the person');
  expect([git(folder, 'status', '--porcelain').trim(), read(folder, 'README.md')]).toEqual([
    'M README.md',
    'My own edit.\n',
  ]);

  await shipper('checkout', 1);
  expect(read(worktree, 'finished.txt')).toBe('finished\n');

  rmSync(worktree, { recursive: true });
  expect((await shipper.json('checkout', 1)).up_to_date).toBe(true);
});

test('pauses nothing for a branch that the person has checked out already', async () => {
  const { folder, shipper, record } = await localPipeline({ at: 'ready' });
  git(folder, 'switch', '--quiet', BRANCH);

  const { error } = await shipper.json('checkout', 1);

  expect(error.message).toMatch(/checked out in .*which Shipper never changes/);
  expect(record().pause).toBeUndefined();
});

test('says why a conversation cannot be opened', async () => {
  const { folder, shipper, configure, record } = await localPipeline();
  const said = async (env) =>
    (await cliIn(folder, { ...shipper.env, ...env })('checkout', 1)).stdout;

  await shipper('groom', 1);
  configure({ commands: { default: { agent: 'claude' } } });
  expect(await said()).toMatch(/groom needs Claude Code, which is not installed/);

  const { nonce } = record().documents[0].saved;
  rmSync(join(folder, '.git/shipper/outcomes', nonce), { recursive: true });
  const PATH = `${process.cwd()}/.tools/agents/node_modules/.bin:${process.env.PATH}`;
  expect(await said({ PATH })).toContain('The conversation of groom has expired');
});

test('a plain push and a comment hand a pull request back, and it is reviewed again', async () => {
  const { folder, github, shipper, record, steps, catchUp } = await mirroredPipeline({
    at: 'implemented',
  });
  await shipper('advance', 1);
  await shipper('advance', 1);
  writeFiles(folder, { '.git/hooks/post-checkout': '#!/bin/sh\ntouch hooked\n' });

  const { worktree } = await shipper.json('checkout', 1);
  expect(existsSync(join(worktree, 'hooked'))).toBe(false);

  const commit = commitFiles(worktree, { 'more.txt': 'more\n' });
  await execa('git', ['push'], { cwd: worktree });
  github.comment(1, '/shipper resume');
  await catchUp();

  expect(steps()).toEqual(['pr-review', 'pr-review']);
  expect(record().commits.at(-1)).toMatchObject({ revision: commit, reviewed: true });
});
