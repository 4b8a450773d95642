// Gives the job's own event to the Probot app, as if a webhook had delivered it.

import { Probot } from 'probot';
import { shipperApp } from '../bot/app.js';
import type { Handled } from '../bot/handled.js';
import type { Context } from '../operations/context.js';
import type { Job } from './job.js';

type WebhookEvent = Parameters<Probot['receive']>[0];

export async function receive(job: Job, context: Context): Promise<Handled> {
  const { token, apiUrl } = job.context.access;
  const probot = new Probot({ githubToken: token, baseUrl: apiUrl, logLevel: 'fatal' });
  let handled: Handled = { issues: [] };

  const app = shipperApp({
    runId: job.place.runId,
    async handle(_, task) {
      handled = await task(context);
    },
  });
  await probot.load(app);

  try {
    // The runner wrote this file from GitHub's own event.
    await probot.receive({ id: String(job.place.runId), ...job.event } as WebhookEvent);
  } catch (error) {
    throw error instanceof AggregateError ? error.errors[0] : error;
  }
  return handled;
}
