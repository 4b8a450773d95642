// npm run simulate -- [--schedules N] [--seed S] [--failures N] [--bug NAME] [--json]

import { parseArgs } from 'node:util';
import { loadSimulation } from '../test/simulation/bundle.js';
import { SEEDED_BUGS } from '../test/simulation/seeded-bugs.js';

const { values } = parseArgs({
  options: {
    schedules: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    failures: { type: 'string', default: '1' },
    bug: { type: 'string' },
    json: { type: 'boolean' },
  },
});

if (values.bug && !Object.hasOwn(SEEDED_BUGS, values.bug)) {
  refuse(`--bug takes one of ${Object.keys(SEEDED_BUGS).join(', ')}.`);
}

const options = { schedules: count('schedules'), seed: count('seed'), failures: count('failures') };
const { simulate } = await loadSimulation(SEEDED_BUGS[values.bug]);

const started = performance.now();
const result = await simulate(options);

if (values.json) console.log(JSON.stringify(result));
else print(result, performance.now() - started);

process.exitCode = result.failures.length > 0 ? 1 : 0;

function count(name) {
  if (!/^[1-9]\d{0,8}$/.test(values[name])) refuse(`--${name} takes a whole number from 1.`);
  return Number(values[name]);
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function print({ ran, coverage, failures }, elapsedMs) {
  if (failures.length > 0) console.log(`${failures[0].trace}\n`);

  console.log(`${ran} schedules, ${(elapsedMs / ran).toFixed(1)} ms each. How many reached:`);
  for (const [situation, reached] of Object.entries(coverage)) {
    console.log(`${String(reached).padStart(8)}  ${situation}`);
  }

  for (const { seed, invariant, detail } of failures) {
    console.log(`\nSeed ${seed} breaks ${invariant}. ${detail}`);
  }
  console.log(
    failures.length > 0
      ? `\nTo repeat it: npm run simulate -- --schedules 1 --seed ${failures[0].seed}`
      : '\nEvery invariant held.',
  );
}
