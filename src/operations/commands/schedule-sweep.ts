// Ends a scheduled sweep: decides whether there is to be another in an hour.

import type { HourlySweep } from '../../core/ports/forge.js';
import { needsHourlySweep } from '../../core/projection/sweeps.js';
import { isUnverified } from '../catch-up/activity.js';
import type { Context } from '../context.js';
import type { Swept } from './sweep.js';

/** Says whether the hourly sweep is needed. */
export async function scheduleSweep(context: Context, { unfinished }: Swept): Promise<boolean> {
  const { hourlySweep } = await context.forge();
  if (!hourlySweep) return false;

  if (!unfinished && !(await isNeeded(context))) return turnOff(context, hourlySweep);

  await hourlySweep.turnOn();
  return true;
}

/** Work that began meanwhile may have found the sweep still on, so the records are read again. */
async function turnOff(context: Context, hourlySweep: HourlySweep): Promise<boolean> {
  let mayBeNeeded = true;

  try {
    mayBeNeeded = (await hourlySweep.turnOff()) && (await isNeeded(context));
    return mayBeNeeded;
  } finally {
    if (mayBeNeeded) await hourlySweep.turnOn();
  }
}

async function isNeeded({ store, clock }: Context): Promise<boolean> {
  const { records } = await store.list();
  return records.some(
    (record) =>
      needsHourlySweep(record, clock.now()) || (!record.projection.gone && isUnverified(record)),
  );
}
