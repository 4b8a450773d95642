import { needsHourlySweep } from '../../core/projection/sweeps.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import type { Context } from '../context.js';

/**
 * Comes after the write. A sweep that turns itself off reads the records after that, so it either
 * sees this write or has already turned off what this turns on.
 */
export async function turnSweepOnFor(
  context: Context,
  before: IssueRecord | undefined,
  after: IssueRecord,
): Promise<void> {
  const { mirror, runner } = context.settings;
  const now = context.clock.now();
  if (!mirror || runner !== 'actions' || !needsHourlySweep(after, now)) return;

  // An earlier write turned it on, and it has been needed ever since.
  if (before && [before.updatedAt, now].every((time) => needsHourlySweep(before, time))) return;

  try {
    await (await context.forge()).hourlySweep?.turnOn();
  } catch (error) {
    context.warn(
      `The hourly sweep may be off, so if a job of S#${after.id} is lost, only the daily sweep ` +
        `will notice. ${messageOf(error)}`,
    );
  }
}
