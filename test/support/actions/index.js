// GitHub Actions for tests. It reads the workflows in the stand-in's repository, evaluates their
// conditions with GitHub's own evaluator, and runs the built Action as a child process. Each job gets
// an empty home, a checkout, and a token with the permissions that it declares.
//
//   const actions = await startActions({ settings: agent.settings });
//   const { number } = actions.github.openIssue({ title: 'Add an export' });
//   const run = await actions.comment(number, '/shipper groom').finish();
//   expect(run.jobs.work.conclusion).toBe('success');
//   await actions.close();
//
// Options: `settings`, `files`, `secrets`, `env` (for every job), `selfHosted`, `cancelWaitsMs`
// (before SIGTERM, and then before the kill), and those of `startGitHub`. Pass `github` to use a
// repository that has its workflows already. Variables are `github.settings.variables`.
//
// These make a run, which waits until it is told to go:
//   actions.comment(n, body, { by })            actions.dispatch({ issue, command }, { by, ref })
//   actions.trigger(event, payload, { workflow })   actions.sweep()
// and:
//   actions.waiting()       the runs that have not begun, among them those that Shipper dispatched
//   await actions.drain()   finishes them one by one, and those that they dispatch; gives them all
//   actions.follow()        from now on, each dispatched run starts by itself; `drain` waits for them
//   actions.record(n)       the issue's record
//
// A run:
//   await run.finish()      runs the jobs that are left, and gives the run
//   run.start('work')       starts one job, whose `needs` have ended; `await job.ended` gives the job
//   await run.job('claim')  both of those
//   run.cancel({ force })   as GitHub does. A cancel through the API does this too, unless
//                           `run.state.ignores` has 'cancel' or 'force-cancel'
//   run.rerun(['work', 'settle'])   the next attempt, of these jobs or of all; then `finish` it
//   run.jobs.claim, run.id, run.state (the stand-in's run)
//
// A job has `conclusion`, `outputs`, `stepOutputs` (its last step's), `log`, `summary`, `env` and
// `token`, and `spawnedAt`. `signal(name)` reaches only the step's own process, as on GitHub. `signal('SIGKILL')` is a
// runner that died, except that an agent outlives it: `scriptedAgent` ends when its test is over.
//
// `startActions({ Run: ActRun })`, from ./act.js, has real act run the workflows instead.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGitHub } from '../github/index.js';
import { OPTED_OUT } from '../opt-out.js';
import { INSTALLATION } from '../shipper.js';
import { WorkflowRun } from './run.js';

export function workflowFiles() {
  const folder = join(INSTALLATION, 'templates');
  const names = readdirSync(folder).filter((name) => name.endsWith('.yml'));

  return Object.fromEntries(
    names.map((name) => [`.github/workflows/${name}`, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** The files of a repository that uses Shipper. `settings` may be text, to be broken. */
export function repositoryFiles(settings = {}, files = { 'README.md': '# Sample\n' }) {
  const quick = { ...OPTED_OUT, pollSeconds: 0.25 };
  const text = typeof settings === 'string' ? settings : JSON.stringify({ ...quick, ...settings });

  return { ...workflowFiles(), '.shipper/settings.json': text, ...files };
}

export async function startActions(options = {}) {
  const { Run = WorkflowRun, settings, files, ...rest } = options;
  const github =
    options.github ?? (await startGitHub({ ...rest, files: repositoryFiles(settings, files) }));

  const runs = [];
  let following = false;

  function add(state, payload) {
    const run = new Run({ ...rest, github }, state, payload);
    runs.push(run);
    return run;
  }

  function trigger(event, payload, { workflow = 'shipper.yml', ...more } = {}) {
    const actor = payload.sender?.login ?? 'maintainer';
    return add(github.createRun({ workflow, event, actor, ...more }), payload);
  }

  github.onDispatch((state) => {
    const run = add(state, github.payloads.workflowDispatch(state));
    if (following) void run.finish();
  });
  github.onCancel((state, how) => {
    const run = runs.find(({ id }) => id === state.id);
    return run ? run.cancel(how) : github.finishRun(state.id, 'cancelled');
  });

  return {
    github,
    trigger,
    waiting: () => runs.filter((run) => !run.begun),
    follow: () => void (following = true),
    sweep: () => trigger('schedule', { schedule: '' }, { workflow: 'shipper-sweep.yml' }),

    comment: (number, body, how) =>
      trigger('issue_comment', github.payloads.issueComment(github.comment(number, body, how))),

    dispatch({ issue = '', command = 'sync' }, { by = 'maintainer', ref } = {}) {
      const state = github.createRun({ inputs: { issue: String(issue), command }, actor: by, ref });
      return add(state, github.payloads.workflowDispatch(state));
    },

    async drain() {
      const drained = [];
      const isDue = (run) => !drained.includes(run) && (!run.begun || (following && run.finishing));

      for (let run; (run = runs.find(isDue));) drained.push(await run.finish());
      return drained;
    },

    record(number) {
      const text = github.readFile('record.json', `refs/shipper/issues/${number}`);
      return text && JSON.parse(text);
    },

    async close() {
      following = false;
      await Promise.all(runs.map((run) => run.abort()));
      if (!options.github) await github.close();
    },
  };
}
