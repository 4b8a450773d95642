// What happens to the issues that this one waits for.

import { isFinal } from '../pipeline/stages.js';
import { factsOf } from '../pulls/facts.js';
import type { IssueRecord } from '../record/record.js';
import { announce, log, type Moment } from '../record/transition.js';
import {
  blockersAfter,
  changesTo,
  isSameLink,
  type KnownLink,
  type Link,
  type SeenLink,
} from './links.js';

/** GitHub's links, and those that the record knew of before they were read. */
export interface LinksRead {
  known: KnownLink[];
  seen: SeenLink[];
  /** The same read shows the issue itself as closed. */
  isClosed?: boolean;
}

export function followLinks(record: IssueRecord, { known, seen }: LinksRead, moment: Moment): void {
  // Someone who read or wrote them later has already recorded that.
  if (JSON.stringify(record.links ?? []) !== JSON.stringify(known)) return;

  const { added, removed } = changesTo(known, seen);
  const blockers = blockersAfter(record, seen);

  for (const link of removed) noteLink(record, link, undefined);
  for (const link of added) noteLink(record, link, isOwn(record, link) ? 'made' : 'found');

  record.blockedBy = [...new Set([...record.blockedBy, ...blockers])];

  const closed = seen.filter(({ open }) => !open).map(({ issue }) => issue);
  unblock(record, closed, moment);
  waitOnlyFor(record, blockers, 'Nothing blocks this issue any more.', moment);
}

/** Without `state` the link is forgotten. */
export function noteLink(record: IssueRecord, link: Link, state: KnownLink['state'] | undefined) {
  const others = (record.links ?? []).filter((each) => !isSameLink(link)(each));
  const { issue, kind } = link;
  const links = state ? [...others, { issue, kind, state, version: record.version }] : others;

  record.links = links.length > 0 ? links : undefined;
}

export function unblock(record: IssueRecord, finished: number[], moment: Moment): void {
  for (const link of record.links ?? []) {
    if (finished.includes(link.issue)) noteLink(record, link, undefined);
  }

  const remaining = record.blockedBy.filter((id) => !finished.includes(id));
  waitOnlyFor(record, remaining, 'The issues that blocked this one are closed.', moment);
}

export function noteCycle(record: IssueRecord, cycle: number[] | undefined, moment: Moment): void {
  // There is nobody to tell yet, even if the command that enrols it is read in this very change.
  if (!record.enrolledAt) return;

  const isNews = cycle && String(cycle) !== String(record.cycle);

  record.cycle = cycle;
  if (isNews) announce(record, moment, 'cycle_found', describeCycle(record, cycle));
}

/** A reset to the stage that the issue is at keeps all of its work. */
export function stopWaitingCommand({ stage }: IssueRecord): string {
  return `\`/shipper reset ${stage}\``;
}

export function describeCycle(record: IssueRecord, cycle: number[]): string {
  const { id, github } = record;
  const chain = [...cycle, id].map((other) => `#${other}`).join(', which waits for ');
  const onGitHub = github === undefined ? '' : 'remove one of the links on GitHub, ';

  return (
    `These issues block each other, so none of them can go on: #${id} waits for ${chain}. ` +
    `To end that, ${onGitHub}close one of them, or let this one go first with ` +
    `${stopWaitingCommand(record)}.`
  );
}

/** Shipper may have made it without having noted that yet. */
function isOwn({ blockedBy, links = [] }: IssueRecord, link: Link): boolean {
  const known = links.filter(({ issue }) => issue === link.issue);
  if (known.length > 0) return known.some(isSameLink(link));

  return link.kind === 'blocker' && blockedBy.includes(link.issue);
}

function waitOnlyFor(record: IssueRecord, remaining: number[], why: string, moment: Moment): void {
  if (remaining.length === record.blockedBy.length) return;

  record.blockedBy = remaining;
  if (remaining.length > 0) return;

  const goesOn = record.goal ?? factsOf(record).agreedBy;
  const needsNoWord = goesOn ?? (isFinal(record.stage) || !record.enrolledAt);
  if (needsNoWord) return log(record, moment, { event: 'unblocked' });
  announce(
    record,
    moment,
    'unblocked',
    `${why} If there is work left here, use \`/shipper ship\`.`,
  );
}
