// npm run load -- [--issues N] [--per-hour N] [--sweep-minutes N] [--in-memory]

import { parseArgs } from 'node:util';
import { runLoad } from '../test/load/load.js';

/** What GitHub allows a repository's `GITHUB_TOKEN` in an hour. Pushes are guidance, and not enforced. */
const HOURLY = { requests: 1000, points: 1000, writes: 500, pushes: 360 };

const NAMES = {
  requests: 'REST requests',
  points: 'GraphQL points',
  writes: 'writes, in either',
  refused: 'requests refused by a rate limit',
  pushes: 'pushes',
  gitReads: 'git reads',
  jobs: 'jobs',
  failedJobs: 'of them, ended by a rate limit',
};

const { values } = parseArgs({
  options: {
    issues: { type: 'string', default: '200' },
    'per-hour': { type: 'string' },
    'sweep-minutes': { type: 'string', default: '15' },
    'in-memory': { type: 'boolean' },
  },
});

const issues = count('issues');
const { merged, hours, totals, byOperation, losses } = await runLoad({
  issues,
  perHour: values['per-hour'] && count('per-hour'),
  sweepMinutes: count('sweep-minutes'),
  inMemory: values['in-memory'],
  onHour: (soFar) =>
    console.error(`Hour ${soFar.hours}: ${soFar.merged} merged, ${soFar.totals.requests} requests`),
});

console.log(`\n${merged} of ${issues} issues merged in ${hours.toFixed(1)} simulated hours.`);

console.log('\nFor each issue:');
for (const [key, name] of Object.entries(NAMES)) printShare(totals[key], name);

console.log('\nIts requests:');
for (const [name, total] of Object.entries(byOperation).sort(([, a], [, b]) => b - a)) {
  printShare(total, name);
}

console.log('\nIssues an hour that each limit allows. The lowest binds:');
for (const [key, limit] of Object.entries(HOURLY)) {
  print((limit * issues) / totals[key], `${limit} ${key} an hour`);
}

console.log(`\n${losses.join('\n') || 'Nothing was lost.'}`);
process.exitCode = losses.length > 0 ? 1 : 0;

function count(name) {
  if (/^[1-9]\d{0,4}$/.test(values[name])) return Number(values[name]);

  console.error(`--${name} takes a whole number from 1.`);
  process.exit(2);
}

function printShare(total, name) {
  print(total / issues, name);
}

function print(figure, name) {
  console.log(`${figure.toFixed(1).padStart(8)}  ${name}`);
}
