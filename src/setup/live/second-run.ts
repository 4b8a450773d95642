// The trial starts a second run, which fetches the first one's artifact and then waits to be stopped.

import type { Holder, Inspection } from '../../core/runs/holder.js';
import { dispatchForRun } from '../../github/actions/dispatch.js';
import { ok, problem, unchecked, type Verdict, warning } from '../doctor/finding.js';
import { downloadVerdict } from './artifacts.js';
import { grant, type Probes } from './probes.js';
import { isOver, pausesIn, poll } from './runs.js';
import { commandFor, type Trial } from './trial.js';

/** The job that waits has 15 minutes for everything. */
const START_MINUTES = 7;

/** GitHub needs time to pass a cancel on and to show its effect: a minute, by default. */
const CANCEL_POLLS = 12;

type Run = Extract<Holder['place'], { runner: 'actions' }>;

export async function probeSecondRun(trial: Trial, probes: Probes): Promise<void> {
  const { id, github, context, project } = trial;
  const started: { run?: Run } = {};

  async function dispatch(): Promise<Verdict> {
    const inputs = { command: commandFor({ secondRunOf: id }) };
    const defaultBranch = () => context.code.defaultBranch();
    const run = await dispatchForRun(github, { ...project.settings, defaultBranch }, inputs);

    started.run = { runner: 'actions', attempt: 1, ...run };
    return ok('It can start the next run.');
  }

  await probes.run('dispatch', dispatch);
  const { run } = started;
  if (!run) {
    probes.skip(['later run', 'stop'], '`dispatch`');
    return;
  }

  const fix = `${grant('work', 'actions: read')} Look at ${run.url}`;
  if (!(await probes.run('later run', () => awaitWorker(trial, run), fix))) {
    probes.skip(['stop'], '`later run`');
  } else if (await probes.run('stop', () => stop(trial, run), grant('settle', 'actions: write'))) {
    await probes.run('saved work', () => awaitSavedWork(trial, run));
  }
}

async function awaitWorker(trial: Trial, run: Run): Promise<Verdict> {
  const verdict = await poll(trial, pausesIn(trial, START_MINUTES * 60), async () => {
    const hasEnded = await isOver(trial.github, run.runId);
    const ended = problem('The second run ended without an artifact.', `Look at ${run.url}`);

    return (await downloadVerdict(trial, 'waiting', run.runId)) ?? (hasEnded ? ended : undefined);
  });

  return (
    verdict ??
    unchecked(
      `A second run did not reach its agent within ${START_MINUTES} minutes: ${run.url}`,
      'This trial, like a force stop, needs two runners at once. Add one, or try when more are free.',
    )
  );
}

async function stop(trial: Trial, run: Run): Promise<Verdict> {
  const runner = await trial.context.runner('actions');
  const holder = holderAt(run);
  const { stopGraceSeconds } = trial.project.settings;
  const patience = CANCEL_POLLS + pausesIn(trial, stopGraceSeconds);

  // The first is a request in the record, which `ref read` has tried.
  for (const [index, step] of runner.escalation(holder).slice(1).entries()) {
    await step.apply(stopGraceSeconds * 1000);

    const end = await poll(trial, patience, async () => {
      const inspection = await runner.inspect(holder);
      return inspection.state === 'ended' ? inspection : undefined;
    });
    if (end) return verdictOnEnd(end, step.name, index === 0);
    if (trial.interrupt.aborted) break;
  }

  return problem(
    `A cancel and a force-cancel did not end the agent's job. ${(await runner.inspect(holder)).evidence}`,
    `Check that the runner is online, and look at ${run.url}`,
  );
}

function verdictOnEnd(end: Inspection & { state: 'ended' }, how: string, isFirst: boolean) {
  if (!isFirst) {
    return warning(
      `Only a ${how} ended the agent's job, so a force stop may lose unsaved work.`,
      'Take any `always()` out of the conditions of the job `work` and its steps.',
    );
  }
  return end.proven
    ? ok(`A ${how} ended the agent's job, and GitHub shows that its runner is gone.`)
    : warning(
        `A ${how} worked, but GitHub cannot prove that the agent is gone. ${end.evidence}`,
        'This is usual for a self-hosted runner. If a job dies there, check the machine before you unlock its issue.',
      );
}

/** The list of artifacts may lag behind an upload. */
async function awaitSavedWork(trial: Trial, run: Run): Promise<Verdict> {
  return (
    (await poll(trial, 2, () => downloadVerdict(trial, 'cancelled', run.runId))) ??
    warning(
      'The cancelled job was killed before it could upload anything.',
      'To keep work, stop with "/shipper stop", and do not cancel the run.',
    )
  );
}

/** A runner looks only at the place. */
function holderAt(place: Run): Holder {
  const base = { name: '', revision: '' };
  return { nonce: 'doctor', place, since: '', version: 0, base, revision: '' };
}
