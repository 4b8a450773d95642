// Orders of events that chance finds too seldom, played by hand in the simulated world.

import { nextStep } from '../../src/core/pipeline/next-step.js';
import { factsOf, moveBranch } from '../../src/core/pulls/facts.js';
import { settleRun } from '../../src/operations/commands/settle-run.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { wake } from '../../src/operations/commands/wake.js';
import { Outdated, release } from '../../src/operations/settle/release.js';
import { ACTIONS_LOGIN, withMarker } from '../../src/text/marker.js';
import { asked, BASE, fresh, held, momentAt, queued } from '../support/records.js';
import { contextIn, heldAt, withPull, worldWith } from './by-hand.js';
import { MINUTE, SECOND } from './timeline.js';

const GREEN = { state: 'passed', detail: '' };
const PENDING = { state: 'pending', detail: '' };

/** An issue that is ready, whose latest commit came a minute after the world did. */
async function readyIssue({ beforeCommit }) {
  const world = worldWith();
  const context = () => contextIn(world);
  world.issues.open({ title: 'Add a flag', author: 'reporter' });
  world.issues.comment(1, 'maintainer', '/shipper help');
  await wake(context(), 1);

  beforeCommit?.(world);
  world.time.now += MINUTE;

  const head = world.newCommit();
  world.ports.pulls.observe = () => ({ state: 'open', head, ci: GREEN });

  Object.assign(world.remote.record(1), {
    stage: 'ready',
    ...withPull({ head, ci: GREEN }, { reviewed: true, seenAt: context().clock.now() }),
  });
  return { world, wake: () => wake(context(), 1) };
}

const agreeToMerge = (world) => world.issues.comment(1, 'maintainer', '/shipper merge');

test('a merge comment that is read late does not merge what was pushed after it', async () => {
  const { world, wake } = await readyIssue({ beforeCommit: agreeToMerge });
  await wake();

  expect(factsOf(world.remote.record(1)).agreedBy).toBeUndefined();
  expect(world.issues.comments(1).map(({ body }) => body)).toContainEqual(
    expect.stringMatching(/before the latest commit arrived/),
  );
});

test('a merge comment from the very second of the commit counts', async () => {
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
  expect(world.remote.record(1).goal).toBeUndefined();
});

test.each([
  ['later', 5 * SECOND],
  ['in the same second', 0],
])("a slow reader does not undo a reply's edit that was made %s", async (_, delay) => {
  const world = worldWith(asked());
  await wake(contextIn(world), 1);
  const reply = world.issues.comment(1, 'maintainer', '1. my first words');

  const resume = await heldAt(world, 'canWrite', (context) => wake(context, 1));
  await wake(contextIn(world), 1);

  world.time.now += delay;
  world.issues.editComment(reply.id, '1. my second words');
  await wake(contextIn(world), 1);

  await resume();
  await wake(contextIn(world), 1);

  expect(world.remote.record(1).inbox).toEqual([
    expect.objectContaining({ body: expect.stringMatching(/edited[^]*my second words/) }),
  ]);
});

test('a lock that stays does not keep the sweep coming back to what waits for it', async () => {
  const stuck = held();
  stuck.holder.stop = { force: true, by: 'maintainer', at: stuck.updatedAt };

  const world = worldWith(stuck, { ...fresh(2), blockedBy: [1] });
  Object.assign(world.ports.runner, {
    inspect: () => ({ state: 'ended', proven: false, settling: false, evidence: 'It ended.' }),
  });

  const sweepLater = () => {
    world.time.now += 15 * MINUTE;
    return sweep(contextIn(world));
  };
  await sweepLater();
  await sweepLater();
  const { updatedAt } = world.issues.get(1);

  expect(await sweepLater()).toMatchObject({ visited: [1], problems: [] });
  expect(world.remote.record(1).holder.cleanupFailure).toBe('It ended.');
  expect(world.issues.get(1).updatedAt).toBe(updatedAt);
});

test('commits that land while the issue is closed are reviewed once it is reopened', async () => {
  const { world, wake } = await readyIssue({});
  world.issues.update(1, { open: false });
  await wake();

  const head = world.newCommit();
  moveBranch(world.remote.record(1), head, 'it has moved', momentAt());
  world.ports.pulls.observe = () => ({ state: 'open', head, ci: GREEN });

  world.issues.update(1, { open: true });
  await wake();

  expect(nextStep(world.remote.record(1))).toBe('pr-review');
});

test('CI that failed while the issue was closed is seen once it is reopened', async () => {
  const { world, wake } = await readyIssue({});
  world.issues.update(1, { open: false });
  await wake();

  const { head } = world.remote.record(1).pullRequest;
  const ciFailure = { report: 'A test fails.', optional: false };
  world.ports.pulls.observe = () => ({
    state: 'open',
    head,
    ci: { state: 'failed', detail: '' },
    ciFailure,
  });

  world.issues.update(1, { open: true });
  await wake();

  expect(nextStep(world.remote.record(1))).toBe('pr-remediate');
});

test('words on the pull request of a closed issue get their turn once it is reopened', async () => {
  const { world, wake } = await readyIssue({});
  world.issues.open({ title: 'Add a flag', author: ACTIONS_LOGIN, isPullRequest: true });
  world.issues.update(1, { open: false });
  await wake();

  world.issues.comment(2, 'maintainer', 'Please rename the flag.');
  await wake();
  expect(world.remote.record(1)).toMatchObject({ stage: 'closed', inbox: [] });

  world.issues.update(1, { open: true });
  await wake();
  expect(world.remote.record(1).run).toMatchObject({ step: 'pr-remediate', status: 'queued' });
});

test('words on the pull request wait too if the issue was closed with a question open', async () => {
  const { world, wake } = await readyIssue({});
  world.issues.open({ title: 'Add a flag', author: ACTIONS_LOGIN, isPullRequest: true });

  // The worker has yet to end, so the questions are not withdrawn.
  const { rounds, sessions } = asked();
  Object.assign(world.remote.record(1), { rounds, sessions, stage: 'closed' });
  world.issues.update(1, { open: false });

  const { id } = world.issues.comment(2, 'reviewer', 'Please rename the flag.');
  await wake();

  expect(world.remote.record(1).cursor.comments[id]).toBeUndefined();
});

test('a slow settle job leaves the lock of the next worker alone', async () => {
  const pull = withPull({ ci: PENDING });
  const inReview = (record) => {
    const waiting = queued({ ...record, ...pull, stage: 'pr-open' }, 'advance');
    return { ...held({ ...waiting, branch: undefined }), branch: pull.branch };
  };
  const reviewing = inReview(fresh());
  const { nonce } = reviewing.holder;

  const outcome = {
    ...{
      format: 1,
      issue: 1,
      nonce,
      session: reviewing.sessions.at(-1).id,
      attempts: 1,
      seconds: 30,
    },
    result: { kind: 'report', report: { outcome: 'accept', message: 'Good.' } },
    readThrough: reviewing.version,
    usage: { inputTokens: 0, outputTokens: 0 },
    start: 'fresh',
    receipt: { survivors: [], method: 'the process table' },
  };
  const world = worldWith(reviewing);
  world.actions.artifacts.set(nonce, { kind: 'outcome', outcome });

  // While it looks at CI once more after its write, a new step is claimed.
  let next;
  world.ports.pulls.observe = () => {
    const record = world.remote.record(1);
    if (!record.holder) next = world.remote.put(inReview(record)).record;
    return { state: 'open', head: BASE.revision, ci: next ? GREEN : PENDING };
  };
  await settleRun(contextIn(world), 1, nonce);

  expect(world.remote.record(1)).toMatchObject({ holder: next.holder, run: { status: 'running' } });
});

test("a slow settle job does not take the last pass's merge for that of the next", async () => {
  const world = worldWith({
    ...fresh(),
    stage: 'pr-open',
    ...withPull({ number: 6, ci: PENDING }),
  });
  const earlier = { ...held(), ...withPull({ number: 3, ci: GREEN }) };
  world.ports.pulls.observe = () => ({ state: 'merged' });

  await expect(release(contextIn(world), earlier, { moves: [{}] })).rejects.toThrow(Outdated);
  expect(world.remote.record(1)).toMatchObject({ stage: 'pr-open', endings: [] });
});

test("a slow reader does not put back the issue's text from before an edit", async () => {
  const world = worldWith(fresh());
  const resume = await heldAt(world, 'issueConversation', (context) => wake(context, 1));

  world.time.now += SECOND;
  world.issues.update(1, { body: 'As CSV, please.' });
  await wake(contextIn(world), 1);
  await resume();

  expect(world.remote.record(1).body).toBe('As CSV, please.');
});

test('the sweep removes its own copy of a reply on a pull request that no record has now', async () => {
  const world = worldWith(fresh());
  const { number } = world.issues.open({ title: 'Export', isPullRequest: true });
  const post = (author) => world.issues.comment(number, author, withMarker('post-1', 'Stopped.'));
  const [forged, first] = ['outsider', ACTIONS_LOGIN, ACTIONS_LOGIN].map(post);

  const { commentsSince } = world.ports.tracker;
  world.ports.tracker.commentsSince = (...args) => [...commentsSince(...args).reverse(), first];
  await sweep(contextIn(world));

  expect(world.issues.comments(number)).toEqual([forged, first]);
});

test('issues that wait for CI do not take every visit of every sweep', async () => {
  const pull = { number: undefined, head: BASE.revision, ci: PENDING };
  const waiting = (_, index) => ({
    ...fresh(index + 1),
    stage: 'pr-reviewed',
    ...withPull(pull, { reviewed: true }),
  });

  const world = worldWith(...Array.from({ length: 50 }, waiting), fresh(51));
  world.ports.pulls.observe = () => ({ state: 'open', ...pull });
  world.issues.comment(51, 'maintainer', '/shipper pause');

  const { visited } = await sweep(contextIn(world));
  expect(visited).toHaveLength(40);
  expect(world.remote.record(51).pause).toMatchObject({ by: 'maintainer' });

  world.time.now += 15 * MINUTE;
  visited.push(...(await sweep(contextIn(world))).visited);
  expect(new Set(visited).size).toBe(51);
});

test('a reply is posted before the wait for a worker that ignores its force stop', async () => {
  const stuck = held();
  stuck.holder.stop = { force: true, by: 'maintainer', at: stuck.updatedAt };

  const world = worldWith(stuck);
  Object.assign(world.ports.runner, {
    inspect: () => ({ state: 'alive', supervised: true, evidence: 'It goes on.' }),
    cancel() {},
  });
  world.issues.comment(1, 'maintainer', '/shipper merge');
  const replies = () =>
    world.issues.comments(1).filter(({ body }) => /no pull request yet/.test(body));

  const resume = await heldAt(world, 'cancel', (context) => wake(context, 1));
  expect(replies()).toHaveLength(1);

  await resume();
  expect(replies()).toHaveLength(1);
});

test('whoever paused an issue that nobody has shipped is told that it is in a cycle', async () => {
  const waiting = { ...fresh(2), github: 2, blockedBy: [1] };
  const world = worldWith(
    { ...fresh(1), github: 1, enrolledAt: undefined, blockedBy: [2] },
    waiting,
  );

  world.issues.comment(1, 'maintainer', '/shipper pause');
  await wake(contextIn(world), 1);
  await wake(contextIn(world), 1);

  expect(world.issues.comments(1).map(({ body }) => body)).toContainEqual(
    expect.stringMatching(/@maintainer These issues block each other/),
  );
});
