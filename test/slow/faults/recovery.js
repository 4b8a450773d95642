// What happens after a fault with nobody's help, and what a person does when Shipper tells them to.

import { isDeepStrictEqual } from 'node:util';
import { pictureOf, postsIn } from './picture.js';

/** Past the time for which a post is left to its author, and a request to its dispatch. */
const UNTIL_NEXT_SWEEP_MS = 3 * 60_000;
const MAX_RUNS = 5;

export const RETRY = /`(\/shipper \w+)` tries again/;

/** Goes on until the issue is as far as `goal`, and a sweep has seen it there. */
export async function recover(world, goal) {
  const hasArrived = () => isDeepStrictEqual(pictureOf(world).progress, goal.progress);

  for (let runs = 0; runs < MAX_RUNS; runs++) {
    const run = hasArrived() ? undefined : (world.actions.waiting()[0] ?? retry(world));

    if (run) await run.finish();
    else await sweep(world);

    if (!run && hasArrived()) return;
  }
}

function sweep({ actions, wait }) {
  wait(UNTIL_NEXT_SWEEP_MS);
  return actions.sweep().finish();
}

function retry({ actions, github }) {
  if (actions.record(1).run?.status !== 'failed') return undefined;

  const advice = postsIn(github).findLast(({ body }) => RETRY.test(body));
  return advice && actions.comment(1, RETRY.exec(advice.body)[1]);
}
