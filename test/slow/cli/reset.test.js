import { git } from '../../support/scratch.js';
import { desk } from '../../support/stopping/desk.js';

/** As a timeout leaves it: one commit on the branch. */
async function interrupted() {
  const bench = await desk();
  const { folder, amend } = bench;

  const name = 'shipper/1-export';
  const revision = git(folder, 'commit-tree', '-p', 'main', '-m', 'Begin', 'main^{tree}');
  git(folder, 'branch', name, revision);
  await amend((record) => (record.branch = { name, base: 'main', revision, interrupted: true }));

  return { ...bench, name, revision };
}

test('a dry run, or a reset without --yes, only says what it would do', async () => {
  const { name, record, refs, shipper, type } = await interrupted();
  const before = refs();

  const { effects } = await shipper.json('reset', 1, '--to', 'groomed', '--dry-run');
  const unconfirmed = await shipper('reset', 1, '--to', 'groomed');

  expect(effects).toEqual([
    'Moves from planned back to groomed.',
    `Leaves the branch \`${name}\` as it is, and starts a new one.`,
  ]);
  expect(unconfirmed.exitCode).toBe(1);
  expect(refs()).toBe(before);

  await type(unconfirmed.stderr, 'shipper reset');
  expect(record().stage).toBe('groomed');
  expect(record().branch).toBeUndefined();
});

test.each([
  ['is missing', (name) => ['branch', '--delete', '--force', name]],
  ['has moved', (name) => ['branch', '--force', name, 'main']],
])('a branch that %s voids the continuation, and both commands say so', async (fate, meddle) => {
  const { agent, folder, name, record, revision, shipper } = await interrupted();
  git(folder, ...meddle(name));
  agent.mark('finish');

  const reset = await shipper('reset', 1, '--to', 'planned', '--yes');
  const advance = await shipper('advance', 1);

  expect(reset.stdout).toContain(`Cannot continue from \`${name}\`, which ${fate}`);
  expect(advance.stdout).toContain(`The branch \`${name}\` ${fate}`);
  expect(record().stage).toBe('implemented');
  expect(git(folder, 'rev-list', record().branch.name)).not.toContain(revision);
});
