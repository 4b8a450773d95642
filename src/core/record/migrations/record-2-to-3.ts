// This describes two stored formats, so it imports no type that a later release could change.
// What format 3 has no field for is left in place, and dropped when the record is parsed.

import { earlyResultsOf } from './early-results.js';
import { format2, type Pull2, type Record2, type Run2 } from './format-2.js';
import type { Migration } from './migrate.js';
import { checksAsVerification } from './outcome-1-to-2.js';

export const recordToFormat3: Migration = (stored) => {
  const old = format2.parse(stored, { jitless: true });
  const early = earlyResultsOf(old);
  const { run, holder, aside, pullRequest, closedPull, branch, projection } = old;

  return {
    ...old,
    endings: endingsOf(old),
    goal: goalOf(old),
    run: run && runOf(run),
    interrupted: aside?.failed && runOf(aside.failed),
    holder: holder && { ...holder, series: holder.onward },
    sessions: [aside?.session, old.session, early.session].flatMap((session) =>
      session ? { ...session, version: old.readThrough } : [],
    ),
    workers: workersOf(old),

    inbox: [...notesOf(old), ...feedbackOf(old), ...early.findings],
    rounds: old.rounds.map((round) => {
      return { ...round, version: 0, own: round.gate ? 'approval' : undefined };
    }),

    links: old.links?.map((link) => ({ ...link, version: old.version })),
    branch: branch && { ...branch, posts: early.posts.length > 0 ? early.posts : undefined },
    commits: branch ? [{ ...headFactsOf(old, branch.revision), ...early.headFacts }] : [],
    pullRequest: pullRequest && pullOf(old, pullRequest),
    closedPull: closedPull && { ...closedPull, pull: pullOf(old, closedPull.pull) },

    used: { ...old.used, reviewRounds: 0 },
    cursor: cursorOf(old),
    // Format 1 dated a visit by the sweep's own clock, and one in the future would hide what came since.
    projection: isFinished(old) ? projection : { ...projection, verifiedAt: undefined },
  };
};

function isFinished({ stage }: Record2): boolean {
  return stage === 'merged' || stage === 'closed';
}

function endingsOf(old: Record2) {
  const { stage, history, updatedAt, version, branch, pullRequest: pull } = old;
  const at = history.findLast(({ event }) => event === stage)?.at ?? updatedAt;

  if (stage === 'closed') return [{ as: 'closed', at }];
  if (stage !== 'merged' || !branch) return [];

  const title = old.proposal?.title ?? old.title;
  const code = { branch: branch.name, base: branch.base, head: pull?.head ?? branch.revision };
  return [{ as: 'merged', at, version, pull: pull?.number, title, ...code }];
}

function goalOf({ ship, until, run, aside, pullRequest, version }: Record2) {
  const isWaiting =
    run?.status === 'queued' && !run.started && !['ask', 'merge'].includes(run.step);
  const steps = [
    isWaiting && !ship ? run : undefined,
    aside?.next,
    ...(pullRequest?.requested ?? []),
  ].flatMap((wanted) => (wanted ? { step: wanted.step, by: wanted.by } : []));

  const by = ship ?? steps[0]?.by;
  return (
    by && {
      by,
      until: ship && (until?.stage ?? 'merged'),
      steps,
      version: until?.version ?? Math.min(version, 1),
    }
  );
}

function runOf(run: Run2) {
  const { parked, heldBackUntil, waitingForSlot } = run;

  const waits = [
    parked && { ...parked, reason: parked.cause },
    heldBackUntil !== undefined && { reason: 'rate_limit', until: heldBackUntil },
    waitingForSlot === true && { reason: 'slot' },
  ];
  return {
    cause: 'internal',
    limitMinutes: 0,
    ...run,
    wait: waits.find(Boolean),
    afterWait: run.unparked,
    beforeStop: run.outranStop,
  };
}

/** Only the latest was kept. Its step is the last one claimed that is not Shipper's own. */
function workersOf({ lastWorker, history, updatedAt }: Record2) {
  const claim = history.findLast(
    ({ event, detail = '' }) =>
      event === 'claimed' && !['pr-open', 'merge', 'split'].includes(detail),
  );
  return lastWorker
    ? [{ ...lastWorker, step: claim?.detail ?? 'groom', startedAt: claim?.at ?? updatedAt }]
    : [];
}

function notesOf({ notes, readThrough, pullRequest }: Record2) {
  return notes.flatMap((note, index) => {
    const { text, wakes, wants, version, spokenAt } = note;
    const id = `note-${index + 1}`;

    // A note that no step had read was copied to the feedback, which then stood for it.
    const isCopied = pullRequest?.feedback.some((each) => each.id === id) ?? false;
    const isOpen = isCopied || wants !== undefined || (version > readThrough && !note.reply);
    const needs = wants ? { answer: 'reply', revision: 'revision' }[wants] : undefined;

    return {
      ...note,
      ...spokenAt,
      id,
      source: 'note',
      body: text,
      addressed: true,
      needs: needs ?? (isCopied || wakes ? 'change' : 'nothing'),
      state: isOpen ? 'open' : 'done',
    };
  });
}

function feedbackOf({ pullRequest, closedPull, updatedAt }: Record2) {
  const pull = pullRequest ?? (closedPull?.branch ? closedPull.pull : undefined);

  return (pull?.feedback ?? [])
    .filter(({ id, source }) => !id.startsWith('note-') && !['ci', 'conflict'].includes(source))
    .map((each) => ({
      ...each,
      pull: pull?.number,
      at: updatedAt,
      needs: 'change',
      state: 'open',
    }));
}

function headFactsOf(old: Record2, revision: string) {
  const { checks, unchecked, checkedAt = revision, stage } = old;
  const pull = old.pullRequest ?? old.closedPull?.pull;

  const waiting = (id: string) => pull?.feedback.find((each) => each.id === `${id}-${revision}`);
  const failures = ['ci', 'ci-optional'].filter((id) => pull?.heard.includes(`${id}-${revision}`));
  const [failure] = pull?.number ? failures : [];
  const conflict = waiting('conflict');

  return {
    revision,
    seenAt: old.updatedAt,
    verification:
      checks.length > 0 && !unchecked && checkedAt === revision
        ? checksAsVerification(checks, revision)
        : undefined,
    // Commits that no check has seen get their checks with a review.
    reviewed: pull?.reviewed === revision && !(unchecked && checks.length > 0 && !isFinished(old)),
    agreedBy: pull?.authorised?.revision === revision ? pull.authorised.by : undefined,
    ciFailure: failure && {
      report: waiting(failure)?.body ?? '',
      optional: failure !== 'ci',
      tried: !waiting(failure),
    },
    conflict: conflict && { report: conflict.body, base: '' },
    updates: pull?.updates,
    updateAskedAt: pull?.updateAskedAt,
    // Nobody was told of one that was about to merge by itself.
    told:
      stage === 'ready' && !pull?.waitingFor && old.run?.step !== 'merge'
        ? ['agreement']
        : undefined,
  };
}

/** The policy is what the record shows of the settings. The next change notes the real ones. */
function pullOf({ stage, version }: Record2, pull: Pull2) {
  const autoMerge = pull.waitingFor !== undefined && !pull.authorised;
  const requireCi = !(stage === 'ready' && pull.ci.state === 'absent');
  const { reviewedByPerson: objected, openedAt: statusSince } = pull;

  return { ...pull, version, policy: { autoMerge, requireCi }, objected, statusSince };
}

function cursorOf({ cursor, pullRequest, closedPull, updatedAt }: Record2) {
  // Reviews that `fix` or format 1 had taken in were known only by the pull request's own list.
  const heard = ((pullRequest ?? closedPull?.pull)?.heard ?? [])
    .filter((key) => /^(comment|review)-/.test(key))
    .map((key) => [key, { handling: 'done' }] as const);

  return {
    ...cursor,
    comments: { ...Object.fromEntries(heard), ...cursor.comments },
    shipLabel: cursor.shipLabelEvent === undefined ? undefined : { id: '', at: updatedAt },
  };
}
