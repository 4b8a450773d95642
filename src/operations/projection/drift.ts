// How GitHub differs from a record, and how to repair each difference.

import type { Post } from '../../core/outbox.js';
import type { Comment, Forge, Tracker } from '../../core/ports/forge.js';
import { entriesOf, labelsOf, MANAGED_LABELS, type Entry } from '../../core/projection.js';
import type { IssueRecord } from '../../core/record.js';
import { render, type CommentEntry } from '../../text/comments/render.js';
import { neutralise } from '../../text/neutralise.js';
import { revisedText } from '../../text/revise-description.js';
import { ownComments, type OwnComments } from './own-comments.js';

/** An issue's comments and labels, as they were read a moment ago. */
export interface IssueSnapshot {
  comments: Comment[];
  /** The comments on its pull request. */
  onPull?: Comment[];
  labels?: string[];
}

export interface Drift {
  what: string;
  /** Present if mending it makes something new appear, which two must not do at once. */
  creates?: Entry;
  repair(): Promise<unknown>;
}

export async function findDrift(
  forge: Required<Forge>,
  record: IssueRecord,
  known: IssueSnapshot,
): Promise<Drift[]> {
  const { tracker } = forge;
  const threads = new Map([[record.id, known.comments]]);
  if (known.onPull?.[0]) threads.set(known.onPull[0].on, known.onPull);

  async function ownOn(number: number) {
    const thread = threads.get(number) ?? (await tracker.comments(number));
    threads.set(number, thread);
    return ownComments(tracker, record.projection, thread);
  }

  const drift: Drift[] = [];

  for (const entry of entriesOf(record)) {
    if (isComment(entry)) {
      const on = pullOf(entry) ?? record.id;
      drift.push(...commentDrift(tracker, record, { entry, on }, await ownOn(on)));
    } else if (!isAcknowledged(entry, known)) {
      const what = `The ${entry.kind} of ${entry.at} is still to be made.`;
      drift.push({ what, creates: entry, repair: () => deliver(forge, record, entry) });
    }
  }

  for (const number of threads.keys()) drift.push(...duplicates(tracker, await ownOn(number)));

  return [...drift, ...labelDrift(tracker, record, known.labels)];
}

function isComment(entry: Entry): entry is CommentEntry {
  return ['status', 'questions', 'document', 'comment'].includes(entry.kind);
}

function pullOf(entry: CommentEntry): number | undefined {
  if (entry.kind === 'questions') return entry.round.pull;
  return entry.kind === 'document' ? undefined : entry.pull;
}

function isAcknowledged(entry: Post, { comments, onPull = [] }: IssueSnapshot): boolean {
  if (entry.kind !== 'reaction') return false;
  return [...comments, ...onPull].some(
    ({ id, acknowledged }) => id === entry.comment && acknowledged,
  );
}

function deliver(
  { tracker, pulls }: Required<Forge>,
  record: IssueRecord,
  entry: Exclude<Post, CommentEntry>,
): Promise<void> {
  if (entry.kind === 'reaction') return tracker.acknowledge(entry.comment);
  if (entry.kind === 'close-issue') return tracker.closeIssue(record.id);
  if (entry.kind === 'description') {
    return pulls.edit(entry.pull, (text) => revisedText(record, text, entry.retitle));
  }
  return pulls.deliver(neutralised(entry));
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

    const repair = () => tracker.updateComment(first.id, body);
    return [{ what: `The comment "${key}" is out of date.`, repair }];
  });
}

/** A slow writer's copy may appear after its entry has left the outbox, so every key counts. */
export function duplicates(tracker: Tracker, own: OwnComments): Drift[] {
  return [...own].flatMap(([key, [, ...copies]]) =>
    copies.map(({ id }) => ({
      what: `The comment "${key}" is there twice.`,
      repair: () => tracker.deleteComment(id),
    })),
  );
}

/** Adding labels tells which the issue has, so they need not be read first. */
function labelDrift(tracker: Tracker, record: IssueRecord, labels: string[] | undefined): Drift[] {
  if (!record.enrolledAt) return [];

  const wanted = labelsOf(record);
  const surplus = (all: string[]) =>
    all.filter((label) => MANAGED_LABELS.includes(label) && !wanted.includes(label));
  const isComplete = !!labels && wanted.every((label) => labels.includes(label));
  if (isComplete && surplus(labels).length === 0) return [];

  const repair = async () => {
    const all = isComplete ? labels : await tracker.addLabels(record.id, wanted);
    for (const label of surplus(all)) await tracker.removeLabel(record.id, label);
  };
  return [{ what: `Shipper's labels should be ${wanted.join(', ')}.`, repair }];
}

function neutralised<P extends Extract<Post, { pull: number }>>(entry: P): P {
  const text = 'text' in entry && { text: neutralise(entry.text) };
  const findings = 'findings' in entry && {
    findings: entry.findings.map((finding) => ({ ...finding, body: neutralise(finding.body) })),
  };
  return { ...entry, ...text, ...findings };
}
