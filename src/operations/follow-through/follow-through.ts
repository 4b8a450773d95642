// Does what a record now asks for. The intent is always stored first, so if this dies half way the
// next command or sweep finishes it.

import { messageOf } from '../../core/refusal.js';
import { catchUp } from '../catch-up/catch-up.js';
import { claim } from './claim.js';
import type { Context } from '../context.js';
import { dispatch } from './dispatch.js';
import { dashboardEdit, updateDashboard } from '../projection/dashboard.js';
import type { IssueSnapshot } from '../projection/drift.js';
import { enforceStop } from './force-stop.js';
import { prune } from './prune.js';
import { project } from '../projection/project.js';
import { lastSeen } from '../record/transact.js';

export async function followThrough(
  context: Context,
  id: number,
  known?: IssueSnapshot,
): Promise<void> {
  const record = await lastSeen(context, id);
  if (!record) return;

  // Others write to the thread while a worker is being stopped.
  const tookTime = await enforceStop(context, record);

  const { claimant } = context;
  if (claimant && !claimant.assignment) await claim(context, id, claimant);

  const beside = () => dashboardEdit(context);
  await project(context, id, { known: tookTime ? undefined : known, beside });

  // Afterwards it would take an edit to show an issue between the queue and its claim.
  if (context.effects.freedSlot) await updateDashboard(context);
  await dispatch(context, id);

  // Where workers are local, nothing runs a sweep by itself.
  const isTimeToPrune = context.effects.finished.has(id) && context.settings.runner === 'local';
  await wakeDependants(context, id);
  await updateDashboard(context);
  if (isTimeToPrune) await prune(context, (await context.store.list()).records, id);
}

/** If this context saw the issue merge or close, those that waited for it may go on. */
export async function wakeDependants(context: Context, blocker: number): Promise<void> {
  if (!context.effects.finished.delete(blocker)) return;

  const { records } = await context.store.list();

  for (const { id } of records.filter(({ blockedBy }) => blockedBy.includes(blocker))) {
    try {
      await followThrough(context, id, (await catchUp(context, id)).known);
    } catch (error) {
      context.warn(`S#${id} is left for the sweep to unblock. ${messageOf(error)}`);
    }
  }
}
