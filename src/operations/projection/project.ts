// Makes GitHub show the record. A failure here is debt: it is noted, and never undoes the record.

import type { IssueEdit } from '../../core/ports/forge.js';
import { entriesOf, type Entry } from '../../core/projection/projection.js';
import { needsHourlySweep } from '../../core/projection/sweeps.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { isRateLimit } from '../../github/http/failure.js';
import { ACTIONS_LOGIN } from '../../text/marker.js';
import { type Context, millisecondsSince } from '../context.js';
import { lastSeen, recordOf, transact } from '../record/transact.js';
import { type Drift, findDrift, type IssueSnapshot, type Repairable } from './drift.js';
import { withEditsJoined } from './edits.js';
import { linkDrift } from './links.js';
import { rerunDrift } from './rerun.js';

/**
 * GitHub cannot create a comment only if it is absent. So whoever wrote an entry posts it, and
 * others step in once that writer has had this long, or has recorded that it failed.
 */
export const AUTHORS_TURN_MS = 2 * 60_000;

/** A post that GitHub shows leaves the outbox with the sweep's next visit, or after this long. */
const KEPT_IN_OUTBOX_MS = 2 * 60 * 60_000;

const PASSES = 4;
const FAILED_PASSES = 2;

/** The sweep's notes that GitHub matched `at`, which let the next sweep skip those issues. */
export interface Verified {
  at?: string;
  notes: Map<number, Transition>;
}

interface Options {
  known?: IssueSnapshot;
  /** Post what is missing now, whoever wrote it. */
  repair?: boolean;
  verified?: Verified;
  /** Asked only if there is something to edit. */
  beside?: () => Promise<IssueEdit['beside']>;
}

interface Pass {
  record: IssueRecord;
  /** The keys of entries that are not on GitHub yet. */
  owed: Set<string>;
  problem?: string;
  /** The problem is a rate limit, which the client has waited for as long as it may. */
  isLimited?: boolean;
}

/** Returns why GitHub does not match yet, if it does not. */
export async function project(context: Context, id: number, options: Options = {}) {
  if (!context.settings.mirror) return undefined;

  const record = await lastSeen(context, id);
  if (!record) return undefined;

  const last = await projectLatest(context, record, options);
  await saveProjectionState(context, last, options);

  if (last.problem) {
    context.warn(
      `S#${id} is stored, but GitHub does not show all of it yet. ${last.problem} ` +
        'The next sweep repairs that, as does `shipper issue reconcile --repair`.',
    );
  }
  return last.problem;
}

/** An author that waited past its turn would post at the same time as those who then step in. */
export async function projectBeforeWaiting(context: Context, record: IssueRecord): Promise<void> {
  if (!entriesOf(record).some((entry) => isAuthor(context, record, entry))) return;

  await project(context, record.id).catch((error: unknown) => context.warn(messageOf(error)));
}

function isAuthor({ effects }: Context, { id }: IssueRecord, { key }: Entry): boolean {
  return effects.authored.has(`${id}/${key}`);
}

export async function driftOf(
  context: Context,
  record: IssueRecord,
  known?: IssueSnapshot,
): Promise<Drift[]> {
  const { tracker, pulls } = await context.forge();
  if (!tracker || record.projection.gone) return [];

  const snapshot =
    known ?? (await tracker.issueConversation(record.id, record.pullRequest?.number));
  if (!snapshot) throw new Refusal('github_error', `GitHub does not show #${record.id}.`);

  const drift = await findDrift({ tracker, pulls }, record, snapshot);
  return [...drift, ...rerunDrift(context, pulls, record), ...linkDrift(context, tracker, record)];
}

/** A newer version may have been projected while an older one was, and been overwritten by it. */
async function projectLatest(
  context: Context,
  first: IssueRecord,
  options: Options,
): Promise<Pass> {
  let record = first;
  let failures = 0;

  for (let passes = 1; ; passes++) {
    const known = passes === 1 ? options.known : undefined;
    const pass = await projectOnce(context, record, { ...options, known });
    if (pass.problem) failures += 1;

    record = await recordOf(context, record.id);
    const isShown = !pass.problem && record.version === pass.record.version;
    if (isShown || pass.isLimited || passes === PASSES || failures === FAILED_PASSES) return pass;
  }
}

async function projectOnce(context: Context, record: IssueRecord, options: Options): Promise<Pass> {
  const pass: Pass = { record, owed: new Set() };

  // Judged at one moment, so that nothing becomes ours to post after the author was to be registered.
  const now = Date.parse(context.clock.now());
  const isOurs = (entry: Entry) =>
    options.repair === true ||
    record.projection.debt !== undefined ||
    isAuthor(context, record, entry) ||
    now - Date.parse(entry.at) > AUTHORS_TURN_MS;

  let drift: Repairable[];
  try {
    const { tracker } = await context.forge();
    drift = tracker
      ? withEditsJoined(
          tracker,
          record,
          await driftOf(context, record, options.known),
          options.beside,
        )
      : [];
    if (drift.some(({ creates }) => creates && isOurs(creates))) {
      await registerAuthor(context, record);
    }
  } catch (error) {
    return { ...pass, owed: new Set(record.outbox.map(({ key }) => key)), ...failureOf(error) };
  }

  for (const each of drift) {
    const { creates } = each;
    if (pass.problem || (creates && !isOurs(creates))) {
      if (creates) pass.owed.add(creates.key);
      continue;
    }

    try {
      await each.repair();
    } catch (error) {
      // What GitHub refuses for good would otherwise hold up all that comes after it.
      if (error instanceof Refusal && error.code === 'pull_refused') {
        context.warn(error.message);
        continue;
      }
      Object.assign(pass, failureOf(error));
      if (creates) pass.owed.add(creates.key);
    }
  }
  return pass;
}

function failureOf(error: unknown): Pick<Pass, 'problem' | 'isLimited'> {
  return { problem: messageOf(error), isLimited: isRateLimit(error) };
}

/** Comes before the first post: others would not trust a comment from this account, and repeat it. */
async function registerAuthor(context: Context, { id, projection }: IssueRecord): Promise<void> {
  const self = await (await context.forge()).tracker?.self();
  if (!self || [ACTIONS_LOGIN, ...projection.authors].includes(self)) return;

  const note = (draft: IssueRecord) => {
    draft.projection.authors = [...new Set([...draft.projection.authors, self])];
  };
  await transact(context, id, note, { bookkeeping: true });
}

/** This costs a push, so a comment that is seen to be there stays in the outbox for a while. */
async function saveProjectionState(
  context: Context,
  pass: Pass,
  { verified }: Options,
): Promise<void> {
  const { record, owed, problem, isLimited } = pass;
  const { projection } = record;

  const delivered = record.outbox.filter(({ key }) => !owed.has(key));
  const mustPrune = delivered.some(({ kind, at }) => {
    const isVisible = ['comment', 'evidence', 'reaction', 'review'].includes(kind);
    return !isVisible || millisecondsSince(context, at) > KEPT_IN_OUTBOX_MS;
  });

  // A rate limit hits a whole queue at once, and the sweep comes for work under way without a note.
  const { settings, clock } = context;
  const isSwept = settings.runner === 'actions' && needsHourlySweep(record, clock.now());
  const debtChanged =
    !(isLimited && isSwept) && (problem === undefined) !== (projection.debt === undefined);

  const note = (draft: IssueRecord) => {
    draft.outbox = draft.outbox.filter(({ key }) => !delivered.some((each) => each.key === key));
    draft.projection.debt = problem;
    if (verified?.at && !problem) draft.projection.verifiedAt = verified.at;
  };

  if (!mustPrune && (verified || !debtChanged)) {
    verified?.notes.set(record.id, note);
    return;
  }

  await transact(context, record.id, note, { bookkeeping: true }).catch((error: unknown) => {
    context.warn(messageOf(error));
  });
}
