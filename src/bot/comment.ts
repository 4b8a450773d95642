// Whether a comment is meant for Shipper. Words that only happen to hold its name make no record.

import type { Context } from '../operations/context.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { readReply } from '../text/reply/read-reply.js';

/** `on` is the number of the issue or pull request. */
export async function concernsShipper(context: Context, on: number, body: string) {
  return addressesShipper(body) || (await context.store.read(on)) !== undefined;
}

function addressesShipper(body: string): boolean {
  if (!mentionsShipper(body)) return false;

  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };

  return readReply(body, { ...nothingAsked, ownComments: [] }).outcome !== 'ignored';
}
