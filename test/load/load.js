// Ships many issues at once against the GitHub stand-in, with GitHub's limits enforced.

import { SHIP_LABEL } from '../../src/core/projection/projection.js';
import { scheduleSweep } from '../../src/operations/commands/schedule-sweep.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { markerOf } from '../../src/text/marker.js';
import { workflowFiles } from '../support/actions/index.js';
import { startGitHub } from '../support/github/index.js';
import { Calendar, HOUR, MINUTE } from './calendar.js';
import { prepareJobs } from './jobs.js';
import { playWorkflows, TURNS } from './workflow.js';

/** With no merge for this long, the rest are taken to be stuck. */
const PATIENCE_MS = 24 * HOUR;

/** Issues come all at once, or `perHour`. Other workflows have `spent` so many of the first hour's requests. */
export async function runLoad(options) {
  const { issues, perHour = Infinity, sweepMinutes = 15, inMemory, spent = 0, onHour } = options;
  const calendar = new Calendar();
  const github = await startGitHub({
    now: () => calendar.now,
    enforceLimits: true,
    files: workflowFiles(),
  });

  try {
    const jobs = await prepareJobs({ github, calendar, inMemory });
    const scene = { github, calendar, jobs, ...playWorkflows({ github, calendar, jobs }) };

    // The sweep that installing Shipper starts.
    const first = await jobs.open();
    await scheduleSweep(first, await sweep(first, { isNewInstallation: true }));

    await spendRequests(github, spent);

    const ids = [];
    for (let index = 0; index < issues; index++) {
      calendar.after((index * HOUR) / perHour, () => ids.push(labelNewIssue(scene)));
    }

    const merged = () => github.pulls().filter((pull) => pull.merged);
    const lastMerge = () => Math.max(calendar.start, ...mergedAt);
    const mergedAt = [];

    calendar.every(sweepMinutes * MINUTE, scene.startSweep);
    calendar.every(HOUR, () => onHour?.(figuresOf(scene, merged().length, calendar.now)));
    calendar.every(MINUTE, () => {
      runCi(scene);
      for (const id of ids) respond(scene, id);
      while (mergedAt.length < merged().length) mergedAt.push(calendar.now);
    });

    const losses = () => ids.flatMap((id) => lossesOf(scene, id));
    let isDone = false;
    calendar.every(15 * MINUTE, () => (isDone = mergedAt.length === issues && !losses().length));
    await calendar.runUntil(() => isDone || calendar.now > lastMerge() + PATIENCE_MS);

    return { ...figuresOf(scene, mergedAt.length, lastMerge()), losses: losses() };
  } finally {
    await github.close();
  }
}

async function spendRequests(github, count) {
  const start = github.requests.length;
  const headers = { authorization: `Bearer ${github.token()}` };

  for (let made = 0; made < count; made++) {
    await (
      await fetch(`${github.apiUrl}/repos/${github.fullName}/labels?per_page=1`, { headers })
    ).text();
  }
  github.requests.length = start;
}

function labelNewIssue({ github, startRun }) {
  const { number } = github.openIssue({ title: 'Add a flag' });

  github.addLabel(number, SHIP_LABEL);
  startRun(number);
  return number;
}

function runCi({ github, calendar, startRun }) {
  for (const pull of github.pulls().filter(({ hasCi }) => !hasCi)) {
    pull.hasCi = true;

    calendar.after(3 * MINUTE, () => {
      github.setCheck(pull.headSha, 'test');
      startRun(Number(/\d+/.exec(pull.head)));
    });
  }
}

/** The maintainer sees only GitHub, says each thing once, and never retries or repairs. */
function respond({ github, startRun }, id) {
  const bodies = github.comments(id).map(({ body }) => body);
  const replies = {
    '<!-- shipper:questions-1 -->': answerTo(id),
    'merges exactly that commit': '/shipper merge',
  };

  for (const [cue, reply] of Object.entries(replies)) {
    if (bodies.includes(reply) || !bodies.some((body) => body.includes(cue))) continue;

    github.comment(id, reply);
    startRun(id);
  }
}

function answerTo(id) {
  return `1. The format for issue ${id}`;
}

function lossesOf({ github, jobs, tally }, id) {
  const { stage, run, rounds = [], projection } = jobs.records.get(id) ?? {};
  if (stage !== 'merged') return [`#${id} is at ${stage}: ${run?.status} ${run?.message}`];

  const keys = github.comments(id).flatMap(({ body }) => markerOf(body) ?? []);
  const pulls = github.pulls().filter(({ head }) => head.startsWith(`shipper/${id}-`));
  const labels = github.issue(id).labels.toSorted().join();

  const problems = {
    'lost its answer': !answerTo(id).endsWith(rounds[0].questions[0].answer.text),
    'repeated or skipped a turn': tally.turns.get(id).join() !== TURNS.join(),
    'lost its commit': !github.readFile(`flag-${id}.txt`, 'main'),
    'has more than one pull request': pulls.length > 1,
    // The status, the question, and the word that it is ready.
    [`has the comments ${keys}`]: keys.length !== 3 || new Set(keys).size !== 3,
    [`has the labels ${labels}`]: labels !== 'shipper:merged,shipper:ship',
    'is still open': github.issue(id).state !== 'closed',
    'is in debt': projection.debt,
  };
  return Object.keys(problems).flatMap((name) => (problems[name] ? [`#${id} ${name}`] : []));
}

function figuresOf({ github, calendar, jobs, tally }, merged, until) {
  const rest = github.requests.filter(({ kind }) => kind === 'rest');
  const counted = rest.filter((request) => request.counted);

  const queries = rest.filter(({ cost }) => cost !== undefined);
  const mutations = queries.filter(({ body }) => body.query.startsWith('mutation'));

  const byOperation = {};
  for (const { operation } of [...counted, ...queries]) {
    byOperation[operation] = (byOperation[operation] ?? 0) + 1;
  }

  const totals = {
    requests: counted.length,
    points: queries.reduce((sum, { cost }) => sum + cost, 0),
    writes: counted.filter(({ method }) => method !== 'GET').length + mutations.length,
    refused: rest.filter(({ status }) => status === 403).length,
    ...jobs.counts,
    jobs: tally.jobs,
    failedJobs: tally.failedJobs,
  };
  return { merged, hours: (until - calendar.start) / HOUR, totals, byOperation };
}
