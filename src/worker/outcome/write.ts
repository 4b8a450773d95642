import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import { messageOf } from '../../core/refusal.js';
import type { Holder } from '../../core/runs/holder.js';
import {
  type Outcome,
  OUTCOME_FILES,
  OUTCOME_FORMAT,
  type Result,
  type Work,
} from '../../core/runs/outcome.js';
import { EarlyExit } from '../early-exit.js';
import { foldersIn } from '../folders.js';
import type { Job } from '../job.js';
import { findsEveryProcess, killTree } from '../process/tree.js';
import { withUnreported } from '../sandbox/metered.js';
import { confinementOf } from '../sandbox/workspace-git.js';
import { redact, secretsIn } from '../secrets.js';
import { restoreBranchFiles } from '../workspace/base-files.js';
import { Workspace } from '../workspace/workspace.js';
import { bundleWork } from './bundle.js';
import { packConversation } from './conversation.js';
import type { Progress } from './progress.js';

type OutcomeSource = Pick<Job, 'id' | 'nonce' | 'outcomeDir' | 'scratchDir' | 'env'> & {
  holder?: Holder;
};

/** Kills what is left of the process tree, then saves all that there is to save. */
export async function writeOutcome(
  source: OutcomeSource,
  progress: Progress,
  ended: Result,
): Promise<Outcome> {
  const { id, nonce, outcomeDir, scratchDir, env } = source;
  const { session, readThrough, attempts, usage, start } = progress;
  const secrets = secretsIn(env, progress.agentEnv);

  const receipt = await killTree(nonce);

  const [{ result, work }, conversation] = await Promise.all([
    progress.hasWork ? saveWork(source, ended, secrets) : { result: ended, work: undefined },
    progress.hasConversation
      ? packConversation(foldersIn(scratchDir).stateDir, outcomeDir, secrets)
      : undefined,
  ]);

  const outcome: Outcome = {
    format: OUTCOME_FORMAT,
    issue: id,
    nonce,
    session,
    readThrough,
    result: redactResult(result, secrets),
    attempts,
    seconds: Math.max(0, Date.now() - progress.startedAt) / 1000,
    usage: withUnreported(usage, progress.metered),
    start,
    verification: progress.verification,
    conversation,
    work,
    learnedHosts: progress.learnedHosts,
    receipt: { ...receipt, unsure: mayHaveMissed(scratchDir) || undefined },
  };

  await saveOutcome(outcomeDir, outcome);
  return outcome;
}

/** No process outlives a sandbox. */
function mayHaveMissed(scratchDir: string): boolean {
  return !findsEveryProcess() && !confinementOf(foldersIn(scratchDir).workspace);
}

/** Whoever sees this file may rely on the others, so it comes last and all at once. */
export async function saveOutcome(outcomeDir: string, outcome: Outcome): Promise<void> {
  const path = join(outcomeDir, OUTCOME_FILES.outcome);

  await writeFile(`${path}.new`, JSON.stringify(outcome));
  await rename(`${path}.new`, path);
}

async function saveWork(
  { holder, scratchDir, outcomeDir, env }: OutcomeSource,
  result: Result,
  secrets: string[],
): Promise<{ result: Result; work?: Work }> {
  if (!holder) return { result };

  try {
    const workspace = new Workspace(foldersIn(scratchDir).workspace, env, holder);
    await restoreBranchFiles(workspace);
    return { result, work: await bundleWork(workspace, holder, outcomeDir, secrets) };
  } catch (error) {
    if (error instanceof EarlyExit) return { result: error.result };

    const earlier =
      result.kind === 'failed' ? `\n\nThe step had already failed: ${result.message}` : '';
    const message = `The work could not be saved: ${messageOf(error)}${earlier}`;
    return { result: { kind: 'failed', cause: 'internal', message } };
  }
}

function redactResult(result: Result, secrets: string[]): Result {
  if (result.kind !== 'failed') return result;

  const message = redact(result.message, secrets).slice(0, LIMITS.messageCharacters);
  return { ...result, message };
}
