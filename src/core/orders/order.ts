// A standing order starts an ordinary issue or review, with no word from a person.

import * as z from 'zod';
import type { Actor } from '../record/actor.js';
import { shaSchema } from '../runs/holder.js';

export const orderSchema = z.object({
  kind: z.enum(['triage', 'review', 'task']),
  /** Who turned it on. They are mentioned where no other maintainer has a part. */
  by: z.string().optional(),
  /** The author, who has no write access. */
  outsider: z.string().optional(),
  /** The maintainer who has since given it a command. A new commit to review has had none. */
  takenUpBy: z.string().optional(),
  /** The latest commit that it has asked to have reviewed. */
  revision: shaSchema.optional(),
});

export type Order = z.infer<typeof orderSchema>;

/** No login has this form, so nobody is mentioned by mistake. */
export const STANDING_ORDER: Actor = { name: 'a standing order', origin: 'event' };

interface Ordered {
  order?: Order;
  run?: { by: Actor };
}

/** The outsider whose issue or pull request this is, while no maintainer has given it a command. */
export function outsiderOf({ order }: Ordered): string | undefined {
  return order?.takenUpBy === undefined ? order?.outsider : undefined;
}

/** The same, if the run is one that the order asked for, and not a maintainer's question. */
export function outsiderOfRun(record: Ordered): string | undefined {
  return record.run?.by.origin === 'event' ? outsiderOf(record) : undefined;
}

export function takeUp({ order }: Ordered, by: Actor): void {
  if (order?.outsider !== undefined) order.takenUpBy ??= by.name;
}
