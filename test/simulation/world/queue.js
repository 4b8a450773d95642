// GitHub's merge queue, which merges by itself unless it ejects a pull request or is told to let go.

import { MINUTE, SECOND } from '../timeline.js';

const LOOK_EVERY_MS = 20 * SECOND;

/** More than a job needs to leave the queue, if no fault strikes. */
const LONGEST_UNWANTED_MS = 2 * MINUTE;

export function enqueue(world, pull) {
  const { random, time } = world;
  const place = (pull.place = world.serial());
  const end = time.now + random.between(1, 6) * MINUTE;

  void world.begin(async () => {
    for (let wantedAt = time.now; time.now < end;) {
      await time.sleep(LOOK_EVERY_MS);
      if (pull.place !== place) return;

      if (isWanted(world.remote.record(pull.issue))) wantedAt = time.now;
      if (time.now - wantedAt > LONGEST_UNWANTED_MS && !world.hadFault) {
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

function isWanted({ stage, pause, blockedBy }) {
  return stage === 'ready' && !pause && blockedBy.length === 0;
}
