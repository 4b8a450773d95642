import { FAULTS } from './faults.js';
import { sampleOf } from './sample.js';

const EFFECTS = [
  ...Array.from({ length: 20 }, (_, skip) => ({ job: 'claim', skip })),
  { job: 'settle', skip: 0 },
];
const CASES = EFFECTS.flatMap((effect) =>
  Object.keys(FAULTS).map((fault) => ({ ...effect, fault })),
);
const SEEDS = Array.from({ length: 20 }, (_, index) => `seed ${index}`);

const kindsIn = (cases, field) => new Set(cases.map((each) => each[field]));

test('every sample is small, and has each job and each fault', () => {
  for (const sample of SEEDS.map((seed) => sampleOf(CASES, seed))) {
    expect(kindsIn(sample, 'job')).toEqual(kindsIn(CASES, 'job'));
    expect(kindsIn(sample, 'fault')).toEqual(kindsIn(CASES, 'fault'));
    expect(sample.length).toBeLessThanOrEqual(Object.keys(FAULTS).length + 1);
  }
});

test('a seed repeats its sample, whatever the order of the requests, and `all` leaves none out', () => {
  expect(sampleOf(CASES.toReversed(), 'one').toReversed()).toEqual(sampleOf(CASES, 'one'));
  expect(sampleOf(CASES, 'another')).not.toEqual(sampleOf(CASES, 'one'));
  expect(sampleOf(CASES, 'all')).toEqual(CASES);
});
