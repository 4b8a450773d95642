// The hourly sweep turns itself off, while new work turns it on.

import { needsHourlySweep } from '../../src/core/projection/sweeps.js';
import { scheduleSweep } from '../../src/operations/commands/schedule-sweep.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { wake } from '../../src/operations/commands/wake.js';
import { asked, fresh, held, MAINTAINER } from '../support/records.js';
import { contextIn, withPull, worldWith } from './by-hand.js';
import { MINUTE } from './timeline.js';

const HOUR = 60 * MINUTE;

async function scheduledSweep(context) {
  await scheduleSweep(context, await sweep(context));
}

/** The sweep is on, and its next run finds nothing to do. No dispatch ever starts a run. */
function idleWorld() {
  const world = worldWith();

  world.issues.open({ title: 'Add a flag', author: 'reporter' });
  world.ports.runner.dispatch = () => {};
  world.actions.sweepsHourly = true;
  return world;
}

function newWork(world) {
  return (context) => {
    world.issues.comment(1, 'maintainer', '/shipper groom');
    return wake(context, 1);
  };
}

/** Gives a function that lets the operation make so many more calls, or end. */
function inSteps(world, operation) {
  let allowed, pause, resume, ended;
  const afterCall = () =>
    --allowed === 0 && new Promise((resolve) => ((resume = resolve), pause(false)));

  return async (calls) => {
    if (calls === 0) return false;
    allowed = calls;

    const paused = new Promise((resolve) => (pause = resolve));
    ended ??= operation(contextIn(world, afterCall)).then(() => true);
    resume?.();
    return Promise.race([ended, paused]);
  };
}

test('however new work and a sweep that turns itself off interleave, the sweep ends up on', async () => {
  let wasOff = 0;

  for (let sweepCalls = 0, sweepEnded = false; !sweepEnded; sweepCalls++) {
    for (let workCalls = 0, workEnded = false; !workEnded; workCalls++) {
      const world = idleWorld();
      const [sweeping, working] = [scheduledSweep, newWork(world)].map((it) => inSteps(world, it));

      sweepEnded = await sweeping(sweepCalls);
      workEnded = await working(workCalls);
      await sweeping(Infinity);
      if (!world.actions.sweepsHourly) wasOff += 1;
      await working(Infinity);

      expect({ sweepCalls, workCalls, isOn: world.actions.sweepsHourly }).toMatchObject({
        isOn: true,
      });
      expect(world.remote.record(1).run.status).toBe('queued');
    }
  }
  expect(wasOff).toBeGreaterThan(0);
});

test('a sweep that cannot read the records again turns itself back on', async () => {
  const world = idleWorld();
  const failOnceOff = (call) => {
    if (call === 'list' && !world.actions.sweepsHourly) throw new Error('Git is down.');
  };

  await expect(scheduledSweep(contextIn(world, failOnceOff))).rejects.toThrow('Git is down.');
  expect(world.actions.sweepsHourly).toBe(true);
});

test('the daily sweep starts work whose job died before it could turn the hourly one on', async () => {
  const world = idleWorld();
  await scheduledSweep(contextIn(world));

  const working = inSteps(world, newWork(world));
  while (!world.remote.record(1)) await working(1);
  expect(world.actions.sweepsHourly).toBe(false);

  const dispatched = [];
  world.ports.runner.dispatch = (_, id) => dispatched.push(id);
  world.time.now += 24 * HOUR;
  await scheduledSweep(contextIn(world));

  expect(dispatched).toEqual([1]);
  expect(world.actions.sweepsHourly).toBe(true);
});

describe('the hourly sweep is needed', () => {
  const after = ({ updatedAt }, hours) =>
    new Date(Date.parse(updatedAt) + hours * HOUR).toISOString();
  const waiting = (reason) => {
    const pull = { ci: { state: 'passed' }, obstacles: [{ reason }] };
    return {
      ...fresh(),
      stage: 'ready',
      ...withPull(pull, { reviewed: true, agreedBy: MAINTAINER }),
    };
  };
  const parked = (hours) => {
    const { run, ...record } = held();
    const waits = {
      ...run,
      status: 'queued',
      wait: { reason: 'usage_limit', until: after(record, hours) },
    };
    return { ...record, holder: undefined, run: waits };
  };

  test.each([
    ['while a worker runs', held(), [true, true]],
    ['not while a question is open', asked(), [false, false]],
    ['not while a merge waits for an approval', waiting('approval'), [false, false]],
    ['for a day while it waits for a thread to be resolved', waiting('threads'), [true, false]],
    ['on the last day of a wait for the model', parked(40), [false, true]],
  ])('%s', (_, record, expected) => {
    expect([1, 25].map((hours) => needsHourlySweep(record, after(record, hours)))).toEqual(
      expected,
    );
  });
});
