// How GitHub differs from a record, and how to repair each difference.

import type { Comment, Forge, IssueEdit, Tracker } from '../../core/ports/forge.js';
import type { PullConversation } from '../../core/ports/snapshot.js';
import type { Post, PostOf } from '../../core/projection/outbox.js';
import { entriesOf, type Entry, labelEdit, labelsOf } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { type CommentEntry, render } from '../../text/comments/render.js';
import { neutralise } from '../../text/neutralise.js';
import { revisedText } from '../../text/revise-description.js';
import { ownComments, type OwnComments } from './own-comments.js';

type Mirror = Required<Pick<Forge, 'tracker' | 'pulls'>>;

/** An issue's comments and labels, as they were read a moment ago. */
export interface IssueSnapshot {
  comments: Comment[];
  labels: string[];
  pull?: PullConversation;
}

export interface Repairable {
  what: string;
  /** Present if mending it makes something new appear, which two must not do at once. */
  creates?: Entry;
  repair(): Promise<unknown>;
}

/** Edits are made together. */
export type Drift = Repairable | { what: string; edit: Partial<IssueEdit> };

export async function findDrift(
  forge: Mirror,
  record: IssueRecord,
  known: IssueSnapshot,
): Promise<Drift[]> {
  const { tracker } = forge;
  const threads = new Map([[record.id, known.comments]]);
  if (known.pull) threads.set(known.pull.number, known.pull.comments);

  async function ownOn(number: number) {
    const thread = threads.get(number) ?? (await tracker.comments(number));
    threads.set(number, thread);
    return ownComments(tracker, record.projection, thread);
  }

  const entries = entriesOf(record);
  const replies = inOneReview(forge, entries);

  const drift: Drift[] = [];
  for (const entry of entries.filter((each) => each.kind !== 'rerun-ci')) {
    if (entry.kind === 'unquote') {
      drift.push(...quotationDrift(entry, await ownOn(entry.pull ?? record.id)));
    } else if (entry.kind === 'thread-reply') {
      drift.push({
        what: `The reply of ${entry.at} is still to be made.`,
        creates: entry,
        repair: () => replies(entry),
      });
    } else if (isComment(entry)) {
      const on = pullOf(entry) ?? record.id;
      drift.push(...commentDrift(tracker, record, { entry, on }, await ownOn(on)));
    } else if (!(await isThere(tracker, record, entry, known))) {
      const what = `The ${entry.kind} of ${entry.at} is still to be made.`;
      drift.push({ what, creates: entry, repair: () => deliver(forge, record, entry, known.pull) });
    }
  }

  for (const number of threads.keys()) drift.push(...duplicates(tracker, await ownOn(number)));

  return [...drift, ...labelDrift(record, known.labels)];
}

/** Posts a reply, and with it the others that the same change made for that pull request. */
function inOneReview({ pulls }: Mirror, entries: Entry[]) {
  const sent = new Set<string>();

  return async ({ key, pull, at }: PostOf<'thread-reply'>): Promise<void> => {
    if (sent.has(key)) return;

    const together = entries
      .filter((entry) => entry.kind === 'thread-reply')
      .filter((entry) => entry.pull === pull && entry.at === at);

    await pulls.reply(together.map(neutralised));
    for (const entry of together) sent.add(entry.key);
  };
}

function quotationDrift({ reply }: PostOf<'unquote'>, own: OwnComments): Drift[] {
  return (own.get(reply) ?? []).flatMap(({ id, body }) => {
    const rest = body.replace(/^> .*\r?\n\r?\n/m, '');
    const edit = { comments: [{ id, body: rest }] };

    return rest === body ? [] : { what: `The comment "${reply}" quotes deleted words.`, edit };
  });
}

function isComment(entry: Entry): entry is CommentEntry {
  return ['status', 'questions', 'document', 'comment', 'evidence'].includes(entry.kind);
}

function pullOf(entry: CommentEntry): number | undefined {
  if (entry.kind === 'questions') return entry.round.pull;
  return entry.kind === 'document' ? undefined : entry.pull;
}

/** Only a reaction and a review can be seen in the snapshot. */
async function isThere(
  tracker: Tracker,
  { projection }: IssueRecord,
  entry: Post,
  { comments, pull }: IssueSnapshot,
): Promise<boolean> {
  if (entry.kind === 'review') {
    return (await ownComments(tracker, projection, pull?.reviews ?? [])).has(entry.key);
  }
  if (entry.kind !== 'reaction') return false;

  return [...comments, ...(pull?.comments ?? [])].some(
    ({ id, acknowledged }) => id === entry.comment && acknowledged,
  );
}

function deliver(
  { tracker, pulls }: Mirror,
  record: IssueRecord,
  entry: Exclude<Post, CommentEntry | PostOf<'unquote' | 'thread-reply' | 'rerun-ci'>>,
  known: PullConversation | undefined,
): Promise<void> {
  if (entry.kind === 'reaction') return tracker.acknowledge(entry.comment);
  if (entry.kind === 'close-issue') return tracker.closeIssue(record.id, entry.closing);
  if (entry.kind === 'reopen-issue') return tracker.reopenIssue(record.id);
  if (entry.kind === 'description') {
    return pulls.edit(entry.pull, (text) => revisedText(record, text, entry.retitle));
  }
  return pulls.deliver(neutralised(entry), known?.number === entry.pull ? known : undefined);
}

function commentDrift(
  tracker: Tracker,
  record: IssueRecord,
  { entry, on }: { entry: CommentEntry; on: number },
  own: OwnComments,
): Drift[] {
  const plain = (body: string) => body.replaceAll('\r\n', '\n').trim();

  return render(record, entry).flatMap(({ key, body }): Drift[] => {
    const [first] = own.get(key) ?? [];

    if (!first) {
      const repair = () => tracker.createComment(on, body);
      return [{ what: `The comment "${key}" is missing.`, creates: entry, repair }];
    }
    if (plain(first.body) === plain(body)) return [];

    const edit = { comments: [{ id: first.id, body }] };
    return [{ what: `The comment "${key}" is out of date.`, edit }];
  });
}

/** A slow writer's copy may appear after its entry has left the outbox, so every key counts. */
export function duplicates(tracker: Tracker, own: OwnComments): Repairable[] {
  return [...own].flatMap(([key, [, ...copies]]) =>
    copies.map(({ id }) => ({
      what: `The comment "${key}" is there twice.`,
      repair: () => tracker.deleteComment(id),
    })),
  );
}

function labelDrift(record: IssueRecord, labels: string[]): Drift[] {
  const edit = labelEdit(record, labels);
  return edit ? [{ what: `Shipper's labels should be ${labelsOf(record).join(', ')}.`, edit }] : [];
}

function neutralised<P extends Extract<Post, { pull: number }>>(entry: P): P {
  const text = 'text' in entry && { text: neutralise(entry.text) };
  const findings = 'findings' in entry && {
    findings: entry.findings.map((finding) => ({ ...finding, body: neutralise(finding.body) })),
  };
  return { ...entry, ...text, ...findings };
}
