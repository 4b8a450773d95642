// The standing orders, the caps on the whole repository, and the outsiders who try them.

import { waitsAtCaps } from '../../../src/core/orders/waits.js';
import { shipBacklog } from '../../../src/operations/commands/ship-backlog.js';
import { Random } from '../random.js';
import { BY_CLIENT, comment } from './surfaces.js';

const OUTSIDERS = ['reporter', 'contributor'];

/** They have a source of their own, so that the other schedules do not depend on them. */
export function orderSettings(seed) {
  const random = new Random(seed + 2 ** 20);
  if (random.chance(0.75)) return {};

  const tasks = random.chance(0.3) ? [{ title: 'Tidy up', every: 'month' }] : [];
  return {
    auto: { triage: random.chance(0.8), review: random.chance(0.7), tasks },
    caps: { dailySpendUsd: random.pick([2, 5, 100]), openPullRequests: random.pick([1, 10]) },
  };
}

const DEEDS = {
  openIssue(world) {
    const author = world.random.pick([...OUTSIDERS, 'reviewer']);
    world.actions.emit(world.issues.open({ title: 'It crashes', author }).number);
  },

  openPull(world) {
    world.pulls.contribute({ isFork: world.random.chance(0.7) });
    world.actions.emit(world.issues.all().length);
  },

  demand(world) {
    const { number, author } = world.random.pick(world.issues.all().filter(({ draft }) => !draft));
    if (OUTSIDERS.includes(author)) comment(world, number, '/shipper ship', { author });
  },

  shipAll(world) {
    world.ledger.goals.orderedAll();
    void world.spawn('client', 'maintainer', (client) => shipBacklog(client.context(), BY_CLIENT));
  },

  sweepTwice: (world) => void [world.actions.sweep(), world.actions.sweep()],
};

export function tryOrders(world) {
  const deed = world.random.weighted({
    ...{ openIssue: 3, openPull: 2, demand: 1 },
    ...{ shipAll: 3, sweepTwice: 1 },
  });

  world.log('people', deed);
  DEEDS[deed](world);
}

/** What each queued run would wait for now, whatever its record says. */
export function waitsIn({ remote, time, settings }) {
  return waitsAtCaps(remote.records(), new Date(time.now).toISOString(), settings.caps);
}
