// The claim job. It runs the Probot app on its own event, so that users host nothing.

import * as core from '@actions/core';
import * as z from 'zod';
import { messageOf, Refusal } from '../core/refusal.js';
import { isEnterpriseServer, NO_ACTIONS_ON_ENTERPRISE_SERVER } from '../github/remote-url.js';
import type { Claimant, Context } from '../operations/context.js';
import { lastSeen, readStored } from '../operations/record/transact.js';
import { loadGitHub } from '../operations/wiring/load-github.js';
import { openJob, type Job } from './job.js';
import { show, showStatus } from './output.js';

const aboutIssue = z.union([
  z.object({ issue: z.object({ number: z.int() }) }).transform(({ issue }) => issue.number),
  z
    .object({ inputs: z.object({ issue: z.string().regex(/^\d{1,15}$/) }) })
    .transform(({ inputs }) => Number(inputs.issue)),
]);

export async function claimPhase(): Promise<void> {
  const job = await openJob();
  const context = asClaimant(job);

  const [, { receive }] = await Promise.all([
    fetchRecordEarly(job),
    import(/* webpackChunkName: 'github' */ './receive.js'),
  ]);
  const { issues, response } = await receive(job, context);

  if (response !== undefined) {
    core.setOutput('response', response);
    await show('Response', response);
  } else if (issues.length === 0) {
    await show('Nothing to do', `This \`${job.event.name}\` event is not meant for Shipper.`);
  }

  for (const id of issues) {
    const record = await lastSeen(context, id);
    if (record) await showStatus(record);
  }
}

/** Git downloads the record's history while Probot loads. If that fails, the next read tries again. */
async function fetchRecordEarly({ context, event }: Job): Promise<void> {
  const id = aboutIssue.safeParse(event.payload).data;
  if (id) await readStored(context, id).catch((error: unknown) => core.debug(messageOf(error)));
}

/** With the local runner this job reads comments and replies, and leaves the work to a clone. */
function asClaimant({ context, place }: Job): Context {
  if (context.settings.runner !== 'actions') return context;

  let assignment: Claimant['assignment'];
  const claimant: Claimant = {
    place,
    deliveryProblem: () => quotaProblem(context),
    get assignment() {
      return assignment;
    },
    // At once, so that whatever fails after this, the lock has a work job and a settle job.
    set assignment(taken) {
      assignment = taken;
      core.setOutput('issue', taken?.id);
      core.setOutput('nonce', taken?.nonce);
    },
  };

  const settingsProblem = context.settingsProblem ?? serverProblem(context.access.apiUrl);
  return { ...context, claimant, settingsProblem };
}

/** An outage may be over by the time that the agent is. */
async function quotaProblem(context: Context): Promise<Refusal | undefined> {
  try {
    return await (await loadGitHub()).artifactRefusal(process.env);
  } catch (error) {
    context.warn(`Shipper could not check that artifacts can be stored: ${messageOf(error)}`);
    return undefined;
  }
}

function serverProblem(apiUrl: string): Refusal | undefined {
  if (!isEnterpriseServer(apiUrl)) return undefined;

  return new Refusal('unsupported', NO_ACTIONS_ON_ENTERPRISE_SERVER);
}
