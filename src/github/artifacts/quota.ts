// Asks whether an artifact would be accepted, before an agent is paid for work that needs one.
// Actions' client could only upload a whole one, and takes longer to load than a claim takes to run.

import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { transport } from '../http/transport.js';

const CREATE = '/twirp/github.actions.results.api.v1.ArtifactService/CreateArtifact';
const TIMEOUT_MS = 5000;
const PAUSE_MS = 250;

const claimsSchema = z.object({ scp: z.string() });

/** Undefined unless GitHub refuses twice. It needs an Actions job, and throws if there is no reply. */
export async function artifactRefusal(env: NodeJS.ProcessEnv): Promise<Refusal | undefined> {
  if (!(await isRefused(env))) return undefined;

  await sleep(PAUSE_MS);
  if (!(await isRefused(env))) return undefined;

  return new Refusal(
    'github_error',
    "GitHub refuses new artifacts, so the agent's work could not be saved, and no agent was started. " +
      'The usual cause is that the storage quota for Actions is full. Delete old artifacts, or raise ' +
      "the budget in the account's billing settings. GitHub can take 12 hours to notice.",
  );
}

/** The artifact is never finished, so it is not listed and takes no room. */
async function isRefused(env: NodeJS.ProcessEnv): Promise<boolean> {
  const { ACTIONS_RESULTS_URL: service, ACTIONS_RUNTIME_TOKEN: token } = env;
  if (!service || !token) return false;

  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  const { scp } = claimsSchema.parse(JSON.parse(claims));
  const [, run, job] = /\bActions\.Results:([^: ]+):([^: ]+)/.exec(scp) ?? [];

  const reply = await transport(service, TIMEOUT_MS).fetchWhole(new URL(CREATE, service).href, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      workflow_run_backend_id: run,
      workflow_job_run_backend_id: job,
      name: `shipper-quota-${crypto.randomUUID()}`,
      mime_type: 'application/zip',
      version: 7,
    }),
  });
  return reply.status === 403 || (await reply.text()).includes('insufficient usage');
}
