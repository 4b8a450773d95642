// The whole matrix is too slow for every change, so each version of the source gets another part of it.

import { createHash } from 'node:crypto';
import { sourceDigest } from '../../../scripts/source-digest.js';

/** `all`, or any text as a seed. */
export const SAMPLE = process.env.FAULT_SAMPLE || sourceDigest().slice(0, 7);

export function shuffle(items, seed) {
  const rankOf = (each) =>
    createHash('sha256')
      .update(JSON.stringify([seed, each]))
      .digest('hex');
  return items.toSorted((one, other) => rankOf(one).localeCompare(rankOf(other)));
}

/**
 * Has every job and every fault. With `everyService`, each fault at each service that can meet it.
 * For runs that take long, `onlyJobs` is one fault for each job, and `oneKill` a single kill.
 */
export function sampleOf(cases, seed, { everyService, onlyJobs, oneKill } = {}) {
  if (seed === 'all') return cases;

  const shuffled = shuffle(cases, seed);
  if (oneKill) return shuffled.filter(({ fault }) => fault.includes('kill')).slice(0, 1);

  const oneOfEach = (kindOf) => new Map(shuffled.map((each) => [kindOf(each), each])).values();
  const kindOfFault = ({ fault, service }) => (everyService ? `${fault} at ${service}` : fault);
  const chosen = new Set([
    ...oneOfEach(({ run, job }) => `${job} of ${run}`),
    ...(onlyJobs ? [] : oneOfEach(kindOfFault)),
  ]);

  return cases.filter((each) => chosen.has(each));
}
