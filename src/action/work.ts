// The work job. It can write nothing but its own artifacts.

import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../core/refusal.js';
import type { Stored } from '../core/ports/store.js';
import type { Outcome } from '../core/runs/outcome.js';
import { logArtifact } from '../github/artifacts/artifacts.js';
import { fetchOutcome } from '../operations/wiring/fetch-outcome.js';
import { checkCommits } from '../store/check-commits.js';
import { bullets, code, paragraphs, quoted } from '../text/markdown.js';
import { verdictLine } from '../text/verification/summary.js';
import type { Job } from '../worker/job.js';
import type { Hold } from '../worker/steps/next-step.js';
import { workSteps } from '../worker/steps/work-steps.js';
import { jobMinutes, timeLimitOf } from './job-minutes.js';
import { assignmentFromInputs, openJob } from './job.js';
import { print, printFolded, show, summarise } from './output.js';
import { JobReport } from './report.js';
import { uploadOutcome } from './upload.js';

export async function workPhase(root: string): Promise<void> {
  const interrupt = listenForCancel();
  const { id, nonce } = assignmentFromInputs();
  const { context, place, checkout, temporary } = await openJob();
  if (context.settingsProblem) throw context.settingsProblem;

  const { env } = process;
  const { store, repository, settings, access } = context;
  const sources = { gitDir: repository.gitDir, access: () => Promise.resolve(access), env };
  const folder = mkdtempSync(join(temporary, 'shipper-work-'));
  const outcomeDir = join(folder, 'outcome');

  const report = new JobReport(context, join(folder, 'report'));
  const withoutReport = (error: unknown) =>
    core.warning(`The job's report is incomplete or missing. ${messageOf(error)}`);

  // The report takes the worker's latest copy of the record, and so needs no read of its own.
  let latest: Stored | undefined;
  async function read(wanted: number) {
    const stored = await store.read(wanted);
    if (wanted === id) latest = stored;
    return stored;
  }

  const job: Job = {
    ...{ id, nonce, place, repository, settings, root, checkout, env, interrupt },
    store: {
      read,
      list: () => store.list(),
      listCounted: () => store.listCounted(),
      pollMs: store.pollMs,
    },
    tracker: (await context.forge()).tracker,
    code: context.code,
    hosts: context.hosts,
    outcomeDir,
    scratchDir: join(folder, 'scratch'),
    installDir: join(folder, 'agents'),
    dependenciesDir: join(folder, 'dependencies'),
    fetchOutcome: (saved) => fetchOutcome(sources, id, saved),
    timeLimit: timeLimitOf(checkout, settings),
    onProgress: print,
    onOutput: printFolded,
  };

  // Without its remote, the repository takes commits in and uploads nothing.
  const offline = { ...repository, remote: undefined, disposable: false };
  const hold: Hold = {
    minutes: jobMinutes(checkout, settings),
    admit: (submission) => checkCommits(offline, submission, () => false),
  };

  const working = workSteps(job, hold, async (ended) => {
    await uploadOutcome(context, { id, nonce: ended.nonce, outcomeDir, interrupt });
    await summarise(`S#${id}`, describe(ended));
    await report.add(ended, outcomeDir).catch(withoutReport);
  });

  // After a cancel there are ten seconds to save the work, and none to spare for loading this.
  const preloading = import('@actions/artifact').catch((error: unknown) =>
    core.warning(messageOf(error)),
  );
  const [outcome] = await Promise.all([working, preloading]);
  if (!outcome) {
    return show(
      `S#${id}`,
      'This job does not hold the lock, so it started no agent. A job that is re-run never holds ' +
        'it. To run the step again, comment `/shipper advance`.',
    );
  }

  // It comes after the outcomes, so that losing it loses no work. A cancel leaves no time for it.
  if (latest && !interrupt.aborted) await report.upload(latest.record).catch(withoutReport);

  if (['failed', 'timeout'].includes(outcome.result.kind)) core.setFailed(resultText(outcome));
}

/** GitHub cancels with SIGINT and then SIGTERM, and signals no child. The second must not end us. */
function listenForCancel(): AbortSignal {
  const interruption = new AbortController();

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  return interruption.signal;
}

function describe(outcome: Outcome): string {
  const { issue, nonce, attempts, seconds, verification, next } = outcome;

  return paragraphs(
    resultText(outcome),
    bullets([
      `Attempts: ${attempts}, in ${Math.round(seconds)} seconds`,
      verification && verdictLine(verification),
      `Session log: the artifact ${code(logArtifact(issue, nonce))}`,
      next && `Next in this job: ${next.step}`,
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
