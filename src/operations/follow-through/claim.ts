// The claim phase: takes the lock for a queued run. Steps that need no agent are done on the spot.

import { freeSlots, needsSlot } from '../../core/issues/backlog.js';
import { lastMerge } from '../../core/issues/ending.js';
import { isClaimable } from '../../core/pipeline/status.js';
import { definitionOf, implement, merge } from '../../core/pipeline/steps.js';
import { branchesInTheWay } from '../../core/pulls/branch-name.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { type Claim, takeLock } from '../../core/runs/claim.js';
import type { FailureCause } from '../../core/runs/outcome.js';
import { fail } from '../../core/runs/queue.js';
import type { Run } from '../../core/runs/run.js';
import { mayRunSeveral, planSeries } from '../../core/runs/several-steps.js';
import { allowanceFor } from '../../settings/allowance.js';
import { hearComments } from '../catch-up/comments.js';
import type { Claimant, Context } from '../context.js';
import { runOwnStep } from '../own-steps/run-own-step.js';
import { readCapWaits } from '../record/counted.js';
import { decideChange, lastSeen, transact } from '../record/transact.js';
import { reportRun } from '../settle/report-run.js';
import { type Authorship, findAuthorship } from './authorship.js';
import { markWaiting, noteWait, SLOT } from './mark-waiting.js';
import { shareWait, waitToShare } from './share-wait.js';

/** Sets `claimant.assignment` if there is work for an agent, and this claimant has won it. */
export async function claim(context: Context, id: number, claimant: Claimant): Promise<void> {
  while (!context.paused) {
    const record = await lastSeen(context, id);
    if (!record) return;

    const nonce = record.holder?.nonce;
    if (nonce !== undefined && nonce === claimant.bid) {
      delete claimant.bid;
      if (needsSlot(record)) {
        claimant.assignment = { id, nonce };
        return;
      }
      await runOwnStep(context, record, () => hearLastWords(context, record));
      continue;
    }
    if (!record.run || !isClaimable(record)) return;

    const active = needsSlot(record) ? await context.store.listActive() : [];
    if (await shareWait(context, record, active)) continue;

    const wait = await whyWait(context, record, active);
    if (wait) return markWaiting(context, id, wait);

    const transition = await prepareClaim(context, record, record.run, claimant);
    claimant.bid = (await transact(context, id, transition)).result;
  }
}

/** The write that queues a run also takes its lock, or marks it as waiting. `claim` does the rest. */
export async function withClaim(context: Context, record: IssueRecord): Promise<IssueRecord> {
  const { claimant, paused } = context;
  if (!claimant || claimant.assignment || paused || !record.run || !isClaimable(record)) {
    return record;
  }

  try {
    const active = needsSlot(record) ? await context.store.listActive() : [];
    if (waitToShare(context, record, active)) return record;

    const wait = await whyWait(context, record, active);
    if (wait) return decideChange(context, record, (draft) => noteWait(draft, wait)).record;

    const transition = await prepareClaim(context, record, record.run, claimant);
    const decision = decideChange(context, record, transition);

    claimant.bid = decision.result;
    return decision.record;
  } catch (error) {
    // The request is stored even so, and `claim` tries again.
    if (error instanceof Refusal) return record;
    throw error;
  }
}

async function whyWait(context: Context, record: IssueRecord, active: IssueRecord[]) {
  const isFull = freeSlots(active, context.settings.caps.parallelWorkers) === 0;
  const atCap = (await readCapWaits(context, [record], active)).get(record.id);

  return atCap ?? (isFull ? SLOT : undefined);
}

async function prepareClaim(context: Context, record: IssueRecord, run: Run, claimant: Claimant) {
  const [tryToTake, problem] = await Promise.all([
    prepareTake(context, record, run, claimant),
    needsSlot(record) ? claimant.deliveryProblem?.() : undefined,
  ]);
  return problem ? failUnstarted(context, run, problem) : tryToTake;
}

function failUnstarted(context: Context, seen: Run, { message }: Refusal): Transition<undefined> {
  return (record, moment) => {
    if (record.run?.id !== seen.id || !isClaimable(record)) return;

    fail(record, { cause: 'github_refused', message }, moment);
    reportRun(context, record, moment);
  };
}

/** A comment's event can be late or lost, and nothing merges while a maintainer's words are unread. */
async function hearLastWords(context: Context, { id, run, github }: IssueRecord) {
  if (github === undefined || run?.step !== merge.name) return undefined;

  return hearComments(context, id);
}

/** The transition gives the nonce if it took the lock. A run that cannot start fails, unlocked. */
async function prepareTake(
  context: Context,
  seen: IssueRecord,
  seenRun: Run,
  { place }: Claimant,
): Promise<Transition<string | undefined>> {
  const { settings } = context;
  const mayGoOn = (record: IssueRecord) =>
    place.runner === 'actions' && settings.stepsPerJob !== 1 && mayRunSeveral(record, settings);
  const start = context.settingsProblem ?? (await findStart(context, seen, seenRun, mayGoOn(seen)));

  return (record, moment) => {
    const { run } = record;
    const isSameRequest = run?.id === seenRun.id && run.since === seenRun.since;
    const isSameBranch =
      record.branch?.revision === seen.branch?.revision && record.base === seen.base;
    if (!isSameRequest || !isSameBranch || !isClaimable(record)) return undefined;

    try {
      if (start instanceof Refusal) throw start;

      // It may come to any step, so it gets the time of the longest.
      const goesOn = start.authorship !== undefined && mayGoOn(record);
      const allowanceMs = allowanceFor(settings, goesOn ? { step: implement.name } : run);
      const holder = takeLock(record, run, { place, allowanceMs, ...start }, moment);

      if (goesOn) holder.series = planSeries(record, start.tips, settings.stepsPerJob, moment);
      return Object.assign(holder, start.authorship).nonce;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;

      const cause: FailureCause = start === error ? 'invalid_settings' : 'push_refused';
      fail(record, { cause, message: error.message }, moment);
      reportRun(context, record, moment);
      return undefined;
    }
  };
}

async function findStart(
  context: Context,
  record: IssueRecord,
  { step }: Run,
  mayGoOn: boolean,
): Promise<(Pick<Claim, 'base' | 'tips'> & { authorship?: Authorship }) | Refusal> {
  const start = await findBase(context, record);
  const writes = definitionOf(step).agent === 'writes';
  if (start instanceof Refusal || !(writes || mayGoOn)) return start;

  const authorship = await findAuthorship(context, record, start.base);
  if (!(authorship instanceof Refusal)) return { ...start, authorship };

  // A step that only reads can still run, alone.
  return writes ? authorship : start;
}

async function findBase(
  { code, settings }: Context,
  record: IssueRecord,
): Promise<Pick<Claim, 'base' | 'tips'> | Refusal> {
  const { branch } = record;
  const usualBase = async () => settings.defaultBaseBranch ?? code.defaultBranch();
  const reverted = record.reverting && lastMerge(record);
  const name = branch?.base ?? reverted?.base ?? record.base ?? (await usualBase());

  const tips = await code.tips([
    name,
    ...(branch ? [branch.name] : []),
    ...branchesInTheWay(record),
  ]);
  const revision = tips.get(name);
  if (revision) return { base: { name, revision }, tips };

  // A backport must not end up on the usual base.
  if (name === record.base) {
    const fix = 'Create it again, or use `/shipper reset new` and ship with another `--base`.';
    return new Refusal('invalid_settings', `The base branch \`${name}\` is gone. ${fix}`);
  }

  // A base that was renamed has its new name wherever a new issue would look for it.
  const renamed = await usualBase();
  const tip = (await code.tips([renamed])).get(renamed);
  if (tip) return { base: { name: renamed, revision: tip }, tips };

  return new Refusal(
    'invalid_settings',
    `The base branch \`${name}\` does not exist or has no commit. Create it, or set ` +
      '`defaultBaseBranch` in .shipper/settings.json.',
  );
}
