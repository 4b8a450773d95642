// The whole matrix is too slow for every change, so each commit gets another part of it.

import { createHash } from 'node:crypto';
import { git } from '../../support/scratch.js';

/** `all`, or any text as a seed. */
export const SAMPLE = process.env.FAULT_SAMPLE || git('.', 'rev-parse', 'HEAD').slice(0, 7);

/**
 * Has every job and every fault. With `everyService`, each fault at each service that can meet it.
 * With `oneKill`, it is a single kill instead, for a run that takes long.
 */
export function sampleOf(cases, seed, { everyService = false, oneKill = false } = {}) {
  if (seed === 'all') return cases;

  const rankOf = (each) =>
    createHash('sha256')
      .update(JSON.stringify([seed, each]))
      .digest('hex');
  const shuffled = cases.toSorted((one, other) => rankOf(one).localeCompare(rankOf(other)));
  if (oneKill) return shuffled.filter(({ fault }) => fault.includes('kill')).slice(0, 1);

  const oneOfEach = (kindOf) => new Map(shuffled.map((each) => [kindOf(each), each])).values();
  const kindOfFault = ({ fault, service }) => (everyService ? `${fault} at ${service}` : fault);
  const chosen = new Set([
    ...oneOfEach(({ run, job }) => `${job} of ${run}`),
    ...oneOfEach(kindOfFault),
  ]);

  return cases.filter((each) => chosen.has(each));
}
