// Brings a record up to date with what happened while Shipper was not looking.

import type { Issue, Tracker } from '../core/ports/forge.js';
import { SHIP_LABEL } from '../core/projection.js';
import type { IssueRecord } from '../core/record.js';
import { Refusal } from '../core/refusal.js';
import { post, type Transition } from '../core/transition.js';
import { followIssue, hasGoAhead, holdEdit } from '../core/transitions/follow-issue.js';
import { start } from '../core/transitions/start.js';
import type { Context } from './context.js';
import type { Known } from './drift.js';
import { seedFrom } from './find.js';
import { recover } from './settle.js';
import { survey } from './survey.js';
import { ACTIONS_LOGIN } from './thread.js';
import { recordOf, transact } from './transact.js';

export interface CaughtUp {
  record: IssueRecord;
  /** Present if the issue had no record. */
  seed?: IssueRecord;
  /** What was read from GitHub, which the projection need not read again. */
  known?: Known;
  /** The only new comments were previews, dry runs and reads. */
  onlyLooked?: boolean;
  /** GitHub could not be read. The record is the truth, so a command can go ahead even so. */
  problem?: Refusal;
}

/** With `stopping`, an ended holder is left for the stop that comes next to settle. */
export async function catchUp(context: Context, id: number, stopping = false): Promise<CaughtUp> {
  const record = (await context.store.read(id))?.record;
  const recovery = async (held: IssueRecord) => (stopping ? held : await recover(context, held));

  try {
    const tracker = context.settings.mirror ? (await context.forge()).tracker : undefined;
    if (tracker) return await withGitHub(context, tracker, id, record, stopping);
  } catch (error) {
    const isOutage = error instanceof Refusal && ['github_error', 'no_token'].includes(error.code);
    if (!record || !isOutage) throw error;

    return { record: await recovery(await recordOf(context, id)), problem: error };
  }

  const recovered = await recovery(record ?? seedFrom(context, id, undefined));
  const seen = await survey(context, recovered);
  return { record: seen ? (await transact(context, id, seen)).record : recovered };
}

async function withGitHub(
  context: Context,
  tracker: Tracker,
  id: number,
  stored: IssueRecord | undefined,
  stopping: boolean,
): Promise<CaughtUp> {
  const issue = await tracker.issue(id);
  const seed = stored ? undefined : seedFrom(context, id, issue);
  const before = stored ?? seedFrom(context, id, issue);

  // An issue that was deleted or transferred is closed, as far as its work is concerned.
  if (!issue) {
    const gone = { ...before, open: false, updatedAt: context.clock.now() };
    await recover(context, before);
    return transact(context, id, (record, moment) => followIssue(record, gone, moment));
  }

  const { readThread, hear } = await import('./hear.js');
  const thread = await readThread(tracker, before);

  const leavesHolder = stopping || thread.onlyLooks || thread.onlyStops;
  const record = leavesHolder ? before : await recover(context, before);
  const isHeld = await needsNewGoAhead(tracker, record, issue);
  const transitions: (Transition | undefined)[] = [
    thread.onlyLooks ? undefined : await survey(context, record),
    (draft, moment) => {
      const { title, body } = isHeld ? draft : issue;
      followIssue(draft, { ...issue, title, body }, moment);
    },
    await readShipLabel(tracker, record, issue),
    await hear(context, record, thread),
    // Last, so that a `resume` above lets in only the text that Shipper had asked about.
    isHeld ? (draft, moment) => holdEdit(draft, issue, moment) : undefined,
  ];

  const all: Transition = (draft, moment) => {
    for (const transition of transitions) transition?.(draft, moment);
  };
  const caughtUp = await transact(context, id, all, { seed });

  const known = { comments: thread.comments, onPull: thread.onPull, labels: issue.labels };
  return { record: caughtUp.record, seed, known, onlyLooked: thread.onlyLooks };
}

/** GitHub's REST API does not say who edited an issue, but an outsider can edit only their own. */
async function needsNewGoAhead(tracker: Tracker, record: IssueRecord, issue: Issue) {
  const isEdited = record.edit ?? (issue.title !== record.title || issue.body !== record.body);
  if (!isEdited || !hasGoAhead(record)) return false;

  const isOwn = [ACTIONS_LOGIN, ...record.projection.authors].includes(issue.author);
  return !isOwn && !(await tracker.canWrite(issue.author));
}

/** An issue template or a triager can add a label too, so its author's access is checked. */
async function readShipLabel(
  tracker: Tracker,
  record: IssueRecord,
  issue: Issue,
): Promise<Transition | undefined> {
  // Even while it ships: a labelling that is left unread now would undo a later stop.
  if (!issue.open || !issue.labels.includes(SHIP_LABEL)) return undefined;

  const labelling = await tracker.labelledBy(issue.number, SHIP_LABEL);
  if (!labelling || record.cursor.seen.label === String(labelling.event)) return undefined;

  const { login, event } = labelling;
  const mayShip = await tracker.canWrite(login);

  return (draft, moment) => {
    if (Number(draft.cursor.seen.label) >= event) return;
    draft.cursor.seen.label = String(event);

    const reply = (text: string) => post(draft, moment, { kind: 'comment', text, mention: login });
    if (!mayShip)
      return reply(`\`${SHIP_LABEL}\` starts work only if someone with write access adds it.`);

    try {
      start(draft, 'ship', { name: login, origin: 'label' }, moment);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply(error.message);
    }
  };
}
