import { createHash } from 'node:crypto';
import { MILESTONES } from './invariants/ledger.js';
import { runSchedule } from './schedule.js';

const SITUATIONS = [
  ...Object.values(MILESTONES),
  'a conflict between writers',
  'a re-run job',
  'a recovery',
  'a wait for a slot',
  'projection debt',
  'a duplicate comment, later removed',
  'a merge amid faults',
  'a merge after faults',
];

/** Runs the schedules `seed`, `seed + 1` and so on, and ends early after `failures` have failed. */
export async function simulate({ seed, schedules, failures: most }) {
  const coverage = Object.fromEntries(SITUATIONS.map((situation) => [situation, 0]));
  const failures = [];
  const digest = createHash('sha256');
  let ran = 0;

  for (; ran < schedules && failures.length < most; ran++) {
    const { violation, trace, reached } = await runSchedule(seed + ran);

    for (const situation of SITUATIONS) if (reached.has(situation)) coverage[situation] += 1;
    if (violation) failures.push({ seed: seed + ran, ...violation, trace: readable(trace) });
    digest.update(JSON.stringify(trace));
  }

  return { ran, coverage, failures, digest: digest.digest('hex') };
}

function readable(trace) {
  const line = ({ at, who, text }) =>
    `${new Date(at).toISOString().slice(11, 21)}  ${who.padEnd(14)} ${text.replaceAll('\n', ' ⏎ ')}`;

  return trace.map(line).join('\n');
}
