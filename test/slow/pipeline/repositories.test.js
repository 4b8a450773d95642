// Repositories, tokens and texts that are legal but unusual.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { withForgedWorker } from '../../support/forged-worker.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';
import { testInSome } from '../../support/sample.js';
import { git, until, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';

testInSome('a base with an odd name is branched from and merged into', async () => {
  const base = 'release/v1.0+ü#2&x';
  const { github, shipper, catchUp } = await mirroredPipeline({
    at: 'planned',
    settings: { defaultBaseBranch: base, autoMerge: true },
  });
  github.commit({ branch: base, files: { 'base.txt': 'base\n' } });
  github.protect(base, { checks: ['test'] });

  expect(await shipper.json('ship', 1)).toMatchObject({ status: 'awaiting_checks' });
  github.setCheck(BRANCH, 'test');
  expect(await catchUp()).toMatchObject({ stage: 'merged' });

  expect(github.readFile('export-1.txt', base)).toBeDefined();
  expect(github.readFile('export-1.txt', 'main')).toBeUndefined();
  await until(() => github.issue(1).state === 'closed');
});

test('a shallow clone finds the merge base, for the review and for a conflict', async () => {
  const resolve = (input, { accept, write }) => {
    write('export-1.txt', 'both\n');
    return accept();
  };
  const { github, folder, shipper } = await mirroredPipeline({
    at: 'implemented',
    steps: { 'pr-remediate': resolve },
  });
  github.commit({ branch: 'main', files: { 'export-1.txt': 'other\n' } });
  github.commit({ branch: 'main', files: { 'later.txt': 'later\n' } });
  git(folder, 'config', 'remote.origin.fetch', '+refs/heads/main:refs/remotes/origin/main');
  await execa('git', ['fetch', '--depth=1'], { cwd: folder });
  expect(git(folder, 'rev-parse', '--is-shallow-repository')).toBe('true');

  expect(await shipper.json('ship', 1)).toMatchObject({ stage: 'ready' });
  expect(github.readFile('export-1.txt', BRANCH)).toBe('both\n');
});

testInSome(
  'a document and a description past 65,536 characters are all still reachable',
  async () => {
    const { github, command, finish, thread } = withForgedWorker(
      await mirroredPipeline({ at: 'designed' }),
    );
    const lines = Array.from({ length: 9000 }, (_, index) => `Line number ${index}.`);
    const document = lines.join('\n\n');

    await command('ship');
    await finish({ document });
    const { documents } = await finish({ document }, { files: { 'export.txt': 'exported\n' } });

    expect(thread().match(/Line number \d+\./g)).toEqual(lines);
    expect(github.pull(2).body).toContain(
      'The full text is in the git ref `refs/shipper/issues/1`',
    );
    expect(documents.at(-1).text).toBe(document);
  },
);

test('a push that is refused for a workflow file names the cause, and keeps the commits', async () => {
  const { github, command, finish, thread } = withForgedWorker(
    await mirroredPipeline({ at: 'planned', token: {} }),
  );
  await command('advance');

  let outcome;
  await finish(
    {},
    { files: { '.github/workflows/ci.yml': 'on: push\n' }, tamper: (folder) => (outcome = folder) },
  );

  expect(github.tip(BRANCH)).toBeUndefined();
  expect(thread()).toMatch(/`\.github\/workflows\/ci\.yml`.*kept as `work\.bundle`/s);
  expect(existsSync(join(outcome, 'work.bundle'))).toBe(true);
});

testInSome('a step that outlives its token is settled with the next one', async () => {
  async function outlive(input, { accept, write, mark, waitFor }) {
    write('export.txt', 'exported\n');
    mark('working');
    await waitFor('expired');
    return accept();
  }
  const app = { login: 'shipper[bot]' };
  const { github, token, folder, shipper, agent, record } = await mirroredPipeline({
    at: 'planned',
    token: app,
    steps: { implement: outlive },
  });

  await shipper('advance', 1, '--no-wait');
  await until(() => agent.hasMarked('working'));
  github.expireToken(token);
  agent.mark('expired');

  const { nonce } = record().holder;
  await until(() => existsSync(join(folder, '.git/shipper/outcomes', nonce, 'outcome.json')));

  const fresh = github.token(app);
  const renewed = await github.clone({ token: fresh });
  writeFiles(folder, { '.git/config': readFileSync(join(renewed, '.git/config'), 'utf8') });
  await cliIn(folder, github.env(fresh))('unlock', 1);

  expect(record()).toMatchObject({ stage: 'implemented', run: { status: 'succeeded' } });
  expect(github.readFile('export.txt', BRANCH)).toBe('exported\n');
});
