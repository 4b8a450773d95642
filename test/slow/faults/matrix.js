// Records what the jobs of workflow runs do to the outside, and makes a test for each of those effects
// and each fault that it can meet. A test starts from the moment before its job.

import { isDeepStrictEqual } from 'node:util';
import { effectsIn, FAULTS } from './faults.js';
import { duplicatesIn, pictureOf } from './picture.js';
import { recover, RETRY } from './recovery.js';
import { sampleOf } from './sample.js';
import { startWorld } from './world.js';
import { SAMPLE } from '../../support/sample.js';

const JOBS = ['claim', 'work', 'settle'];
const HANG_SECONDS = '2';

/** What one fault may add to the run, with all of its recovery. More would be a retry storm. */
const EXTRA = { requests: 60, pushes: 12 };

// eslint-disable-next-line jest/no-export -- Several files share these tests, so that they run in parallel.
export async function testFaults({ turn, settings, runs }, sampling) {
  const world = await startWorld(turn, settings);
  afterAll(() => world.close());

  const recordings = {};
  for (const [name, { leadUp }] of Object.entries(runs)) {
    recordings[name] = await record(world, await leadUp(world));
  }

  test.each(Object.keys(runs))('with no fault, the %s run succeeds and leaves no drift', (name) => {
    const { conclusion, drift, goal } = recordings[name];

    expect(conclusion).toBe('success');
    expect(drift).toBe('GitHub matches the records.');
    expect(goal.shown.posts).toContainEqual(expect.stringContaining(runs[name].shows));
  });

  const cases = Object.entries(runs).flatMap(([name, { jobs }]) =>
    jobs.flatMap((job) =>
      recordings[name][job].effects.flatMap(({ faults, ...effect }) =>
        faults.map((fault) => ({ run: name, job, fault, ...effect, nth: effect.skip + 1 })),
      ),
    ),
  );

  const sample = sampleOf(cases, SAMPLE, sampling);
  const title = '$job of $run gets over $fault at $operation #$nth';

  test.each(sample)(`${title} (seed ${SAMPLE})`, async (trial) => {
    const recording = recordings[trial.run];
    const { run, goal, [trial.job]: usual } = recording;
    await usual.rewind();

    const start = tally(world);
    const duplicates = watchForDuplicates(world.github);
    const { conclusion, log } = await runWithFault(world, run, trial);

    // A turn is paid for twice only if its outcome was not uploaded, and that can be only the last.
    const taken = tally(world).turns - start.turns;
    const lostTurns = trial.job === 'work' ? Math.min(taken - outcomesOf(world, run), 1) : 0;

    // The job got over it by itself, so the rest would only repeat the recording.
    const isUnharmed =
      conclusion === 'success' && isDeepStrictEqual(pictureOf(world), usual.picture);

    if (!isUnharmed) {
      await run.finish();
      await recover(world, goal);
      expectToMatch(pictureOf(world), goal);
    }

    const end = tally(world);
    const excess = (what) => end[what] - start[what] - (recording.end[what] - usual.start[what]);

    expect(duplicates.stop()).toEqual([]);
    expect(excess('turns')).toBeLessThanOrEqual(lostTurns);
    expect(excess('requests')).toBeLessThanOrEqual(EXTRA.requests);
    expect(excess('pushes')).toBeLessThanOrEqual(EXTRA.pushes);
    expect(world.agent.turns().slice(start.turns).filter(isRunning)).toEqual([]);
    expect(isUnharmed ? recording.drift : await driftIn(world)).toBe(recording.drift);
    expect(world.github.violations).toEqual([]);

    // The next sweep may be an hour away, so one bad reply must not be enough to fail a job.
    expect(log).not.toMatch(/^::error::/m);
  });
}

async function record(world, run) {
  const recording = { run };

  for (const job of JOBS) {
    const [rewind, start] = [world.save(run), tally(world)];
    const logged = world.github.requests.length;
    await run.job(job);

    const effects = effectsIn(world.github.requests.slice(logged));
    recording[job] = { rewind, start, effects, picture: pictureOf(world) };
  }

  const end = { end: tally(world), goal: pictureOf(world), conclusion: run.state.conclusion };
  return { ...recording, ...end, drift: await driftIn(world) };
}

async function runWithFault({ github, env }, run, { job: name, fault, operation, skip }) {
  if (fault === 'a hang') env.SHIPPER_REQUEST_TIMEOUT_SECONDS = HANG_SECONDS;
  const job = run.start(name);
  delete env.SHIPPER_REQUEST_TIMEOUT_SECONDS;

  const planted = github.fault({ on: operation, skip, ...FAULTS[fault](job) });
  await job.ended;
  planted.remove();

  expect(planted.hits).toBe(1);
  return job;
}

/** Shipper deletes a copy that it finds, so the end state alone would not show one. */
function watchForDuplicates(github) {
  const seen = new Set();
  const watch = github.fault({
    on: ({ kind, method }) => kind === 'rest' && method !== 'GET',
    times: Infinity,
    after: () => duplicatesIn(github).forEach((name) => seen.add(name)),
  });

  return { stop: () => (watch.remove(), [...seen]) };
}

/** All that recovery may add to the thread is the report of a step that failed. */
function expectToMatch({ progress, shown, pending }, goal) {
  const posts = shown.posts.filter((post) => !RETRY.test(post));

  expect({ progress, ...shown, posts }).toEqual({ progress: goal.progress, ...goal.shown });
  expect(pending).toMatchObject({ debt: undefined, dispatched: goal.pending.dispatched });
}

async function driftIn({ actions }) {
  const { jobs } = await actions.dispatch({ command: 'reconcile' }).finish();
  return jobs.claim.stepOutputs.response ?? jobs.claim.log;
}

function tally({ agent, github: { requests } }) {
  return {
    turns: agent.turns().length,
    requests: requests.filter(({ kind }) => kind === 'rest').length,
    pushes: requests.filter(({ operation }) => operation === 'git/push').length,
  };
}

function outcomesOf({ github }, run) {
  return github.artifacts(run.id).filter(({ name }) => name.startsWith('shipper-outcome-')).length;
}

function isRunning({ pid }) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
