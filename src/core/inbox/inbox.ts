// Which agent each open entry is for. That follows from what it needs and from how far the work
// has come, so an entry is never moved or copied.

import { hasCode } from '../pipeline/stages.js';
import { writesCode } from '../pipeline/steps.js';
import { sessionOf, standingRound } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import type { Moment } from '../record/transition.js';
import { type InboxEntry, isFromPerson, type Said } from './entry.js';

/** One turn's share of the feedback. What is left gets another turn. */
const TURN = { entries: 30, characters: 60_000 };

export function openEntries({ inbox }: IssueRecord): InboxEntry[] {
  return inbox.filter(({ state }) => state === 'open');
}

/** What the agent of the step under way, or of the next one, is given as notes. */
export function notesFor(record: IssueRecord): InboxEntry[] {
  return openEntries(record).filter((entry) => isNote(record, entry));
}

export function hasUnreadNote(record: IssueRecord): boolean {
  return notesFor(record).some(({ needs }) => needs !== 'nothing');
}

/** Where Shipper has asked before any agent ran, the notes from before are no reply to that. */
export function notesOnRound(record: IssueRecord): InboxEntry[] {
  const since = record.run?.started ? 0 : (standingRound(record)?.version ?? 0);
  return notesFor(record).filter(({ version }) => version > since);
}

export function awaitingReply(record: IssueRecord): InboxEntry[] {
  return openEntries(record).filter(({ needs }) => needs === 'reply' || needs === 'revision');
}

export function awaitingFix(record: IssueRecord): InboxEntry[] {
  return openEntries(record).filter((entry) => entry.needs === 'change' && !isNote(record, entry));
}

/** The blocking findings that no later review has found fixed, and that no person has turned down. */
export function standingFindings({ inbox }: IssueRecord): InboxEntry[] {
  return inbox.filter(
    ({ source, needs, state }) =>
      source === 'finding' && needs === 'change' && (state === 'open' || state === 'done'),
  );
}

/** Nothing is merged while this is true. */
export function hasUnreadWords(record: IssueRecord): boolean {
  return openEntries(record).some((entry) => isFromPerson(entry) && entry.needs !== 'nothing');
}

/** The entries that a fix is given if it is claimed at this version: the oldest that fit one turn. */
export function entriesForTurn(record: IssueRecord, claimedAt: number): InboxEntry[] {
  let room = TURN.characters;

  return awaitingFix(record)
    .filter(({ version }) => version <= claimedAt)
    .slice(0, TURN.entries)
    .filter(
      ({ body, hunk = '' }, index) => (room -= body.length + hunk.length) >= 0 || index === 0,
    );
}

/** What people said on the pull request that the fix under way is dealing with. */
export function wordsOnPull(record: IssueRecord, claimedAt = Infinity): InboxEntry[] {
  return entriesForTurn(record, claimedAt).filter((entry) => isFromPerson(entry) && entry.pull);
}

/** Gives the latest of them that needed reading. */
export function markNotesRead(record: IssueRecord, readThrough: number): InboxEntry | undefined {
  const read = notesFor(record).filter(({ version }) => version <= readThrough);

  for (const note of read) note.state = 'done';
  return read.findLast(({ needs }) => needs !== 'nothing');
}

/** Nobody will reply to them, but the next step still reads them. */
export function dropQuestions(record: IssueRecord): void {
  for (const entry of awaitingReply(record)) entry.needs = 'nothing';
}

/** Returns how many there were. */
export function dropEntries(record: IssueRecord, isMeant: (entry: InboxEntry) => boolean): number {
  const meant = openEntries(record).filter(isMeant);

  for (const entry of meant) entry.state = 'dropped';
  return meant.length;
}

export function addEntry(
  record: IssueRecord,
  said: Said,
  needs: InboxEntry['needs'],
  { now }: Moment,
): InboxEntry {
  const entry = { ...said, at: now, version: record.version, needs, state: 'open' as const };

  record.inbox.push(entry);
  return entry;
}

function isNote(record: IssueRecord, { needs, source, version }: InboxEntry): boolean {
  if (needs !== 'change') return needs === 'nothing' || needs === 'reading';
  if (source !== 'note') return false;
  if (!hasCode(record)) return true;

  // Once there is code, a reviewer could read it but not act on it.
  const session = sessionOf(record);
  return !!session && writesCode(session.step) && version > session.version;
}
