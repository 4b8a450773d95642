// A run that was dispatched with the command `doctor`. Each of its jobs takes part in the live trial.

import { join } from 'node:path';
import * as core from '@actions/core';
import { Refusal } from '../core/refusal.js';
import { gitHubArtifacts } from '../github/artifacts/artifacts.js';
import { connect } from '../github/http/client.js';
import { failure, type Finding } from '../setup/doctor/finding.js';
import { summaryText } from '../setup/doctor/report.js';
import { withInterrupt } from '../setup/interrupt.js';
import { logLineOf } from '../setup/live/job-log.js';
import { runJob, type JobName } from '../setup/live/jobs.js';
import { readRequest } from '../setup/live/trial.js';
import { projectOfJob } from '../setup/project.js';
import { openJob, type Job } from './job.js';
import { show } from './output.js';

export async function doctorPhase(name: JobName, options: string, root: string): Promise<void> {
  const findings = await withInterrupt((interrupt) =>
    takePart(name, options, root, interrupt),
  ).catch((error: unknown) => [{ check: 'trial', ...failure(error, 'problem') }]);

  if (findings.length > 0) await show(`Live trial: ${name}`, summaryText(findings));
  core.info(logLineOf(findings));

  const problems = findings.filter(({ status }) => status === 'problem').map(({ check }) => check);
  if (problems.length > 0) {
    core.setFailed(`The trial found a problem with: ${problems.join(', ')}.`);
  }
}

async function takePart(
  name: JobName,
  options: string,
  root: string,
  interrupt: AbortSignal,
): Promise<Finding[]> {
  const request = readRequest(options);
  const job = await openJob();
  const { context, place, checkout, temporary } = job;

  if (context.settingsProblem) throw context.settingsProblem;
  if (context.settings.runner !== 'actions') {
    throw new Refusal(
      'unsupported',
      'Workers run on your own machine, so there is nothing to try here. Run `shipper doctor` there.',
    );
  }
  passNonce(name, job);

  const { env } = process;
  const github = connect(context.access);

  return runJob(name, {
    ...{ ...request, context, github, interrupt },
    id: request.secondRunOf ?? place.runId,
    project: projectOfJob(context, { checkout, root, env }),
    artifacts: gitHubArtifacts(github, env),
    installDir: join(temporary, 'shipper-agents'),
  });
}

/** A nonce starts the other two jobs, so it is given before anything is made that they must remove. */
function passNonce(name: JobName, { place }: Job): void {
  const nonce = `doctor-${place.attempt}`;
  if (name === 'claim') return core.setOutput('nonce', nonce);
  if (core.getInput('nonce') === nonce) return;

  throw new Refusal(
    'invalid_input',
    'A trial cannot go on from an earlier attempt. Choose "Re-run all jobs".',
  );
}
