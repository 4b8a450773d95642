// What GitHub should show for a record: its labels, and which comments.

import { isFinal, STAGES } from '../pipeline/stages.js';
import { statusOf } from '../pipeline/status.js';
import { definitionOf } from '../pipeline/steps.js';
import { canOverturn } from '../questions/assumptions.js';
import type { Round } from '../questions/question.js';
import { openQuestions } from '../questions/rounds.js';
import type { IssueRecord, StageDocument } from '../record/record.js';
import type { Post } from './outbox.js';

/** A person with write access puts this on an issue to ship it. Shipper never adds or removes it. */
export const SHIP_LABEL = 'shipper:ship';

const CONDITIONS = [
  'in-progress',
  'needs-answer',
  'assumed',
  'failed',
  'blocked',
  'paused',
] as const;

export const MANAGED_LABELS = [...STAGES, ...CONDITIONS].map((name) => `shipper:${name}`);

/** A comment that does not name Shipper wakes it only under one of these. */
export const LISTENING_LABELS = ['shipper:in-progress', 'shipper:needs-answer', 'shipper:assumed'];

export function labelsOf(record: IssueRecord): string[] {
  const status = statusOf(record);
  const live = !isFinal(record.stage);

  const holds: Record<(typeof CONDITIONS)[number], boolean> = {
    // It stays on through a step's questions, which spares two label changes in every round.
    'in-progress': ['queued', 'running', 'awaiting_answer'].includes(status),
    'needs-answer': live && openQuestions(record).length > 0,
    assumed: canOverturn(record),
    failed: status === 'failed' || record.holder?.cleanupFailure !== undefined,
    blocked: status === 'blocked',
    paused: live && record.pause !== undefined,
  };

  return [record.stage, ...CONDITIONS.filter((name) => holds[name])].map(
    (name) => `shipper:${name}`,
  );
}

/** Undefined if an issue with these labels has the right ones. */
export function labelEdit(record: IssueRecord, labels: string[]) {
  const wanted = labelsOf(record);
  const add = wanted.filter((label) => !labels.includes(label));
  const remove = labels.filter(
    (label) => MANAGED_LABELS.includes(label) && !wanted.includes(label),
  );

  return record.enrolledAt && add.length + remove.length > 0 ? { add, remove } : undefined;
}

/** `key` goes into the comment's marker, and `at` is when it became due. */
export type Entry =
  | { kind: 'status'; key: string; at: string; pull?: number }
  | { kind: 'questions'; key: string; at: string; round: Round }
  | { kind: 'document'; key: string; at: string; document: StageDocument }
  | Post;

/** Oldest first, which is the order to post them in. */
export function entriesOf(record: IssueRecord): Entry[] {
  const { enrolledAt, rounds, documents, outbox } = record;

  const entries: Entry[] = [
    ...(enrolledAt ? [{ kind: 'status' as const, key: 'status', at: enrolledAt }] : []),
    ...statusOnPull(record),
    ...documents
      .filter(({ step, shownIn }) => definitionOf(step).document && !shownIn)
      .map((document) => {
        const key = [document.run, document.revision].filter(Boolean).join('-');
        return { kind: 'document' as const, key, at: document.at, document };
      }),
    ...rounds.map((round) => {
      return { kind: 'questions' as const, key: keyOfRound(round), at: round.askedAt, round };
    }),
    ...outbox,
  ];

  return entries.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

function statusOnPull({ pullRequest, closedPull }: IssueRecord): Entry[] {
  const { number: pull, statusSince: at } = pullRequest ?? closedPull?.pull ?? {};
  return pull && at ? [{ kind: 'status', key: `status-${pull}`, at, pull }] : [];
}

export function keyOfRound({ questions }: Round): string {
  return `questions-${questions[0]?.number ?? 0}`;
}
