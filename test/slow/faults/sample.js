import { shuffle } from '../../support/sample.js';

/**
 * Has every job and every fault.
 * For runs that take long, `onlyJobs` is one fault for each job, and `oneKill` a single kill.
 */
export function sampleOf(cases, seed, { onlyJobs, oneKill } = {}) {
  if (seed === 'all') return cases;

  const shuffled = shuffle(cases, seed);
  if (oneKill) return shuffled.filter(({ fault }) => fault.includes('kill')).slice(0, 1);

  const oneOfEach = (kindOf) => new Map(shuffled.map((each) => [kindOf(each), each])).values();
  const chosen = new Set([
    ...oneOfEach(({ run, job }) => `${job} of ${run}`),
    ...(onlyJobs ? [] : oneOfEach(({ fault }) => fault)),
  ]);

  return cases.filter((each) => chosen.has(each));
}
