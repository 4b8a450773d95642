// npm run simulate -- [--schedules N] [--seed S] [--failures N] [--jobs N] [--bug NAME] [--json]

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { SEEDED_BUGS } from '../test/simulation/seeded-bugs.js';
import { simulate } from '../test/simulation/simulate.js';

const PROGRESS_EVERY = 1000;

const { values } = parseArgs({
  options: {
    schedules: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    failures: { type: 'string', default: '1' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    bug: { type: 'string' },
    json: { type: 'boolean' },
  },
});

if (values.bug && !Object.hasOwn(SEEDED_BUGS, values.bug)) {
  refuse(`--bug takes one of ${Object.keys(SEEDED_BUGS).join(', ')}.`);
}

const options = {
  schedules: count('schedules'),
  seed: count('seed'),
  failures: count('failures'),
  jobs: count('jobs'),
  bug: SEEDED_BUGS[values.bug],
};

const started = performance.now();
const result = await simulate(options, values.json ? undefined : printProgress);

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

function printProgress({ ran, failures }, failure) {
  if (failure) console.error(describe(failure));
  if (ran % PROGRESS_EVERY > 0) return;

  const seconds = Math.round((performance.now() - started) / 1000);
  console.error(`${ran} of ${options.schedules} after ${seconds} s, ${failures.length} failed.`);
}

function describe({ seed, invariant, detail }) {
  return `Seed ${seed} breaks ${invariant}. ${detail}`;
}

function print({ ran, coverage, failures }, elapsedMs) {
  if (failures.length > 0) console.log(`${failures[0].trace}\n`);

  console.log(`${ran} schedules, ${(elapsedMs / ran).toFixed(1)} ms each. How many reached:`);
  for (const [situation, reached] of Object.entries(coverage)) {
    console.log(`${String(reached).padStart(8)}  ${situation}`);
  }

  for (const failure of failures) console.log(`\n${describe(failure)}`);
  console.log(
    failures.length > 0
      ? `\nTo repeat it: npm run simulate -- --schedules 1 --seed ${failures[0].seed}`
      : '\nEvery invariant held.',
  );
}
