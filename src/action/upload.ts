import * as core from '@actions/core';
import { messageOf } from '../core/refusal.js';
import { OUTCOME_FILES } from '../core/runs/outcome.js';
import {
  connectArtifacts,
  logArtifact,
  outcomeArtifact,
  SHORT_DAYS,
} from '../github/artifacts/artifacts.js';
import { asLogLines } from '../github/artifacts/in-log.js';
import { readOutcome } from '../worker/outcome/read.js';
import type { Job } from './job.js';
import { print } from './output.js';

const TRIES = 3;
const PAUSE_MS = 1000;

interface Upload {
  id: number;
  nonce: string;
  outcomeDir: string;
  /** After a cancel there is no time to pause between tries. */
  interrupt: AbortSignal;
}

export async function uploadOutcome(
  { access, clock }: Job['context'],
  { id, nonce, outcomeDir, interrupt }: Upload,
): Promise<void> {
  const artifacts = connectArtifacts(access, process.env);
  const warn = (error: unknown) => core.warning(messageOf(error));

  async function upload(name: string, files: string[], days?: number): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await artifacts.upload(name, outcomeDir, files, days);
        return;
      } catch (error) {
        // The name is taken by an earlier try, of which only the reply was lost.
        if (tries > 1 && messageOf(error).includes('(409)')) return;
        if (tries === TRIES) throw error;

        warn(error);
        await clock.sleep(tries * PAUSE_MS, interrupt);
      }
    }
  }

  // The log goes by itself, so that people can fetch it alone and losing it loses no work.
  const { log, events, ...files } = OUTCOME_FILES;
  try {
    const days = (await isFinishedCode(outcomeDir)) ? SHORT_DAYS : undefined;
    await upload(outcomeArtifact(id, nonce), Object.values(files), days);
  } catch (error) {
    await keepInLog(outcomeArtifact(id, nonce), outcomeDir, messageOf(error));
    throw error;
  } finally {
    await upload(logArtifact(id, nonce), [log, events], SHORT_DAYS).catch(warn);
  }
}

async function keepInLog(name: string, outcomeDir: string, cause: string): Promise<void> {
  const delivery = await readOutcome(outcomeDir);
  if (delivery.kind !== 'outcome') return;

  print("The outcome could not be uploaded, so it is kept in this job's log.");
  core.startGroup('Outcome');
  for (const line of asLogLines(name, outcomeDir, delivery.outcome, cause)) core.info(line);
  core.endGroup();
}

/** Its commits go into git at once, and nobody will resume its conversation. */
async function isFinishedCode(outcomeDir: string): Promise<boolean> {
  const delivery = await readOutcome(outcomeDir);
  if (delivery.kind !== 'outcome') return false;

  const { result, work } = delivery.outcome;
  return !!work && result.kind === 'report' && result.report.outcome === 'accept';
}
