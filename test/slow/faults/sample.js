// The whole matrix is too slow for every change, so each commit gets another part of it.

import { createHash } from 'node:crypto';
import { git } from '../../support/scratch.js';

/** `all`, or any text as a seed. */
export const SAMPLE = process.env.FAULT_SAMPLE || git('.', 'rev-parse', 'HEAD').slice(0, 7);

/** Has every job and every fault. With `everyService`, each fault at each service that can meet it. */
export function sampleOf(cases, seed, { everyService = false } = {}) {
  if (seed === 'all') return cases;

  const rankOf = (each) =>
    createHash('sha256')
      .update(JSON.stringify([seed, each]))
      .digest('hex');
  const shuffled = cases.toSorted((one, other) => rankOf(one).localeCompare(rankOf(other)));

  const oneOfEach = (kindOf) => new Map(shuffled.map((each) => [kindOf(each), each])).values();
  const chosen = new Set([
    ...oneOfEach(({ job }) => job),
    ...oneOfEach(({ fault, service }) => (everyService ? `${fault} at ${service}` : fault)),
  ]);

  return cases.filter((each) => chosen.has(each));
}
