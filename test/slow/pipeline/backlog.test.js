import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { withRecordsInMemory } from '../../support/memory-store.js';
import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { until } from '../../support/scratch.js';

test("the label ships an issue, but only a maintainer's", async () => {
  const { github, catchUp, posted, steps } = withDiskReads(
    await mirroredPipeline({
      github: { people: { maintainer: 'admin', triager: 'triage' } },
    }),
  );

  github.addLabel(1, 'shipper:ship', { by: 'triager' });
  await catchUp();
  expect(await posted(/@triager/)).toContain('only if someone with write access adds it');
  expect(steps()).toEqual([]);

  github.removeLabel(1, 'shipper:ship');
  github.addLabel(1, 'shipper:ship');
  expect(await catchUp()).toMatchObject({ stage: 'ready' });
});

test('an issue that ships goes on when its last blocker closes', async () => {
  const { github, command, finish, wake } = withForgedWorker(
    await withRecordsInMemory(await mirroredPipeline()),
  );
  github.openIssue({ title: 'First' });
  github.openIssue({ title: 'Second' });

  await command('ship');
  await finish({ blockedBy: [2, 3] });
  expect(github.issue(1).labels).toContain('shipper:blocked');

  github.closeIssue(2);
  expect(await wake()).toMatchObject({ blockedBy: [3], run: { step: 'groom' } });
  github.closeIssue(3);
  expect(await wake()).toMatchObject({ blockedBy: [], run: { step: 'design' } });
});

test('in local mode a merge lets the issue that waited for it go on', async () => {
  const { shipper, seed, record } = await localPipeline({ at: 'ready' });
  await seed(2, { stage: 'groomed', blockedBy: [1] });

  await shipper('merge', 1);

  await until(() => record(2).blockedBy.length === 0);
  expect(await shipper.json('status', 2)).toMatchObject({ status: 'idle' });
});

test('a split that GitHub interrupts is finished later, with no child twice', async () => {
  const { github, command, finish, say, wake, thread } = withForgedWorker(
    await withRecordsInMemory(await mirroredPipeline()),
  );
  const split = ['Export JSON', 'Export CSV'].map((title) => ({ title, body: 'Half.' }));

  await command('groom');
  await finish({ outcome: 'ask', split });
  await say('1. Split');

  const fault = github.fault({ on: 'issues/create', skip: 1, times: 99, answer: 500 });
  expect(await finish()).toMatchObject({ run: { step: 'split', status: 'failed' } });
  fault.remove();

  expect(await command('advance')).toMatchObject({ blockedBy: [2, 3] });
  expect(github.issues()).toHaveLength(3);

  github.closeIssue(2);
  github.closeIssue(3);
  await wake();
  expect(thread()).toMatch(/now split into #2, #3.*The issues that blocked this one are closed/s);
});

describe('an edit to the issue after the go-ahead', () => {
  async function shipping(by) {
    const bench = withForgedWorker(
      await withRecordsInMemory(await mirroredPipeline({ issue: { body: 'Harmless.', by } })),
    );
    await bench.command('ship');

    bench.github.editIssue(1, { body: 'Edited.', by });
    await bench.wake();
    return bench;
  }

  test('by an outsider reaches no worker until a person resumes', async () => {
    const { finish, command, thread } = await shipping('reporter');

    expect(await finish()).toMatchObject({ body: 'Harmless.', run: { status: 'succeeded' } });
    expect(thread()).toContain('its text has changed since the work was requested');

    expect(await command('resume')).toMatchObject({ body: 'Edited.', run: { step: 'design' } });
  });

  test('cannot slip in behind the resume that allowed an earlier one', async () => {
    const { github, finish, wake } = await shipping('reporter');
    await finish();

    github.comment(1, '/shipper resume');
    github.editIssue(1, { body: 'Edited again.', by: 'reporter' });

    expect(await wake()).toMatchObject({ body: 'Edited.', pause: {}, run: { started: false } });
  });

  test('by a maintainer is simply taken', async () => {
    const { finish } = await shipping('maintainer');

    expect(await finish()).toMatchObject({ body: 'Edited.', run: { step: 'design' } });
  });
});
