import type { Delivery } from '../../core/ports/runner.js';
import { messageOf } from '../../core/refusal.js';
import { sandboxOptions } from '../../settings/sandbox.js';
import type { Context } from '../context.js';

/** Keeps what the worker's sandbox has learned, so that the next job need not install twice. */
export async function storeHosts(context: Context, deliveries: Delivery[]): Promise<void> {
  const learned = deliveries
    .map((delivery) => delivery.kind === 'outcome' && delivery.outcome.learnedHosts)
    .findLast(Boolean);

  // Without a sandbox, the agent could have written them.
  if (!learned || !sandboxOptions(context.settings)) return;

  try {
    await context.hosts.write(learned);
  } catch (error) {
    context.warn(`The next job will learn the sandbox's hosts again. ${messageOf(error)}`);
  }
}
