// Whether a comment is meant for Shipper. Words that only happen to hold its name make no record.

import type { Context } from '../operations/context.js';
import { issueOfPull } from '../operations/record/contribution.js';
import { lastSeen } from '../operations/record/transact.js';
import { hasMarkedPart } from '../text/marked-part.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { readReply } from '../text/reply/read-reply.js';

/** `on` is the number of the issue or pull request. */
export async function concernsShipper(context: Context, on: number, body: string) {
  return addressesShipper(body) || (await lastSeen(context, on)) !== undefined;
}

/** A comment's payload does not name the branch, so the description is the only sign. */
export function looksLikeOwnPull(issue: {
  pull_request?: object;
  state?: string;
  body: string | null;
}): boolean {
  return !!issue.pull_request && issue.state === 'open' && hasMarkedPart(issue.body ?? '');
}

/** Anyone can copy Shipper's description, and that must make no record. */
export async function recordOfPull(context: Context, pull: number): Promise<number | undefined> {
  const source = await (await context.forge()).pulls.sourceOf(pull);
  const ofIssue = source && (await issueOfPull(context, pull, source.branch));

  return (ofIssue ?? (await context.store.read(pull))?.record)?.id;
}

function addressesShipper(body: string): boolean {
  if (!mentionsShipper(body)) return false;

  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };

  return readReply(body, { ...nothingAsked, ownComments: [] }).outcome !== 'ignored';
}
