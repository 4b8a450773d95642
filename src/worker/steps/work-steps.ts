// A holder of several steps. Each is an ordinary work phase, with its own nonce, folders and
// outcome, and each outcome is delivered before the next step starts.

import { rename, rm } from 'node:fs/promises';
import { messageOf } from '../../core/refusal.js';
import type { Settlement } from '../../core/runs/conclude.js';
import type { Outcome } from '../../core/runs/outcome.js';
import type { Job } from '../job.js';
import { saveOutcome } from '../outcome/write.js';
import { work } from '../work.js';
import { findNextStep, type Hold, type NextStep } from './next-step.js';
import { storeAfter } from './private-record.js';

/** Makes the files in the job's `outcomeDir` safe. They are removed afterwards. */
type Deliver = (outcome: Outcome) => Promise<void>;

/** Gives the last outcome. Undefined, with no agent started, if this process is not the holder. */
export async function workSteps(
  job: Job,
  hold: Hold,
  deliver: Deliver,
): Promise<Outcome | undefined> {
  const finished: Settlement[] = [];
  let step = job;
  let next: NextStep | undefined;
  let outcome = await work(step);

  while (outcome) {
    next = await findNextStep(step, outcome, hold, next).catch((error: unknown) => {
      job.onProgress?.(`Any further step is left to a new job. ${messageOf(error)}`);
      return undefined;
    });

    const delivered = { ...outcome, next: next?.settlement.outcome?.next };
    if (next) await saveOutcome(job.outcomeDir, delivered);
    await deliver(delivered);
    if (!next) return delivered;

    finished.push(next.settlement);
    await clear(job, step.nonce);

    const { learnedHosts } = outcome;
    step = {
      ...job,
      // Settle stores them only when the job is over.
      hosts: learnedHosts ? { read: () => Promise.resolve(learnedHosts) } : step.hosts,
      nonce: next.nonce,
      store: storeAfter(job, [...finished], next.record),
      agentHome: next.agentHome,
    };
    outcome = await work(step);
  }
  return undefined;
}

/** Every step has the same paths, because installed dependencies often hold their own. */
async function clear(job: Job, nonce: string): Promise<void> {
  for (const folder of [job.outcomeDir, job.scratchDir]) {
    // Moved first, since a program may have left files that cannot be removed.
    const used = `${folder}-${nonce}`;
    await rename(folder, used);
    await rm(used, { recursive: true, force: true }).catch((error: unknown) =>
      job.onProgress?.(`The last step's files stay until the job ends. ${messageOf(error)}`),
    );
  }
}
