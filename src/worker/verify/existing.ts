// Verifies a commit that is on the branch already, such as a person's: for `verify`, and for a review.

import { permissionsOf } from '../../core/pipeline/permissions.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import { verificationOf } from '../../core/pulls/facts.js';
import type { Result } from '../../core/runs/outcome.js';
import type { Verification } from '../../core/verification/verification.js';
import { EarlyExit } from '../early-exit.js';
import { allowInstallHosts } from '../install.js';
import type { StepContext } from '../step-context.js';
import { fetchCode } from '../workspace/fetch-code.js';
import { type Source, StepVerifier } from './step.js';

/** The whole of the step `verify`. A check that fails is its result, and no failure of the step. */
export async function verifyWithoutAgent(context: StepContext): Promise<Result> {
  const { job, record, holder, watcher } = context;
  if (!permissionsOf(record, job.settings).runsCode) {
    throw EarlyExit.failed(
      'internal',
      'This pull request has outside code, which may not run here.',
    );
  }

  const { tags } = await watcher.unlessStopped(() => fetchCode(context));
  await allowInstallHosts(context, tags);
  await new StepVerifier(context, { git: job.repository.git, tags }).verify(holder.revision);

  return { kind: 'report', report: { outcome: 'accept', message: '' } };
}

/** What is known of the step's commit. A review measures it first, if nothing is. */
export async function verificationFor(
  context: StepContext,
  source: Source,
): Promise<Verification | undefined> {
  const { job, record, holder, step } = context;

  const known = verificationOf(record, holder.revision);
  const mayMeasure = definitionOf(step).isReview && permissionsOf(record, job.settings).runsCode;
  if (known || !mayMeasure || holder.revision === holder.base.revision) return known;

  const verifier = new StepVerifier(context, source);
  const { verification } = await verifier.verify(holder.revision);

  await verifier.restoreInstall();
  return verification;
}
