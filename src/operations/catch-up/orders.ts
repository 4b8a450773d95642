// Which new issues and pull requests a standing order takes up. An event and the sweep both ask here.

import type { Order } from '../../core/orders/order.js';
import { takeByOrder } from '../../core/orders/start.js';
import { roomForOutsider } from '../../core/orders/waits.js';
import { mayServeOutsiders } from '../../core/pipeline/permissions.js';
import type { Issue, Tracker } from '../../core/ports/forge.js';
import { issueOfBranch } from '../../core/pulls/branch-name.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import type { Orders } from '../../store/order-store.js';
import { ACTIONS_LOGIN, hasMarker } from '../../text/marker.js';
import type { Context } from '../context.js';
import { activeAndCounted } from '../record/counted.js';
import { currentOrders } from '../record/orders.js';

/** For an issue or a pull request that nobody has given to Shipper. */
export async function readOrder(
  context: Context,
  tracker: Tracker,
  { enrolledAt, branch }: IssueRecord,
  issue: Issue,
): Promise<Transition | undefined> {
  const isOwnPull = issueOfBranch(branch?.name ?? '') !== undefined;
  if (enrolledAt || isOwnPull || !mayBeOrdered(context, issue)) return undefined;

  const { since, by } = await currentOrders(context);
  const [order] = (await ordersFor(context, tracker, [issue], since)).values();

  return order && ((record, moment) => takeByOrder(record, { ...order, by }, moment));
}

function mayBeOrdered({ settings, paused }: Context, issue: Issue): boolean {
  const { open, draft, author, body } = issue;
  const isOwn = author === ACTIONS_LOGIN || hasMarker(body);

  return settings.auto[kindFor(issue)] && open && !draft && !isOwn && !paused;
}

/** By number, oldest first. What an outsider opens past their allowance gets no record and no reply. */
export async function ordersFor(
  context: Context,
  tracker: Tracker,
  issues: Issue[],
  since: Orders['since'],
): Promise<Map<number, Order>> {
  const orders = new Map<number, Order>();
  const fresh = issues
    .filter((issue) => mayBeOrdered(context, issue) && isOpenedSince(issue, since[kindFor(issue)]))
    .toSorted((a, b) => a.number - b.number);
  if (fresh.length === 0) return orders;

  // With a personal token, Shipper has the login of a maintainer, whose issues are not its own.
  const self = await tracker.self();
  const others = fresh.filter(({ author }) => author !== self || !self.endsWith('[bot]'));
  const writers = await tracker.writersAmong(others.map(({ author }) => author));

  const room = new Map<string, number>();
  let counted: IssueRecord[] | undefined;

  for (const issue of others) {
    const { number, author } = issue;
    const kind = kindFor(issue);

    if (writers.includes(author)) {
      orders.set(number, { kind });
    } else if (mayServeOutsiders(context.settings)) {
      counted ??= await activeAndCounted(context);
      const left = room.get(author) ?? roomForOutsider(author, counted, context.clock.now());

      room.set(author, left - 1);
      if (left > 0) orders.set(number, { kind, outsider: author });
    }
  }
  return orders;
}

function kindFor({ isPullRequest }: Issue) {
  return isPullRequest ? 'review' : 'triage';
}

/** GitHub keeps whole seconds. */
function isOpenedSince({ createdAt }: Issue, since: string | undefined): boolean {
  return since !== undefined && createdAt.slice(0, 19) >= since.slice(0, 19);
}
