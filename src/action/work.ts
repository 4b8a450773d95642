// The work job. It can write nothing but its own artifacts.

import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { OUTCOME_FILES, type Outcome } from '../core/outcome.js';
import { messageOf } from '../core/refusal.js';
import { gitHubArtifacts, logArtifact, outcomeArtifact } from '../github/artifacts.js';
import { connect } from '../github/client.js';
import { fetchOutcome } from '../operations/fetch-outcome.js';
import { bullets, code, paragraphs, quoted } from '../text/markdown.js';
import { work } from '../worker/work.js';
import { assignmentFromInputs, openJob } from './job.js';
import { print, show, summarise } from './output.js';

const UPLOAD_TRIES = 3;
const UPLOAD_PAUSE_MS = 1000;

export async function workPhase(root: string): Promise<void> {
  const interrupt = listenForCancel();
  const { id, nonce } = assignmentFromInputs();
  const { context, place, checkout, temporary } = await openJob();
  if (context.settingsProblem) throw context.settingsProblem;

  const { env } = process;
  const { store, repository, settings, access } = context;
  const reach = { gitDir: repository.gitDir, access: () => Promise.resolve(access), env };
  const folder = mkdtempSync(join(temporary, 'shipper-work-'));
  const outcomeDir = join(folder, 'outcome');

  const working = work({
    ...{ id, nonce, place, store, repository, settings, root, checkout, env, interrupt },
    tracker: (await context.forge()).tracker,
    outcomeDir,
    scratchDir: join(folder, 'scratch'),
    installDir: join(folder, 'agents'),
    fetchOutcome: (saved) => fetchOutcome(reach, id, saved),
    onProgress: print,
  });

  // After a cancel there are ten seconds to save the work, and none to spare for loading this.
  // If it cannot load, the upload says so.
  const preloading = import('@actions/artifact').catch(() => undefined);
  const [outcome] = await Promise.all([working, preloading]);
  if (!outcome) {
    return show(
      `S#${id}`,
      'This job does not hold the lock, so it started no agent. That is so for any job that is ' +
        're-run. To run the step again, comment `/shipper advance`.',
    );
  }

  const artifacts = gitHubArtifacts(connect(access), env);

  async function upload(name: string, files: string[]): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await artifacts.upload(name, outcomeDir, files);
        return;
      } catch (error) {
        // The name is taken by an earlier try, of which only the reply was lost.
        if (tries > 1 && messageOf(error).includes('(409)')) return;
        if (tries === UPLOAD_TRIES) throw error;
        core.warning(messageOf(error));
        await context.clock.sleep(tries * UPLOAD_PAUSE_MS, interrupt);
      }
    }
  }

  // The log goes by itself, so that people can fetch it alone and losing it loses no work.
  const { log, ...files } = OUTCOME_FILES;
  try {
    await upload(outcomeArtifact(id, nonce), Object.values(files));
  } finally {
    await upload(logArtifact(id, nonce), [log]).catch((error: unknown) => {
      core.warning(messageOf(error));
    });
  }

  await summarise(`S#${id}`, describe(outcome));
  if (['failed', 'timeout'].includes(outcome.result.kind)) core.setFailed(resultText(outcome));
}

/** GitHub cancels with SIGINT and then SIGTERM, and signals no child. The second must not end us. */
function listenForCancel(): AbortSignal {
  const interruption = new AbortController();

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  return interruption.signal;
}

function describe(outcome: Outcome): string {
  const { issue, nonce, attempts, seconds, checks = [] } = outcome;

  return paragraphs(
    resultText(outcome),
    bullets([
      `Attempts: ${attempts}, in ${Math.round(seconds)} seconds`,
      ...checks.map(({ command, result }) => `${code(command)}: ${result}`),
      `Session log: the artifact ${code(logArtifact(issue, nonce))}`,
    ]),
  );
}

function resultText({ result }: Outcome): string {
  switch (result.kind) {
    case 'report':
      return paragraphs(
        `The agent reported ${code(result.report.outcome)}.`,
        quoted(result.report.message),
      );
    case 'timeout':
      return `The last attempt reached its limit of ${result.limitMinutes} minutes.`;
    case 'stopped':
      return 'The worker was stopped.';
    case 'failed':
      return result.message;
  }
}
