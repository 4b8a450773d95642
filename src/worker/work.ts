// The work phase. It reads the record and never writes it: all that it does ends up in an outcome.

import { permissionsOf } from '../core/pipeline/permissions.js';
import { definitionOf, revert } from '../core/pipeline/steps.js';
import { messageOf, Refusal } from '../core/refusal.js';
import type { Outcome, Result } from '../core/runs/outcome.js';
import { passesByItself } from '../core/runs/run.js';
import { sandboxOptions } from '../settings/sandbox.js';
import { type Assignment, assignmentIn } from './assignment.js';
import { EarlyExit } from './early-exit.js';
import { allowedEnvironment, pickVariables } from './environment.js';
import { foldersIn } from './folders.js';
import type { Job } from './job.js';
import { ProgressFile } from './outcome/progress.js';
import { writeOutcome } from './outcome/write.js';
import { prepare } from './prepare.js';
import { RecordWatcher } from './record-watcher.js';
import { revertMerge } from './revert/revert.js';
import { KEYS_KEPT_OUTSIDE } from './sandbox/model-keys.js';
import { describeRefusals, withNotice } from './sandbox/refused-hosts.js';
import { openSandbox, type Sandbox } from './sandbox/sandbox.js';
import { Spending } from './sandbox/spending.js';
import { redact, secretsIn } from './secrets.js';
import { openSessionLog } from './session-log.js';
import type { StepContext } from './step-context.js';
import { runAttempts } from './turns/attempts.js';
import { verifyWithoutAgent } from './verify/existing.js';
import { mkdirSync } from 'node:fs';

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
    return writeOutcome(job, ProgressFile.blank(job.settings.agentEnv), resultOf(error));
  }

  return assignment && runAssignment(job, assignment);
}

async function runAssignment(job: Job, assignment: Assignment): Promise<Outcome> {
  const { settings } = job;
  const folders = foldersIn(job.scratchDir);
  const progress = ProgressFile.begin(folders.progress, assignment, settings.agentEnv);
  const secrets = secretsIn(job.env, settings.agentEnv);
  const sessionLog = openSessionLog(job.outcomeDir, secrets, job);

  const log = sessionLog.say;
  const watcher = new RecordWatcher(job, assignment.record, log);

  const supervision = {
    nonce: job.nonce,
    stop: watcher.stop,
    kill: watcher.kill,
    graceMs: settings.stopGraceSeconds * 1000,
    env: allowedEnvironment(job.env, passedOn(job, assignment)),
    log: sessionLog,
  };

  const context: StepContext = {
    ...assignment,
    job,
    folders,
    secrets,
    watcher,
    supervision,
    progress,
    log,
    startSection: (title) => sessionLog.startSection(`${assignment.step}: ${title}`),
  };
  const result = await runStep(context).catch(resultOf);
  watcher.close();

  log(describe(result));
  sessionLog.close();

  return writeOutcome({ ...job, holder: assignment.holder }, progress.current, result);
}

/** A model's key stays outside the sandbox, and a `command` agent has no other way to get one. */
function passedOn({ env, settings }: Job, { record }: Assignment): string[] {
  if (permissionsOf(record, settings).secrets) return settings.agentEnv;

  const listed = pickVariables(env, settings.agentEnv);
  return KEYS_KEPT_OUTSIDE.filter((name) => name in listed);
}

async function runStep(context: StepContext): Promise<Result> {
  context.watcher.throwIfStopped();
  context.log(`Starting ${context.step} on S#${context.record.id}.`);

  const spending = new Spending(context);
  const sandbox = await startSandbox(context, spending);
  const { timeLimit } = context.job;
  const limits = [spending.capReached, ...(timeLimit ? [timeLimit.isNear] : [])];
  const stop = AbortSignal.any([context.supervision.stop, ...limits]);
  const inside = { ...context, supervision: { ...context.supervision, stop, sandbox } };

  const ended = await doStep(inside).catch(resultOf);
  spending.close();
  sandbox?.close();

  const isCutShort = ended.kind !== 'report' && !context.watcher.stop.aborted;
  const message = isCutShort && (spending.refusal ?? outOfTime(context.job));
  const result: Result = message ? { kind: 'failed', cause: 'agent_failed', message } : ended;

  return withNotice(result, sandbox ? redact(describeRefusals(sandbox), context.secrets) : '');
}

function outOfTime({ timeLimit }: Job): string | undefined {
  if (!timeLimit?.isNear.aborted) return undefined;

  return (
    `The step was ended in time to save its work, because the job may run for only ${timeLimit.minutes} ` +
    "minutes. A new job has that long again. If that is too short, raise the `work` job's " +
    '`timeout-minutes`, or make the checks quicker.'
  );
}

async function doStep(context: StepContext): Promise<Result> {
  if (definitionOf(context.step).agent === 'verifies') return verifyWithoutAgent(context);
  if (context.step === revert.name) return revertMerge(context);
  return runAttempts(context, await prepare(context));
}

async function startSandbox(
  { job, log }: StepContext,
  spending: Spending,
): Promise<Sandbox | undefined> {
  const options = sandboxOptions(job.settings);
  if (!options) return undefined;

  try {
    const privateFolders = [job.outcomeDir, job.repository.gitDir];
    return await openSandbox(options, { ...job, privateFolders, spending, log });
  } catch (error) {
    throw EarlyExit.failed('sandbox_unavailable', messageOf(error));
  }
}

function resultOf(error: unknown): Result {
  if (error instanceof EarlyExit) return error.result;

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
      return `${passesByItself(result.cause) ? 'No answer' : 'Failed'} (${result.cause}): ${result.message}`;
  }
}
