// The report of a work job. It is made of what the job has at hand, so it costs only its upload.

import { existsSync, lstatSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as core from '@actions/core';
import type { IssueRecord } from '../core/record/record.js';
import { type Outcome, OUTCOME_FILES } from '../core/runs/outcome.js';
import { concludeSteps } from '../core/runs/several-steps.js';
import { connectArtifacts, reportArtifact } from '../github/artifacts/artifacts.js';
import { reportOnIssue } from '../operations/commands/report.js';
import type { FoundLog } from '../operations/commands/session-log.js';
import { momentOf } from '../operations/record/transact.js';
import { picturesIn } from '../store/pictures.js';
import type { IssueSession } from '../text/session/sessions.js';
import { sessionFile } from '../worker/read-session.js';
import { secretsIn } from '../worker/secrets.js';
import type { Job } from './job.js';

export class JobReport {
  private readonly outcomes: Outcome[] = [];
  private readonly pictures = new Map<string, string>();

  constructor(
    private readonly context: Job['context'],
    private readonly folder: string,
  ) {}

  /** A step's files are gone once the next step begins. */
  async add(outcome: Outcome, outcomeDir: string): Promise<void> {
    this.outcomes.push(outcome);

    const log = sessionFile(outcomeDir);
    if (isPlainFile(log)) await cp(log, join(this.folder, outcome.nonce, basename(log)));

    const pictures = join(outcomeDir, OUTCOME_FILES.pictures);
    if (!isPlainFile(pictures)) return;
    for (const [file, content] of await picturesIn(pictures)) {
      this.pictures.set(file, content.toString('base64'));
    }
  }

  /** `held` is the record as the job last read it, which has none of the job's results. */
  async upload(held: IssueRecord): Promise<void> {
    const { context, outcomes, pictures, folder } = this;
    const { access, repository, settings } = context;

    const record = structuredClone(held);
    const steps = outcomes.map((outcome) => {
      return { outcome, result: outcome.result, landed: true, evidence: '' };
    });
    const moment = momentOf(context);
    if (record.holder?.nonce !== outcomes[0]?.nonce || !concludeSteps(record, steps, moment)) {
      return;
    }

    const name = `${access.owner}/${access.repo}`;
    const { html } = await reportOnIssue(record, {
      origin: { name, url: `${access.serverUrl}/${name}`, now: moment.now },
      repository,
      secrets: [access.token, ...secretsIn(process.env, settings.agentEnv)],
      warn: (message) => core.warning(message),
      findLog: (session) => Promise.resolve(this.logOf(session)),
      job: { pictures },
    });

    const file = join(folder, reportArtifact(record.id, outcomes.at(-1)?.nonce ?? ''));
    await mkdir(folder, { recursive: true });
    await writeFile(file, html);
    await connectArtifacts(access, process.env).uploadPage(file);
  }

  private logOf({ nonce, place }: IssueSession): FoundLog {
    const folder = join(this.folder, nonce);
    if (existsSync(folder)) return { folder };

    return {
      missing:
        place.runner === 'actions'
          ? `Its conversation is in the report of [run ${place.runId}](${place.url}), and in \`shipper report\`.`
          : "It ran on someone's own machine, which has its log.",
    };
  }
}

/** An agent could have made a link to any file on the runner. */
function isPlainFile(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
