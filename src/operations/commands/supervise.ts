// The local counterpart of the workflow: one detached process that claims, works and settles.

import { mkdir } from 'node:fs/promises';
import { messageOf, Refusal } from '../../core/refusal.js';
import { passesByItself } from '../../core/runs/run.js';
import { foldersOf, makeScratch, thisSupervisor } from '../../worker/local/folders.js';
import { work } from '../../worker/work.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Claimant } from '../context.js';
import { claim } from '../follow-through/claim.js';
import { followThrough } from '../follow-through/follow-through.js';
import {
  stayUntilAssumed,
  stayWhileOverBudget,
  stayWhileParked,
} from '../follow-through/start-due.js';
import { updateDashboard } from '../projection/dashboard.js';
import { project } from '../projection/project.js';
import { settle } from '../settle/settle.js';
import { fetchOutcome } from '../wiring/fetch-outcome.js';
import type { Clone, Surroundings } from '../wiring/open-clone.js';

/** `onClaimed` tells the process that started this one that it need wait no longer. */
export async function supervise(
  clone: Clone,
  id: number,
  { root, env, onClaimed }: Pick<Surroundings, 'root' | 'env'> & { onClaimed: () => Promise<void> },
): Promise<void> {
  const { interrupt, nudges } = listenForSignals();
  const { gitDir } = clone.repository;

  const tracker = clone.settings.mirror ? (await clone.forge()).tracker : undefined;
  if (await tracker?.isPaused()) {
    throw new Refusal('paused', 'The repository variable SHIPPER_PAUSED pauses all of Shipper.');
  }

  const claimant: Claimant = { place: thisSupervisor(gitDir) };
  const { known } = await catchUp(clone, id);
  await claim(clone, id, claimant);
  await onClaimed();

  let parkedNonce: string | undefined;

  if (claimant.assignment) {
    const { nonce } = claimant.assignment;
    const { outcomeDir } = foldersOf(gitDir, nonce);
    await mkdir(outcomeDir, { recursive: true });

    const working = work({
      ...{ id, nonce, place: claimant.place, tracker, root, env, outcomeDir, interrupt, nudges },
      store: clone.store,
      code: clone.code,
      hosts: clone.hosts,
      repository: clone.repository,
      settings: clone.settings,
      checkout: clone.checkout,
      scratchDir: await makeScratch(gitDir, nonce, env),
      fetchOutcome: (saved) =>
        fetchOutcome({ gitDir, access: () => clone.access(), env }, id, saved),
    });

    const projecting = project(clone, id, { known })
      .then(() => updateDashboard(clone))
      .catch((error: unknown) => clone.warn(messageOf(error)));
    const [outcome] = await Promise.all([working, projecting]);
    if (outcome?.result.kind === 'failed' && passesByItself(outcome.result.cause)) {
      parkedNonce = nonce;
    }

    await settle(clone, id, nonce);
  }

  try {
    await followThrough(clone, id);
  } finally {
    if (parkedNonce) await stayWhileParked(clone, parkedNonce, interrupt);
    else if (!claimant.assignment) await stayWhileOverBudget(clone, id, interrupt);
    else if (clone.settings.questions.assumeAfterHours) {
      await stayUntilAssumed(clone, claimant.assignment, interrupt);
    }
  }
}

/** The handlers must be there before the claim: until then SIGUSR2 would end this process. */
function listenForSignals() {
  const interruption = new AbortController();
  const nudges = new EventTarget();

  process.on('SIGUSR2', () => nudges.dispatchEvent(new Event('nudge')));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => interruption.abort());
  }

  return { interrupt: interruption.signal, nudges };
}
