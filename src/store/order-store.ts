// What the standing orders remember, in the one ref `refs/shipper/orders`.

import * as z from 'zod';
import { orderSchema } from '../core/orders/order.js';
import type { Repository } from '../git/repository.js';
import { fileRef, type FileRef } from './file-ref.js';

const lastTaskSchema = z.union([
  z.object({ at: z.string(), issue: z.number() }),
  /** A sweep is about to open it. The id tells two that start in the same moment apart. */
  z.object({ at: z.string(), opening: z.object({ id: z.string(), at: z.string() }) }),
]);

const ordersSchema = z.object({
  /** When each order that is on was turned on. */
  since: z.partialRecord(orderSchema.shape.kind, z.string().optional()),
  /** Who turned the latest of them on. */
  by: z.string().optional(),
  /** The latest issue of each recurring task, by a digest of its title. */
  tasks: z.record(z.string(), lastTaskSchema),
});

export type Orders = z.infer<typeof ordersSchema>;
export type LastTask = z.infer<typeof lastTaskSchema>;
export type OrderStore = FileRef<Orders>;

export function orderStore(repository: Repository, timeoutMs?: number): OrderStore {
  const file = { name: 'orders', schema: ordersSchema, subject: 'The standing orders' };
  return fileRef(repository, file, timeoutMs);
}
