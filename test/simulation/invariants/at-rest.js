// What must hold once faults have ended, every job is over, and the sweep has nothing left to do.

import { isFinal } from '../../../src/core/pipeline/stages.js';
import { isClaimable } from '../../../src/core/pipeline/status.js';
import { entriesOf, labelsOf, MANAGED_LABELS } from '../../../src/core/projection/projection.js';
import { recordSchema } from '../../../src/core/record/record.js';
import { modelWait } from '../../../src/core/runs/run.js';
import { render } from '../../../src/text/comments/render.js';
import { markerOf } from '../../../src/text/marker.js';
import { WRITERS } from '../world/issues.js';
import { mustWait, silences } from './advice.js';
import { wordsIn } from './ledger.js';

/** Each yields what is wrong with one issue. */
const INVARIANTS = {
  *'valid-record'(_, record) {
    const { error } = recordSchema.safeParse(record);
    if (error) yield error.message;
  },

  *'never-stuck'(world, record) {
    if (record.holder && !record.holder.cleanupFailure) yield 'It is locked, and nothing runs.';
    if (isClaimable(record) && !mustWait(world, record)) yield 'It is still queued.';
  },

  *'parking-ends'(_, { run }) {
    if (modelWait(run)) yield `It still waits for its model, until ${run.wait.until}.`;
  },

  'never-silent': silences,

  *'merged-means-landed'({ issues, pulls, reached }, { id, stage, branch }) {
    if (stage !== 'merged') return;

    const pull = pulls.of(id).findLast(({ state }) => state === 'merged');
    if (!pull) return yield 'No pull request of it was merged.';

    // Commits are numbered in the order in which they are made.
    if (!branch || branch.revision <= pull.head) return;
    reached.add('a change that missed the merge');

    const isSaid = [id, pull.number]
      .flatMap((number) => issues.comments(number))
      .some(({ body }) => body.includes('missed the merge'));
    if (!isSaid) yield `${branch.revision} missed the merge in silence.`;
  },

  *'deleted-words-leave'({ ledger }, { id, holder, pullRequest, inbox, noted, rounds }) {
    const kept = wordsIn(JSON.stringify([inbox, noted, rounds]));

    for (const { on, body } of ledger.deletions.values()) {
      const isWatched = !holder && [id, pullRequest?.number].includes(on);
      if (isWatched && wordsIn(body).some((word) => kept.includes(word))) {
        yield `It still has "${body}".`;
      }
    }
  },

  'answer-wins': ({ ledger }, record) => ledger.questions.unheard(record),

  'base-warned-once': ({ ledger }, record) => ledger.ci.wrongWarnings(record),

  *'words-once'(_, { inbox }) {
    const words = inbox.flatMap(({ body }) => wordsIn(body));
    if (new Set(words).size < words.length) yield `Its notes are ${words}.`;
  },

  *'words-kept'({ ledger, issues }, { id }) {
    const thread = issues.comments(id);
    const deleted = [...ledger.deletions.values()].filter(({ on }) => on === id);
    const promised = thread.flatMap((comment) => promisedBy(comment, [...thread, ...deleted]));

    for (const word of [...ledger.promised, ...promised]) {
      if (!ledger.stored.has(word)) yield `${word} is lost.`;
    }
  },

  *'comments-heard'({ issues }, { id, cursor }) {
    for (const comment of issues.comments(id)) {
      const isCommand = comment.body.startsWith('/shipper') && WRITERS.includes(comment.author);
      if (isCommand && !cursor.comments[comment.id]) yield `Comment ${comment.id} was never read.`;
    }
  },

  *'comments-match'({ issues, pulls, ledger }, record) {
    const { id } = record;
    const threads = new Set([id, ...pulls.of(id).map(({ number }) => number)]);
    const comments = [...threads].flatMap((number) => issues.comments(number));
    const posts = [...ledger.posts.values()].filter((post) => post.id === id);
    const standing = entriesOf(record).filter((entry) => !record.outbox.includes(entry));

    for (const entry of [...standing, ...posts.filter(({ kind }) => kind === 'comment')]) {
      for (const { key, body } of render(record, entry)) {
        const copies = comments.filter((comment) => markerOf(comment.body) === key);

        if (copies.length !== 1) yield `${key} is there ${copies.length} times.`;
        else if (copies[0].body !== body) yield `${key} is stale:\n${copies[0].body}\n${body}`;
      }
    }

    for (const { kind, key, at, comment, pull } of posts) {
      // A new agreement takes back the wish to leave the queue.
      if (
        ['unquote', 'leave-queue', 'rerun-ci'].includes(kind) ||
        ledger.deletions.has(String(comment))
      ) {
        continue;
      }
      if (kind === 'description') {
        if (!(pulls.get(pull).editedAt >= Date.parse(at))) {
          yield `#${pull} has a stale description.`;
        }
        continue;
      }

      const isMissing =
        kind === 'reaction'
          ? !comments.find((each) => each.id === comment).acknowledged
          : kind !== 'comment' && pull && !pulls.get(pull).delivered.has(key);
      if (isMissing) yield `The ${kind} ${key} is missing.`;
    }
    if (record.projection.debt) yield 'It is still in debt.';
  },

  *'labels-match'({ issues }, record) {
    const shown = issues.get(record.id).labels.filter((label) => MANAGED_LABELS.includes(label));
    const [has, wants] = [shown, labelsOf(record)].map((labels) => labels.toSorted().join());

    if (record.enrolledAt && has !== wants) yield `It has ${has}, and should have ${wants}.`;
  },

  *'state-matches'({ issues, pulls, remote }, record) {
    const { id, stage, holder, branch, pullRequest, reverting } = record;
    const { open } = issues.get(id);
    const pull = pullRequest && pulls.get(pullRequest.number);

    const isIssue = !issues.get(id).isPullRequest;
    const mustMatch = !reverting && (stage !== 'merged' || (isIssue && !holder));

    if (mustMatch && open === isFinal(stage)) yield `It is ${stage}, and open is ${open}.`;
    if (pull?.state === 'merged' && stage !== 'merged') yield `It was merged, and is ${stage}.`;
    if (!pull || holder || isFinal(stage)) return;

    if (pull.state !== 'open') yield 'Its pull request is closed.';
    if (pullRequest.head !== remote.tip(branch.name)) yield 'Its branch has moved.';
  },

  *'one-task'({ issues }, { id, title, order }) {
    const same = issues.all().filter((issue) => issue.title === title && !issue.isPullRequest);
    if (order?.kind === 'task' && same.length > 1) yield `#${same.at(-1).number} repeats #${id}.`;
  },

  *'one-pull-request'({ pulls, ledger }, { id }) {
    // A reset cannot close one whose opener died before it could record the number.
    const known = pulls.of(id).filter(({ number }) => ledger.recordedPulls.has(number));
    const open = known.filter(({ state }) => state === 'open');

    if (open.length > 1) yield `${open.map(({ number }) => `#${number}`)} are all open.`;
  },
};

/** An acknowledged comment's words, less an answer that a later one replaced, or an edit refused. */
function promisedBy({ id, acknowledged, body, createdAt, updatedAt }, thread) {
  const later = thread.filter((comment) => comment.id > id);
  const isRefused = later.some((reply) => /is (closed|merged)[.,]/.test(reply.body));
  if (!acknowledged || (updatedAt > createdAt && isRefused)) return [];

  const numberOf = (line) => /^\d+\./.exec(line)?.[0];
  const answeredAgain = later.flatMap((reply) => reply.body.split('\n').flatMap(numberOf));

  return body
    .split('\n')
    .filter((line) => !numberOf(line) || !answeredAgain.includes(numberOf(line)))
    .flatMap(wordsIn);
}

export function checkAtRest(world) {
  for (const record of world.remote.records()) {
    for (const [name, check] of Object.entries(INVARIANTS)) {
      for (const fault of check(world, record)) world.violate(name, `#${record.id}: ${fault}`);
    }
  }
}
