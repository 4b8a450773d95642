// Reading and changing what the standing orders remember.

import { hoursAfter } from '../../core/record/transition.js';
import type { Orders } from '../../store/order-store.js';
import type { Context } from '../context.js';

/** The event that shows Shipper the new settings may be about an issue from just before. */
const EVENT_DELAY_HOURS = 0.25;

/** `change` edits a copy, and runs again if another writer was first. */
export async function changeOrders(
  context: Context,
  change: (orders: Orders) => void | Promise<void>,
): Promise<Orders> {
  for (;;) {
    const { commit, value = { since: {}, tasks: {} } } = await context.orders.read();
    const changed = structuredClone(value);
    await change(changed);

    if (JSON.stringify(changed) === JSON.stringify(value)) return value;
    if (await context.orders.write(changed, commit)) return changed;
  }
}

/** Notes which orders have been turned on or off since Shipper last looked. */
export function currentOrders(context: Context): Promise<Orders> {
  const { settings, clock } = context;

  return changeOrders(context, async ({ since }) => {
    for (const kind of ['triage', 'review'] as const) {
      since[kind] = settings.auto[kind] ? (since[kind] ?? (await turnedOnAt())) : undefined;
    }
  });

  async function turnedOnAt(): Promise<string> {
    return (await context.settingsSince()) ?? hoursAfter(clock.now(), -EVENT_DELAY_HOURS);
  }
}
