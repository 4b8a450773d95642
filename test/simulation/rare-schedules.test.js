// Orders of events that chance finds too seldom, played by hand in the simulated world.

import { wake } from '../../src/operations/wake.js';
import { Actor } from './actor.js';
import { MINUTE } from './timeline.js';
import { World } from './world/world.js';

class Unhindered extends Actor {
  async call(service, name, effect) {
    return effect();
  }
}

/** An issue that is ready, whose latest review began a minute after the world did. */
async function readyIssue({ beforeReview }) {
  const world = new World(1);
  world.settings.autoMerge = false;

  const context = () => new Unhindered(world, 'job', 'github-actions[bot]').context();
  world.issues.open({ title: 'Add a flag', author: 'reporter' });
  world.issues.comment(1, 'maintainer', '/shipper help');
  await wake(context(), 1);

  beforeReview?.(world);
  world.time.now += MINUTE;

  const head = world.newCommit();
  const ci = { state: 'passed', detail: '' };
  world.ports.pulls.observe = () => ({ state: 'open', head, ci, feedback: [] });

  Object.assign(world.remote.record(1), {
    stage: 'ready',
    pullRequest: { number: 2, head, reviewed: head, ci, feedback: [], heard: [] },
    history: [{ at: context().clock.now(), event: 'claimed', detail: 'pr-review' }],
  });
  return { world, wake: () => wake(context(), 1) };
}

const agreeToMerge = (world) => world.issues.comment(1, 'maintainer', '/shipper merge');

test('a merge comment that is read late does not merge what was reviewed after it', async () => {
  const { world, wake } = await readyIssue({ beforeReview: agreeToMerge });
  await wake();

  expect(world.remote.record(1).pullRequest.authorised).toBeUndefined();
  expect(world.issues.comments(1).at(-1).body).toMatch(/before the latest commit was reviewed/);
});

test('a merge comment from the very second of the review counts', async () => {
  const { world, wake } = await readyIssue({});
  agreeToMerge(world);
  await wake();

  expect(world.remote.record(1).run).toMatchObject({ step: 'merge', status: 'queued' });
});

test('a label that was added to a closed issue does not ship it when it is reopened', async () => {
  const { world, wake } = await readyIssue({});

  world.issues.update(1, { open: false });
  world.issues.addLabels(1, ['shipper:ship'], 'maintainer');
  await wake();
  world.issues.update(1, { open: true });
  await wake();

  expect(world.remote.record(1)).toMatchObject({ stage: 'ready' });
  expect(world.remote.record(1).ship).toBeUndefined();
});
