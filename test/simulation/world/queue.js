// GitHub's merge queue, which merges by itself unless it ejects a pull request or is told to let go.

import { command } from '../people/surfaces.js';
import { MINUTE, SECOND } from '../timeline.js';

const LOOK_EVERY_MS = 20 * SECOND;

/** More than a job needs to leave the queue, if no fault strikes. */
const LONGEST_UNWANTED_MS = 2 * MINUTE;

export function enqueue(world, pull) {
  const { random, time } = world;
  const place = (pull.place = world.serial());
  const end = time.now + random.between(2, 8) * MINUTE;
  let metStorm = world.isStormy;

  void world.begin(async () => {
    if (world.ci.isFlaky && random.chance(0.4)) await holdBack(world, pull);

    for (let wantedAt = time.now; time.now < end;) {
      await time.sleep(LOOK_EVERY_MS);
      if (pull.place !== place) return;

      metStorm ||= world.isStormy;
      if (isWanted(world.remote.record(pull.issue))) wantedAt = time.now;
      if (time.now - wantedAt > LONGEST_UNWANTED_MS && !(metStorm && world.hadFault)) {
        world.violate('queue-is-left', `#${pull.number} is held back, and still in the queue.`);
      }
    }

    if (!world.ci.isFlaky || random.chance(0.6)) {
      world.reached.add('a merge by the queue');
      return world.pulls.end(pull, 'merged');
    }

    world.reached.add('an ejection from the queue');
    world.log('queue', `ejects #${pull.number}`);
    delete pull.place;
    world.actions.emit(pull.issue);
  });
}

/** Few pull requests are queued in the storm, so a maintainer has second thoughts here too. */
async function holdBack(world, pull) {
  await world.time.sleep(world.random.between(1, 30) * SECOND);

  const verb = world.random.pick(['pause', 'stop', 'review']);
  if (pull.place) command(world, pull.issue, { verb });
}

function isWanted({ stage, pause, blockedBy }) {
  return stage === 'ready' && !pause && blockedBy.length === 0;
}
