// Reading and changing what the standing orders remember.

import { orderSchema } from '../../core/orders/order.js';
import { hoursAfter } from '../../core/record/transition.js';
import type { Orders } from '../../store/order-store.js';
import type { Context } from '../context.js';

const KINDS = orderSchema.shape.kind.options;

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

  const { triage, review, tasks } = settings.auto;
  const isOn = { triage, review, task: tasks.length > 0 };

  return changeOrders(context, async (orders) => {
    const { since } = orders;
    const isNews = KINDS.some((kind) => isOn[kind] && since[kind] === undefined);
    const change = isNews ? await context.settingsChange() : {};
    const at = change.at ?? hoursAfter(clock.now(), -EVENT_DELAY_HOURS);

    for (const kind of KINDS) since[kind] = isOn[kind] ? (since[kind] ?? at) : undefined;
    orders.by = change.by ?? orders.by;
  });
}
