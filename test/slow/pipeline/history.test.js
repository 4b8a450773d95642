import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

const steps = {
  implement(input, { accept, write, sh }) {
    write('first.txt', 'first\n');
    sh('git add --all && git commit --quiet -m "feat: start [skip ci]" -m "Also fixes #2"');
    write('export.txt', '--output\n');

    const title = 'feat(export): C# bindings for @someone [no ci]';
    return accept({ title, commitMessage: 'feat: add the flag', document: 'Adds `--output`.' });
  },
  'pr-remediate'(input, { accept, write }) {
    write('export.txt', '--out\n');
    return accept({ description: 'Adds `--out`. Closes #2.' });
  },
};

test("a pull request is retitled, changed and squashed, with a person's words kept", async () => {
  const bench = await mirroredPipeline({ at: 'planned', steps });
  const { github, shipper, catchUp, prompt } = bench;
  github.openIssue({ title: 'Another issue' });
  github.commit({ branch: 'main', files: { a: 'a' }, message: 'fix(cli): quote paths' });

  await shipper('ship', 1);
  expect(prompt('implement')).toContain('fix(cli): quote paths');
  expect(github.pull(3).title).toBe('feat(export): C# bindings for @someone (no ci)');

  const body = `${github.pull(3).body}\r\n\r\nRelease this on Monday.`;
  github.editIssue(3, { title: 'feat(export): add CSV export', body });
  github.review(3, { event: 'COMMENT', body: 'Rename the flag to --out.' });
  await catchUp();
  await shipper('merge', 1);

  expect(github.pull(3)).toMatchObject({ merged: true, title: 'feat(export): add CSV export' });
  expect(github.pull(3).body).toMatch(/Adds `--out`\.[^]*Release this on Monday\.$/);
  expect(github.pull(3).body).not.toContain('--output');
  expect(github.issue(2).state).toBe('open');

  const message = git(github.bare, 'log', '-1', '--format=%B', 'main');
  expect(message).toMatch(/^feat\(export\): add CSV export \(#3\)\n/);
  expect(message).toMatch(/start \(skip ci\)[^]*Also fixes issue #2[^]*feat: add the flag/);
});

test("locally the commits are the user's, and the merge has the proposed title", async () => {
  const settings = { commits: { signOff: true } };
  const { folder, shipper } = await localPipeline({ at: 'planned', steps, settings });
  git(folder, 'config', 'user.name', 'Ann "A" O\'Neil');
  git(folder, 'config', 'user.email', 'ann@example.com');

  await shipper('ship', 1);
  await shipper('merge', 1);

  const format = '--format=%s | %ae | %(trailers:key=Signed-off-by,valueonly,separator=%x20)';
  const by = 'ann@example.com | Ann "A" O\'Neil <ann@example.com>';
  expect(git(folder, 'log', '--topo-order', format, 'main^..main').split('\n')).toEqual([
    `feat(export): C# bindings for @someone (no ci) (S#1) | ${by}`,
    `feat: add the flag | ${by}`,
    `feat: start (skip ci) | ${by}`,
  ]);
});
