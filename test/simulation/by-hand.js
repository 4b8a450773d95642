// The simulated world without chance: no call fails or takes time, and the test sets the order.

import { newPullRequest } from '../../src/core/pulls/open.js';
import { resolveSettings } from '../../src/settings/schema.js';
import { ACTIONS_LOGIN } from '../../src/text/marker.js';
import { BASE, fresh, momentAt } from '../support/records.js';
import { Actor } from './actor.js';
import { World } from './world/world.js';

/** A world with these records, and an open issue for each. */
export function worldWith(...records) {
  const world = new World(1);
  const { auto, caps } = resolveSettings();

  Object.assign(world.settings, { autoMerge: false, auto });
  world.settings.caps.dailySpendUsd = caps.dailySpendUsd;
  world.settings.caps.openPullRequests = caps.openPullRequests;

  for (const record of records) {
    world.issues.open({ title: record.title, body: record.body, author: 'maintainer' });
    world.remote.put(record);
  }
  return world;
}

/** The parts of a record that has pull request #2. `facts` are those of its head. */
export function withPull({ head = BASE.revision, ...pull }, facts = {}) {
  return {
    branch: { name: 'shipper/1-export', base: BASE.name, revision: head },
    pullRequest: { ...newPullRequest(fresh(), head, momentAt().rules), number: 2, ...pull },
    commits: [{ revision: head, ...facts }],
  };
}

/** `after` is awaited with the name of each call that has had its effect. */
export function contextIn(world, after) {
  const actor = new Actor(world, 'job', ACTIONS_LOGIN);

  actor.sleep = async (ms) => void (world.time.now += ms);
  actor.call = async (service, name, effect) => {
    const result = effect();
    await after?.(name);
    return result;
  };
  return actor.context();
}

/** Runs an operation until its first `call` has been answered. Gives what lets it finish. */
export async function heldAt(world, call, operation) {
  let arrive, release;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));

  const ended = operation(contextIn(world, (name) => name === call && (arrive(true), released)));
  const isHeld = await Promise.race([arrived, ended.then(() => false)]);
  if (!isHeld) throw new Error(`The operation ended without calling ${call}.`);

  return () => (release(), ended);
}
