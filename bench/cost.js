// What an issue and an idle month cost, in a repository as a first `init` sets it up.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startActions } from '../test/support/actions/index.js';
import { scriptedAgent } from '../test/support/agent.js';
import { startGitHub } from '../test/support/github/index.js';
import { OPTED_OUT } from '../test/support/opt-out.js';
import { git } from '../test/support/scratch.js';
import { cliIn } from '../test/support/shipper.js';
import { followEvents } from './events.js';

const CI =
  'name: CI\non: [push, pull_request]\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: [{ run: npm test }]\n';

/** Takes back what the tests' helpers opt out of. */
const DEFAULTS = Object.fromEntries(Object.keys(OPTED_OUT).map((key) => [key, undefined]));

const TOKENS = { '`GITHUB_TOKEN`': {}, "an App's token": { SHIPPER_APP_ID: '1' } };

const BOTS = ['github-actions[bot]', 'shipper[bot]'];

function smallFix({ step }, { accept, write }) {
  if (step === 'implement') write('export.txt', 'exported\n');
  return accept(step === 'groom' ? { small: true } : {});
}

async function install(turn, variables, now = Date.now) {
  const files = { 'README.md': '# Sample\n', '.github/workflows/ci.yml': CI };
  const github = await startGitHub({ files, now, settings: { variables } });
  const clone = await github.clone();

  const init = await cliIn(clone, github.env(github.token({ login: 'maintainer' })))('init');
  if (init.exitCode !== 0) throw new Error(init.stderr);

  const file = join(clone, '.shipper/settings.json');
  const own = { ...scriptedAgent(turn).settings, ...DEFAULTS, installCommand: 'true' };
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...own }));

  git(clone, 'add', '.github/workflows', '.shipper');
  git(clone, 'commit', '--quiet', '--message', 'Install Shipper');
  git(clone, 'push', '--quiet', github.bare, 'main');

  const actions = await startActions({ github });
  const events = followEvents(actions);

  github.openIssue({ title: 'Export the list' });

  // The push starts a sweep, which makes the labels and the dashboard, and finds nothing to watch.
  actions.trigger('push', {}, { workflow: 'shipper-sweep.yml' });
  await events.drain();

  return { github, actions, ...events };
}

/** From `/shipper ship` to the end of all that the merge starts. */
async function journey(turn, variables, { answers = [], ciWorkflows = 1 } = {}) {
  const { github, actions, drain, ended } = await install(turn, variables);
  const start = github.requests.length;
  const posts = () => BOTS.flatMap(github.postsBy).length;
  const postsBefore = posts();
  const jobs = [];

  for (const words of ['/shipper ship', ...answers]) {
    actions.comment(1, words);
    jobs.push(...(await drain()));
  }

  const ci = Array.from({ length: ciWorkflows }, (_, index) => {
    const [workflow, ref] = [`ci${index || ''}.yml`, github.pulls()[0].head];
    return github.createRun({ workflow, ref, event: 'pull_request', jobs: { [workflow]: {} } });
  });
  for (const run of ci) {
    github.finishRun(run.id);
    ended(run);
    jobs.push(...(await drain()));
  }

  actions.comment(1, '/shipper merge');
  jobs.push(...(await drain()));

  if (actions.record(1).stage !== 'merged') throw new Error('The issue was not merged.');
  await github.close();

  const requests = github.requests.slice(start);
  const count = (isIt) => requests.filter(isIt).length;
  return {
    jobs: jobs.length,
    requests: count(({ kind }) => kind === 'rest'),
    pushes: count(({ operation }) => operation === 'git/push') - count(storesHosts),
    posts: posts() - postsBefore,
    learning: count(storesHosts),
    gitReads: count(({ operation }) => operation === 'git/ls-refs'),
    workJobs: jobs.filter(({ name }) => name === 'work').length,
    installs: jobs.flatMap(({ log }) => log.match(/^\| Installing: /gm) ?? []).length,
  };
}

/** Only the first issue after a change to the install pays for this. */
function storesHosts({ updates = [] }) {
  return updates.some(({ ref }) => ref === 'refs/shipper/hosts');
}

function rowsOf(what, cost, limits) {
  return [
    { what, value: cost.jobs, atMost: limits.jobs, unit: 'jobs' },
    { what, value: cost.requests, atMost: limits.requests, unit: 'API requests' },
    { what, value: cost.pushes, atMost: limits.pushes, unit: 'pushes' },
    { what, value: cost.posts, atMost: 4, unit: 'posts' },
    { what, value: cost.learning, atMost: 1, unit: 'push of the hosts that were learned' },
    { what, value: cost.gitReads, unit: 'git reads' },
  ];
}

export async function costOfSmallFix() {
  const rows = [];

  for (const [token, variables] of Object.entries(TOKENS)) {
    const what = `A small fix, with ${token}`;
    const cost = await journey(smallFix, variables);

    rows.push(...rowsOf(what, cost, { jobs: 5, requests: 36, pushes: 6 }));
    rows.push({ what, value: cost.workJobs, atMost: 1, unit: 'job that installs the agent' });
    rows.push({ what, value: cost.installs, atMost: 1, unit: 'install of dependencies' });
  }
  return rows;
}

export async function costOfEveryStep() {
  const rows = [];

  for (const [token, variables] of Object.entries(TOKENS)) {
    const what = `Every step and one question round, with ${token}`;
    const cost = await journey(undefined, variables, { answers: ['1. B\n2. A'] });

    rows.push(...rowsOf(what, cost, { jobs: 8, requests: 55, pushes: 8 }));
  }
  return rows;
}

export async function costOfManyCiWorkflows() {
  const cost = await journey(smallFix, {}, { ciWorkflows: 10 });
  return rowsOf('A small fix with ten CI workflows, with `GITHUB_TOKEN`', cost, {});
}

/** Shipper follows GitHub's clock through the month. The reminder is due in the three days before it. */
export async function costOfIdleMonth() {
  const rows = [];

  for (const [token, variables] of Object.entries(TOKENS)) {
    let hour = 0;
    const clock = () => Date.now() + hour * 60 * 60_000;
    const { github, actions, drain } = await install(undefined, variables, clock);

    const isOn = (workflow) => !github.settings.disabledWorkflows[workflow];
    async function scheduledJobs(hours) {
      let jobs = 0;

      for (const end = hour + hours; hour < end;) {
        hour += 1;
        const due = ['shipper-sweep.yml', ...(hour % 24 === 12 ? ['shipper-daily.yml'] : [])];
        for (const workflow of due.filter(isOn)) actions.trigger('schedule', {}, { workflow });
        jobs += (await drain()).length;
      }
      return jobs;
    }

    actions.comment(1, '/shipper ship');
    await drain();
    const afterWork = await scheduledJobs(6);
    const untilReminded = await scheduledJobs(3 * 24);
    const inMonth = await scheduledJobs(31 * 24);
    await github.close();

    const unit = 'scheduled jobs';
    rows.push(
      {
        what: `From a question until the hourly sweep is off, with ${token}`,
        value: afterWork,
        unit,
      },
      { what: `Then 3 days, with the one reminder, with ${token}`, value: untilReminded, unit },
      {
        what: `Then 31 days of waiting for the answer, with ${token}`,
        value: inMonth,
        atMost: 31,
        unit,
      },
    );
  }
  return rows;
}
