import { withForgedWorker } from '../../support/forged-worker.js';
import { localPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

const PROPOSAL = {
  outcome: 'ask',
  split: [
    { title: 'Export JSON', body: 'The first half.' },
    { title: 'Export CSV', body: 'The second half.' },
  ],
};

async function grooming() {
  const bench = withForgedWorker(await localPipeline());
  await bench.command('ship');

  const issues = () => git(bench.folder, 'for-each-ref', 'refs/shipper/issues').split('\n').length;
  return { ...bench, issues };
}

test("groom's priority and blockers show, with the way out of the wait", async () => {
  const { shipper, seed, finish } = await grooming();
  await seed(2, {});
  await finish({ priority: 'high', duplicates: [1], blockedBy: [1, 2, 99] });

  const { stdout } = await shipper('status', 1);
  expect(stdout).toContain('Blocked until #2 is closed.');
  expect(stdout).toContain('Priority: high');
  expect((await shipper('advance', 1)).stderr).toContain('`shipper reset 1 --to groomed --yes`');

  await shipper('reset', 1, '--to', 'groomed', '--yes');
  expect(await shipper.json('status', 1)).toMatchObject({ status: 'idle', next_step: 'design' });
});

test('an issue that groom turns down waits for a person', async () => {
  const { shipper, finish } = await grooming();
  await finish({ outcome: 'reject', message: 'It exists already.' });

  expect((await shipper.json('inbox')).items).toHaveLength(1);
  expect((await shipper('status', 1)).stdout).toMatch(
    /exists already.*Close this as not planned\?/s,
  );

  expect(await shipper.json('answer', 1, 'yes')).toMatchObject({
    stage: 'closed',
    endings: [{ verdict: 'not_planned' }],
  });
});

describe('a split', () => {
  test('makes its children only after a yes, and never twice', async () => {
    const { finish, say, command, record, issues } = await grooming();

    await finish(PROPOSAL);
    await say('1. Split');
    expect(issues()).toBe(1);

    expect(await finish()).toMatchObject({ stage: 'groomed', blockedBy: [2, 3] });
    expect(record(3)).toMatchObject({
      title: 'Export CSV',
      body: 'The second half.\n\nPart of #1.',
    });

    await command('groom');
    await finish(PROPOSAL);
    await say('2. Split');
    expect(await finish()).toMatchObject({ blockedBy: [2, 3] });
    expect(issues()).toBe(3);
  });

  test.each(['1. Keep as one', 'I suppose that could work'])('is not made on %j', async (words) => {
    const { finish, say, issues } = await grooming();

    await finish(PROPOSAL);
    await say(words);

    expect(await finish()).toMatchObject({ run: { step: 'design' } });
    expect(issues()).toBe(1);
  });

  test('is asked about again if a note follows the yes', async () => {
    const { finish, say, issues } = await grooming();

    await finish(PROPOSAL);
    await say('1. Split');
    await say('/shipper note On second thoughts, keep it whole.');
    expect(await finish()).toMatchObject({ run: { status: 'awaiting_answer' } });

    await say('2. Keep as one');
    expect(await finish()).toMatchObject({ run: { step: 'design' } });
    expect(issues()).toBe(1);
  });
});
