// Looks at what an issue depends on: its pull request, and the issues that block it.

import { standingFindings } from '../../core/inbox/inbox.js';
import type { LinksRead } from '../../core/issues/blockers.js';
import { mergesOf } from '../../core/issues/ending.js';
import type { Observation } from '../../core/ports/forge.js';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import { issueOfBranch } from '../../core/pulls/branch-name.js';
import { factsOf } from '../../core/pulls/facts.js';
import { deadBase } from '../../core/pulls/merge-box.js';
import { observe } from '../../core/pulls/observe.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { markerOf } from '../../text/marker.js';
import type { Context } from '../context.js';
import { checkBlockers } from './blockers.js';

type Open = Extract<Observation, { state: 'open' }>;

/** The transition that records what was seen, or undefined if there is nothing to look at. */
export async function checkDependencies(
  context: Context,
  record: IssueRecord,
  known?: PullSnapshot,
  links?: LinksRead,
): Promise<Transition | undefined> {
  const { pullRequest: pull, stage } = record;
  if (stage === 'merged') return undefined;

  const observation = pull && (await observePull(context, record, known));
  const blockers = await checkBlockers(context, record, links);
  if (!pull) return blockers;

  return (draft, moment) => {
    blockers?.(draft, moment);

    // What was seen is about the pull request as the record then had it.
    const { number, head, queued } = draft.pullRequest ?? {};
    if (observation && number === pull.number && head === pull.head && queued === pull.queued) {
      observe(draft, observation, moment);
    }
  };
}

/** Undefined while GitHub's API still shows the commit from before the latest push. */
export async function observePull(
  context: Context,
  record: IssueRecord,
  known?: PullSnapshot,
): Promise<Observation | undefined> {
  const seen = await (await context.forge()).pulls.observe(record, known);
  if (seen.state !== 'open') return seen;

  // Another token than the one that will merge cannot tell what that one's merge would start.
  const wouldMerge = context.claimant !== undefined || context.settings.runner === 'local';
  const observation = {
    ...seen,
    ...(await followMergedBase(context, record, seen)),
    silentMerge: seen.silentMerge ?? (wouldMerge ? undefined : record.pullRequest?.silentMerge),
    declined: await declinedFindings(context, record, seen.snapshot),
  };
  if (observation.head === record.pullRequest?.head) return observation;

  // A fork's branch is not here to compare with, and Shipper never pushes to it.
  if (!record.contribution?.fork) {
    const name = record.branch?.name ?? '';
    const tips = await context.code.tips([name]);
    if (tips.get(name) !== observation.head) return undefined;
  }

  return { ...observation, onlyMergesBase: await onlyMergesBase(context, record, observation) };
}

/** A change that is stacked on another issue's branch goes where that branch has gone. */
async function followMergedBase(context: Context, record: IssueRecord, seen: Open) {
  const { branch, pullRequest, contribution, holder } = record;
  const base = seen.base ?? branch?.base ?? '';
  const id = issueOfBranch(base);
  const below = id === undefined || holder ? undefined : (await context.store.read(id))?.record;
  const merge = below && mergesOf(below).find((each) => each.branch === base);
  if (!merge) return {};

  const into = merge.base;
  const held = { obstacles: [deadBase(base, into)] };
  if (contribution) return held;

  try {
    const { pulls } = await context.forge();
    if (pullRequest?.number) await pulls.changeBase(pullRequest.number, into);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'pull_refused') return held;
    throw error;
  }
  return { base: into, obstacles: [], conflict: undefined };
}

/** The ids of Shipper's findings whose threads a maintainer has resolved. */
async function declinedFindings(context: Context, record: IssueRecord, pull?: PullSnapshot) {
  const { tracker } = await context.forge();
  const standing = standingFindings(record);
  const ids: string[] = [];

  for (const { resolved, resolvedBy, comments } of pull?.threads ?? []) {
    const key = markerOf(comments[0]?.body ?? '');
    const finding = resolved && standing.find(({ id }) => key === `finding.${id}`);
    if (finding && resolvedBy && (await tracker?.canWrite(resolvedBy))) ids.push(finding.id);
  }
  return ids;
}

async function onlyMergesBase(
  { code }: Context,
  record: IssueRecord,
  { head: commit, snapshot }: Open,
): Promise<boolean> {
  const [into, other] = snapshot?.parents ?? [];
  const base = snapshot?.base.commit;

  // Only then is it worth a fetch.
  if (
    !into ||
    !factsOf(record, into).reviewed ||
    into !== record.branch?.revision ||
    !other ||
    !base
  ) {
    return false;
  }
  return code.isBaseMerge({ commit, into, base });
}
