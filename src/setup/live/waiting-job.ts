// The work job of a trial's second run. Once the trial is over it uploads nothing, because nobody
// would remove that.

import { failure, ok, problem, type Verdict } from '../doctor/finding.js';
import { inScratch } from '../scratch.js';
import { takeTurn, WAITING_AGENT } from './agents.js';
import { downloadVerdict, uploadVerdict } from './artifacts.js';
import { grant } from './probes.js';
import { isOver, pausesIn, poll } from './runs.js';
import type { Trial } from './trial.js';

/** The job that is to stop this one cannot run for longer. */
const WAIT_MINUTES = 15;

const FIX = grant('work', 'actions: read');

export async function waitToBeStopped(trial: Trial): Promise<void> {
  const verdict = await fetchEarlierArtifact(trial).catch((error: unknown) => ({
    ...failure(error, 'problem'),
    fix: FIX,
  }));
  if (!verdict) return;
  if (verdict.status !== 'ok') return uploadVerdict(trial, 'waiting', verdict);

  const { id, github, interrupt } = trial;
  const project = { ...trial.project, settings: { ...trial.project.settings, sandbox: false } };
  const trialEnded = async () => (await isOver(github, id)) || undefined;

  await inScratch(project, async (scratch) => {
    const waiting = uploadVerdict(trial, 'waiting', verdict)
      .then(() => poll(trial, pausesIn(trial, WAIT_MINUTES * 60), trialEnded))
      .finally(() => scratch.stop());

    await Promise.all([takeTurn(project, WAITING_AGENT, scratch), waiting]);
  });

  if (interrupt.aborted && !(await trialEnded())) {
    await uploadVerdict(trial, 'cancelled', ok('The cancelled job had time to save its work.'));
  }
}

async function fetchEarlierArtifact(trial: Trial): Promise<Verdict | undefined> {
  if (await isOver(trial.github, trial.id)) return undefined;

  return (await downloadVerdict(trial, 'work', trial.id))
    ? ok("A later run got this run's artifact, so an agent can resume after a question.")
    : problem("A later run did not find this run's artifact.", FIX);
}
