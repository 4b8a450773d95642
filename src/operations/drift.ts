// How GitHub differs from a record, and how to mend each difference.

import type { Post } from '../core/outbox.js';
import type { Comment, Forge, Tracker } from '../core/ports/forge.js';
import { entriesOf, labelsOf, MANAGED_LABELS, type Entry } from '../core/projection.js';
import type { IssueRecord } from '../core/record.js';
import { render, type CommentEntry } from '../text/comments/render.js';
import { neutralise } from '../text/neutralise.js';
import { ownComments } from './thread.js';

/** An issue's comments and labels, as they were read a moment ago. */
export interface Known {
  comments: Comment[];
  /** The comments on its pull request. */
  onPull?: Comment[];
  labels?: string[];
}

export interface Drift {
  what: string;
  /** Present if mending it makes something new appear, which two must not do at once. */
  creates?: Entry;
  mend(): Promise<unknown>;
}

export async function findDrift(
  { tracker, pulls }: Required<Forge>,
  record: IssueRecord,
  known: Known,
): Promise<Drift[]> {
  const threads = new Map([[record.id, known.comments]]);
  if (known.onPull?.[0]) threads.set(known.onPull[0].on, known.onPull);

  const drift: Drift[] = [];

  for (const entry of entriesOf(record)) {
    if (entry.kind === 'reaction') {
      const comment = known.comments.find(({ id }) => id === entry.comment);
      if (!comment?.acknowledged)
        drift.push(undelivered(entry, () => tracker.acknowledge(entry.comment)));
    } else if (entry.kind === 'close-issue') {
      drift.push(undelivered(entry, () => tracker.closeIssue(record.id)));
    } else if (
      entry.kind === 'review' ||
      entry.kind === 'thread-reply' ||
      entry.kind === 'close-pull'
    ) {
      drift.push(undelivered(entry, () => pulls.deliver(neutralised(entry))));
    } else {
      const on = (entry.kind === 'comment' && entry.pull) || record.id;
      const thread = threads.get(on) ?? (await tracker.comments(on));
      threads.set(on, thread);

      drift.push(
        ...commentDrift(tracker, record, { entry, on }, await ownComments(tracker, record, thread)),
      );
    }
  }

  for (const thread of threads.values()) {
    drift.push(...duplicates(tracker, await ownComments(tracker, record, thread)));
  }

  return [...drift, ...labelDrift(tracker, record, known.labels)];
}

function commentDrift(
  tracker: Tracker,
  record: IssueRecord,
  { entry, on }: { entry: CommentEntry; on: number },
  own: Map<string, Comment[]>,
): Drift[] {
  return render(record, entry).flatMap(({ key, body }): Drift[] => {
    const [first] = own.get(key) ?? [];
    const name = `The comment "${key}"`;
    if (!first) {
      return [
        {
          what: `${name} is missing.`,
          creates: entry,
          mend: () => tracker.createComment(on, body),
        },
      ];
    }

    const isOutdated =
      first.body.replaceAll('\r\n', '\n').trim() !== body.replaceAll('\r\n', '\n').trim();
    return isOutdated
      ? [drifted(`${name} is out of date.`, () => tracker.updateComment(first.id, body))]
      : [];
  });
}

/** A slow writer's copy may appear after its entry has left the outbox, so every key counts. */
function duplicates(tracker: Tracker, own: Map<string, Comment[]>): Drift[] {
  return [...own].flatMap(([key, [, ...copies]]) =>
    copies.map(({ id }) =>
      drifted(`The comment "${key}" is there twice.`, () => tracker.deleteComment(id)),
    ),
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

  return [
    drifted(`Shipper's labels should be ${wanted.join(', ')}.`, async () => {
      const all = isComplete ? labels : await tracker.addLabels(record.id, wanted);
      for (const label of surplus(all)) await tracker.removeLabel(record.id, label);
    }),
  ];
}

function undelivered(entry: Post, deliver: () => Promise<void>): Drift {
  return {
    ...drifted(`The ${entry.kind} of ${entry.at} is still to be made.`, deliver),
    creates: entry,
  };
}

function drifted(what: string, mend: () => Promise<void>): Drift {
  return { what, mend };
}

function neutralised<P extends Extract<Post, { pull: number }>>(entry: P): P {
  const text = 'text' in entry && { text: neutralise(entry.text) };
  const findings = 'findings' in entry && {
    findings: entry.findings.map((finding) => ({ ...finding, body: neutralise(finding.body) })),
  };
  return { ...entry, ...text, ...findings };
}
