// Verification inside a step: its result goes into the outcome, and the agent hears what it can mend.

import { latestVerification, verificationOf } from '../../core/pulls/facts.js';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import type { Report } from '../../core/runs/report.js';
import {
  type AlteredTest,
  failedChecks,
  type Verification,
} from '../../core/verification/verification.js';
import type { Git } from '../../git/git.js';
import type { Tag } from '../../git/whole-history.js';
import { adviceOn, failedChecksText } from '../../text/verification/remarks.js';
import { verdictLine } from '../../text/verification/summary.js';
import { installAgain } from '../install.js';
import { mockingHint } from '../sandbox/refused-hosts.js';
import { redact } from '../secrets.js';
import type { StepContext } from '../step-context.js';
import type { Workspace } from '../workspace/workspace.js';
import type { DemoRequest } from './demos.js';
import { findIgnoredFiles } from './ignored-files.js';
import { type Verified, Verifier } from './verifier.js';

/** What the agent is to hear. A `failure` keeps the step from ending. */
export type Finding = { failure: string; hint: string } | { advice: string };

/** Where the commits are. A step with no agent has no workspace. */
export interface Source {
  git: Git;
  tags: Tag[];
  workspace?: Workspace;
}

export class StepVerifier {
  private readonly verifier: Verifier;
  /** An agent need not repeat either, in a later report or a later step. */
  private demos: DemoRequest[];
  private readonly reasons: NonNullable<Report['alteredTests']>;
  private readonly earlier?: Verification;
  private hasAdvised = false;

  constructor(
    private readonly context: StepContext,
    private readonly source: Source,
  ) {
    const { job, folders, holder, record, step } = context;

    const earlier = latestVerification(record);

    this.earlier = earlier;
    this.demos = earlier?.demos.map(({ title, command }) => ({ title, command })) ?? [];
    this.reasons =
      earlier?.altered.flatMap(({ name, reason }) => (reason ? { name, reason } : [])) ?? [];
    this.verifier = new Verifier({
      ...context,
      job,
      folder: folders.verify,
      source: source.git,
      base: holder.base,
      tags: source.tags,
      variables: {
        SHIPPER_ISSUE: String(record.id),
        SHIPPER_STEP: step,
        SHIPPER_BRANCH: holder.branch ?? record.branch?.name ?? '',
      },
    });
  }

  async verify(revision: string): Promise<Verified> {
    const { progress, log, watcher } = this.context;

    watcher.throwIfStopped();
    const verified = await this.verifier.verify(revision, this.demos);
    const altered = verified.verification.altered.map((test) => ({
      ...test,
      reason: this.reasonFor(test),
    }));
    const verification = { ...verified.verification, altered };

    await this.savePictures(verification);
    progress.update({ verification });
    log(verdictLine(verification));

    return { ...verified, verification };
  }

  /** Verifies the commit that an agent has just accepted. Undefined if it has nothing to hear. */
  async afterReport(revision: string, report: Report): Promise<Finding | undefined> {
    // A turn that only replies leaves a commit that has been measured already.
    const known = verificationOf(this.context.record, revision);
    const addsNothing = !report.demos?.length && !report.alteredTests?.length;
    if (known && addsNothing && failedChecks(known).length === 0) return undefined;

    this.demos = report.demos ?? this.demos;
    this.reasons.push(...(report.alteredTests ?? []));

    const { verification, failures, generated } = await this.verify(revision);
    if (failures.length === 0 && this.hasAdvised) return undefined;

    const ignored = await findIgnoredFiles(this.source.git, {
      ...verification,
      generated,
    });
    if (failures.length > 0) return this.describe(failures, ignored.all);

    const advice = adviceOn(verification, { earlier: this.earlier, ignored: ignored.used });
    this.hasAdvised = advice !== undefined;
    return advice === undefined ? undefined : { advice };
  }

  /** Call it before an agent works again: a checkout's install may have replaced the workspace's. */
  async restoreInstall(): Promise<void> {
    const { workspace } = this.source;
    if (workspace && this.verifier.forgetInstalls()) await installAgain(this.context, workspace);
  }

  private async describe(failures: Verified['failures'], ignored: string[]) {
    const { folders, secrets, supervision } = this.context;
    const file = join(folders.contextDir, 'failed-checks.txt');
    const redacted = failures.map((ran) => ({
      ...ran,
      output: redact(ran.output, secrets),
      cause: supervision.sandbox && mockingHint(supervision.sandbox, ran.output),
    }));

    await rm(file, { force: true });
    await writeFile(
      file,
      redacted.map(({ command, output }) => `$ ${command}\n${output}`).join('\n'),
    );

    const { failure, hint } = failedChecksText(redacted, { file, ignored });
    return { failure: redact(failure, secrets), hint };
  }

  /** An agent may name a test in full or by its title, or name its file. */
  private reasonFor({ name, file }: AlteredTest): string | undefined {
    const isNamed = (given: string) => name === given || name.endsWith(` › ${given}`);

    const own = this.reasons.findLast((each) => isNamed(each.name));
    return (own ?? this.reasons.findLast((each) => each.name === file))?.reason;
  }

  private async savePictures({ demos }: Verification): Promise<void> {
    const shown = demos.flatMap(({ before, after }) => [...before.pictures, ...after.pictures]);
    if (shown.length === 0) return;

    const files = shown.map(({ file }) => [
      file,
      this.verifier.pictures.get(file)?.toString('base64'),
    ]);
    const path = join(this.context.job.outcomeDir, OUTCOME_FILES.pictures);
    await writeFile(path, JSON.stringify(Object.fromEntries(files)));
  }
}
