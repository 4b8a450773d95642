// Makes a stop happen when the worker does not see to it itself.

import { needsWorker } from '../../core/pipeline/steps.js';
import type { Runner } from '../../core/ports/runner.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { ignoresStop } from '../../core/runs/force-stop.js';
import type { Holder } from '../../core/runs/holder.js';
import { failCleanup } from '../../core/runs/stop.js';
import { type Context, millisecondsSince } from '../context.js';
import { projectBeforeWaiting } from '../projection/project.js';
import { recordOf, transact } from '../record/transact.js';
import { recover } from '../settle/settle.js';

/** A local worker is gone within moments, and looking for it costs no request. */
const LOCAL_POLL_MS = 20;

/** A job needs time to hear of the stop, save its work and upload it, and GitHub to show its end. */
const GRACE_PERIODS = 4;

/**
 * Settles a stopped holder that has ended or was abandoned, and first ends one that was
 * force-stopped, ignores the stop or cannot hear it. Says whether it did any of that.
 */
export async function enforceStop(context: Context, record: IssueRecord): Promise<boolean> {
  const { id, holder, run } = record;
  if (!holder?.stop || !run) return false;

  const runner = await context.runner(holder.place.runner);
  const inspection = await runner.inspect(holder);
  if (holder.abandonedBy || inspection.state === 'ended') {
    await recover(context, record, inspection);
    return true;
  }

  const graceMs = context.settings.stopGraceSeconds * 1000;
  const isDeaf = inspection.state === 'alive' && !inspection.supervised;
  const isDue = holder.stop.force || isDeaf || ignoresStop(holder, graceMs, context.clock.now());
  if (!isDue || holder.cleanupFailure || !needsWorker(run.step)) return false;

  const escalation = runner.escalation(holder);
  if (escalation.length === 0) return false;

  const tried: string[] = [];
  for (const step of escalation) {
    await step.apply(graceMs).catch((error: unknown) => context.warn(messageOf(error)));
    tried.push(step.name);
    if (tried.length === 1) await projectBeforeWaiting(context, record);

    const patienceMs = step.patienceMs ?? GRACE_PERIODS * graceMs;
    if (await hasEnded(context, runner, { record, holder }, patienceMs)) return true;
  }

  const evidence = `Shipper tried ${tried.join(', then ')}. ${(await runner.inspect(holder)).evidence}`;
  await transact(context, id, (draft, moment) =>
    failCleanup(draft, holder.nonce, evidence, moment),
  );
  return true;
}

/** Settles it here rather than wait for its settle job, which may need this very runner. */
async function hasEnded(
  context: Context,
  runner: Runner,
  { record, holder }: { record: IssueRecord; holder: Holder },
  patienceMs: number,
): Promise<boolean> {
  const start = context.clock.now();
  const pollMs = holder.place.runner === 'local' ? LOCAL_POLL_MS : context.store.pollMs;

  for (;;) {
    const inspection = await runner.inspect(holder);
    if (inspection.state === 'ended') {
      await recover(context, record, inspection);
      return true;
    }
    if ((await recordOf(context, record.id)).holder?.nonce !== holder.nonce) return true;

    const left = patienceMs - millisecondsSince(context, start);
    if (left <= 0) return false;
    await context.clock.sleep(Math.min(left, pollMs));
  }
}
