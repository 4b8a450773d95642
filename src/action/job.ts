// What a job knows from its runner: the event, its inputs, and the way to the repository.

import { readFileSync } from 'node:fs';
import * as core from '@actions/core';
import * as z from 'zod';
import { Refusal } from '../core/refusal.js';
import { nonceSchema, type Place } from '../core/runs/holder.js';
import { createScratchRepository } from '../git/scratch-repository.js';
import { accessWith } from '../github/access.js';
import type { GitHubAccess } from '../github/http/client.js';
import { basicCredential, openRemote, type Remote } from '../operations/wiring/open-remote.js';
import { ACTIONS_LOGIN } from '../text/marker.js';

export interface Job {
  context: Remote;
  place: Extract<Place, { runner: 'actions' }>;
  event: { name: string; payload: unknown };
  /** The default branch, as the workflow checked it out. */
  checkout: string;
  /** The runner empties this folder after the job. */
  temporary: string;
}

const eventSchema = z.object({ repository: z.object({ default_branch: z.string() }) });

export async function openJob(): Promise<Job> {
  const access = accessFromInputs();
  const payload: unknown = JSON.parse(readFileSync(variable('GITHUB_EVENT_PATH'), 'utf8'));
  requireDefaultBranch(payload);

  const checkout = variable('GITHUB_WORKSPACE');
  const temporary = variable('RUNNER_TEMP');
  const gitDir = await createScratchRepository(temporary);

  const warn = (message: string) => core.warning(message);
  const context = await openRemote({
    access,
    gitDir,
    disposable: true,
    checkout,
    env: process.env,
    warn,
  });
  if (context.settingsProblem) warn(context.settingsProblem.message);

  const event = { name: variable('GITHUB_EVENT_NAME'), payload };
  const paused = core.getInput('paused').toLowerCase() === 'true';

  return { context: { ...context, paused }, place: placeOf(access), event, checkout, temporary };
}

/** The lock that `claim` took, as the workflow passes it on. */
export function assignmentFromInputs(): { id: number; nonce: string } {
  const [issue, nonce] = [core.getInput('issue'), core.getInput('nonce')];
  if (/^[1-9]\d*$/.test(issue) && nonceSchema.safeParse(nonce).success) {
    return { id: Number(issue), nonce };
  }

  throw new Refusal(
    'invalid_input',
    'This phase needs the inputs `issue` and `nonce`, from the outputs of the job `claim`. ' +
      '`shipper init` writes a workflow that passes them on.',
  );
}

function accessFromInputs(): GitHubAccess {
  const jobToken = core.getInput('job-token');
  const token = core.getInput('token') || jobToken;
  if (!token) {
    throw new Refusal(
      'no_token',
      "The input `token` is empty. Leave it out to use the job's own token.",
    );
  }

  core.setSecret(token);
  core.setSecret(basicCredential(token));

  const access = accessWith(token, process.env);
  return { ...access, login: token === jobToken ? ACTIONS_LOGIN : undefined };
}

/** A schedule's event may name no repository, and always runs on the default branch. */
function requireDefaultBranch(payload: unknown): void {
  const trusted = eventSchema.safeParse(payload).data?.repository.default_branch;
  const ref = variable('GITHUB_REF');
  if (trusted === undefined || ref === `refs/heads/${trusted}`) return;

  throw new Refusal(
    'unsupported',
    `This run is on ${ref}, but Shipper takes its settings, prompts and hooks only from the ` +
      `default branch. Nothing was done. Run the workflow from \`${trusted}\`.`,
  );
}

function placeOf({ serverUrl, owner, repo }: GitHubAccess): Job['place'] {
  const runId = Number(variable('GITHUB_RUN_ID'));
  const attempt = Number(process.env.GITHUB_RUN_ATTEMPT ?? 1);

  return {
    runner: 'actions',
    runId,
    attempt,
    url: `${serverUrl}/${owner}/${repo}/actions/runs/${runId}`,
  };
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;

  throw new Refusal(
    'invalid_input',
    `${name} is not set, so this is not a GitHub Actions job. Outside Actions, use the \`shipper\` command.`,
  );
}
