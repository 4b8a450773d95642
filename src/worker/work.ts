// The work phase. It reads the record and never writes it: all that it does ends up in an outcome.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Place } from '../core/holder.js';
import { OUTCOME_FILES, type Outcome, type Result } from '../core/outcome.js';
import type { Tracker } from '../core/ports/forge.js';
import type { Store } from '../core/ports/store.js';
import { messageOf, Refusal } from '../core/refusal.js';
import type { Saved } from '../core/run.js';
import type { Repository } from '../git/repository.js';
import type { Settings } from '../settings/schema.js';
import { type Assignment, assignmentIn } from './assignment.js';
import { allowedEnvironment } from './environment.js';
import { foldersIn } from './folders.js';
import { Halt } from './halt.js';
import { Journal } from './outcome/journal.js';
import { writeOutcome } from './outcome/write.js';
import { prepare } from './prepare.js';
import { redact, secretsIn } from './secrets.js';
import { openSessionLog } from './session-log.js';
import type { Shift } from './shift.js';
import { runAttempts } from './turns/attempts.js';
import { Watch } from './watch.js';

export interface Job {
  id: number;
  nonce: string;
  /** Where this process runs. It must equal the holder's: a re-run job has another attempt. */
  place: Place;
  store: Store;
  repository: Repository;
  tracker?: Tracker;
  settings: Settings;
  /** Shipper's installation, with `prompts/`. */
  root: string;
  /** The trusted checkout, with `.shipper/prompts` and `.shipper/hooks`. */
  checkout: string;
  /** Gets the files of `OUTCOME_FILES`. */
  outcomeDir: string;
  /** Gets the workspace and the agent's folders. The caller removes it after settle. */
  scratchDir: string;
  installDir?: string;
  env: NodeJS.ProcessEnv;
  /** The folder of an earlier outcome, or undefined if it has expired or is on another machine. */
  fetchOutcome(saved: Saved): Promise<string | undefined>;
  /** SIGINT or SIGTERM arrived: kill the tree and save what there is, quickly. */
  interrupt: AbortSignal;
  /** A `nudge` event here has the record read at once, ahead of the next poll. */
  nudges?: EventTarget;
  onProgress?(line: string): void;
}

/** Undefined, with no agent started, if this process is not the holder. */
export async function work(job: Job): Promise<Outcome | undefined> {
  mkdirSync(job.outcomeDir, { recursive: true });
  mkdirSync(job.scratchDir, { recursive: true });

  let assignment: Assignment | undefined;
  try {
    const stored = await job.store.read(job.id);
    assignment = assignmentIn(stored?.record, job.nonce, job.place);
  } catch (error) {
    // Settle still needs the cause, and the receipt that says no agent is left.
    return writeOutcome(job, Journal.blank(job.settings.agentEnv), resultOf(error));
  }

  return assignment && carryOut(job, assignment);
}

async function carryOut(job: Job, assignment: Assignment): Promise<Outcome> {
  const { settings } = job;
  const folders = foldersIn(job.scratchDir);
  const journal = Journal.begin(folders.progress, assignment, settings.agentEnv);
  const secrets = secretsIn(job.env, settings.agentEnv);
  const log = openSessionLog(join(job.outcomeDir, OUTCOME_FILES.log), secrets);
  const watch = new Watch(job, assignment.record);

  const say = (line: string) => {
    log.write(`[shipper] ${line}\n`);
    job.onProgress?.(redact(line, secrets));
  };

  const supervision = {
    nonce: job.nonce,
    stop: watch.stop,
    kill: watch.kill,
    graceMs: settings.stopGraceSeconds * 1000,
    env: allowedEnvironment(job.env, settings.agentEnv),
    log,
  };

  const shift: Shift = { ...assignment, job, folders, secrets, watch, supervision, journal, say };
  const result = await perform(shift).catch(resultOf);
  watch.close();

  say(describe(result));
  log.close();

  return writeOutcome({ ...job, holder: assignment.holder }, journal.progress, result);
}

async function perform(shift: Shift): Promise<Result> {
  shift.watch.throwIfStopped();
  shift.say(`Starting ${shift.step} on S#${shift.record.id}.`);

  return runAttempts(shift, await prepare(shift));
}

function resultOf(error: unknown): Result {
  if (error instanceof Halt) return error.result;

  const isSettings = error instanceof Refusal && error.code === 'invalid_settings';
  return {
    kind: 'failed',
    cause: isSettings ? 'invalid_settings' : 'internal',
    message: messageOf(error),
  };
}

function describe(result: Result): string {
  switch (result.kind) {
    case 'report':
      return `The agent reported: ${result.report.outcome}.`;
    case 'timeout':
      return `The last attempt reached its limit of ${result.limitMinutes} minutes.`;
    case 'stopped':
      return 'Stopped.';
    case 'failed':
      return `Failed (${result.cause}): ${result.message}`;
  }
}
