// One schedule: a storm of people and faults, then calm, in which all must come right.

import { adviceOf } from '../../src/core/pipeline/advice.js';
import { dueAt } from '../../src/core/pipeline/status.js';
import { needsHourlySweep } from '../../src/core/projection/sweeps.js';
import { capWait } from '../../src/core/runs/run.js';
import { tryAdvice } from './invariants/advice.js';
import { checkAtRest } from './invariants/at-rest.js';
import { guide } from './people/guide.js';
import { meddle } from './people/meddle.js';
import { tryOrders, waitsIn } from './people/orders.js';
import { MINUTE, SECOND } from './timeline.js';
import { World } from './world/world.js';

const SWEEP_EVERY_MS = 15 * MINUTE;

const LATE_STAGES = ['implemented', 'pr-open', 'pr-reviewed', 'ready'];

/** Far more than any schedule needs. Reaching one means that something goes round for ever. */
const MOST = { sweeps: 12, nudges: 40, events: 20_000 };

export async function runSchedule(seed) {
  const world = new World(seed);

  let isOver = false;
  play(world)
    .catch((error) => world.violate('no-crash', error.stack))
    .finally(() => (isOver = true));

  await world.time.runUntil(() => {
    if (world.trace.length > MOST.events) world.violate('comes-to-rest', 'It goes on for ever.');
    return isOver || world.violation;
  });

  const { violation, trace, reached } = world;
  return { violation, trace, reached };
}

async function play(world) {
  const { random, issues } = world;

  for (let count = random.pick([1, 1, 1, 1, 2, 2, 3]); count > 0; count--) {
    issues.open({ title: 'Add a flag', author: 'reporter' });
  }

  if (random.chance(0.15)) world.pulls.contribute({ isFork: random.chance(0.3) });

  if (random.chance(0.35)) await headStart(world, random.pick(LATE_STAGES));

  world.isStormy = true;
  await storm(world);
  world.isStormy = false;
  world.log('world', 'faults end');

  await sweepUntilIdle(world);
  checkAtRest(world);
  world.ci.isFlaky = false;

  // What follows has no sweep, which alone notices that a day has passed.
  world.settings.caps.dailySpendUsd = 0;
  if (random.chance(0.4)) await tryAdvice(world, random.pick(idsIn(world)), untilQuiet);
  if (!random.chance(0.15)) return;

  await finishAll(world);
  await sweepUntilIdle(world);
  checkAtRest(world);
}

/** Few issues get far in a storm, so some begin it with their code already written. */
async function headStart(world, stage) {
  guide(world, 1);

  do await world.time.sleep(5 * SECOND);
  while (world.busy > 0 && world.remote.record(1)?.stage !== stage);
}

async function storm(world) {
  const { random, time } = world;
  const meddling = random.pick([0.1, 0.3, 0.6]);

  for (let turns = random.between(4, 26); turns > 0; turns--) {
    const act = random.chance(meddling) ? meddle : guide;
    if (world.hasOrders && random.chance(0.4)) tryOrders(world);
    else act(world, random.pick(idsIn(world)));

    await time.sleep(random.between(0, random.pick([2, 40, 120]) * SECOND));
  }
}

/** A sweep always looks at a lock that has stayed, and at a pull request that is held up. That is no activity. */
async function sweepUntilIdle(world) {
  const isWatched = (id) =>
    world.remote.record(id)?.holder?.cleanupFailure || world.pulls.isHeldUp(id);
  const timesAhead = (since) =>
    [
      ...world.remote.records().map((record) => dueAt(record) ?? capWait(record.run)?.until),
      ...[...waitsIn(world).values()].map(({ until }) => until),
    ]
      .map((time) => Date.parse(time))
      .filter((time) => time > since)
      .map((time) => Math.max(0, time - world.time.now));

  for (let sweeps = 0; sweeps < MOST.sweeps; sweeps++) {
    await untilQuiet(world);
    checkSweepIsOn(world);
    await world.time.sleep(SWEEP_EVERY_MS);

    const before = world.remote.records().map(({ version }) => version);
    const began = world.time.now;
    const { visited } = await world.actions.sweep();
    const isSame = world.remote.records().every(({ version }, index) => version === before[index]);
    if (world.busy > 0 || !isSame || !visited.every(isWatched)) continue;
    if (timesAhead(began).length === 0) return;

    // The sweeps until then would find nothing. Those after it get a count of their own.
    await world.time.sleep(Math.min(...timesAhead(began)));
    return sweepUntilIdle(world);
  }
  world.violate('comes-to-rest', 'The sweep never runs out of things to do.');
}

/** Only a fault may leave an issue to the daily sweep. */
function checkSweepIsOn(world) {
  const { remote, actions, time, hadFault } = world;
  const times = (record) => [record.updatedAt, new Date(time.now).toISOString()];

  // All is quiet, so CI that an issue still waits for has ended with no event.
  const isNeedy = (one) =>
    adviceOf(one).waitsFor === 'checks' || times(one).every((at) => needsHourlySweep(one, at));
  const needy = remote.records().find(isNeedy);

  if (needy && !actions.sweepsHourly && !hadFault) {
    world.violate('sweep-is-on', `#${needy.id} needs the hourly sweep, which is off.`);
  }
}

/** Whatever state the storm left, following the status leads to a merge, with no sweep's help. */
async function finishAll(world) {
  const isFinished = (record) => record?.stage === 'merged' && !record.holder;
  const unfinished = () => idsIn(world).filter((id) => !isFinished(world.remote.record(id)));

  for (let nudges = 0; nudges < MOST.nudges && unfinished().length > 0; nudges++) {
    for (const id of unfinished()) guide(world, id);
    await untilQuiet(world);
  }
  if (unfinished().length > 0) world.violate('can-finish', `#${unfinished()[0]} never finishes.`);
}

async function untilQuiet(world) {
  while (world.busy > 0) await world.time.sleep(MINUTE);
}

function idsIn({ issues, pulls }) {
  return issues
    .all()
    .filter(({ number, isPullRequest }) => !isPullRequest || pulls.get(number)?.isContribution)
    .map(({ number }) => number);
}
