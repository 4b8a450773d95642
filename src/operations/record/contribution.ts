// What Shipper looks up about a pull request: whose it is, and what a command on it depends on.

import { MILESTONE } from '../../core/pipeline/stages.js';
import { prOpen } from '../../core/pipeline/steps.js';
import { issueOfBranch } from '../../core/pulls/branch-name.js';
import type { Contribution, PullFacts, PullSource } from '../../core/pulls/contribution.js';
import { lacksPullRequest, newPullRequest } from '../../core/pulls/open.js';
import type { IssueRecord } from '../../core/record/record.js';
import { runUnderWay } from '../../core/runs/queue.js';
import type { Context } from '../context.js';
import { openReviews } from './open-reviews.js';

/** The record of the issue whose pull request this is, or is about to become. */
export async function issueOfPull(
  { store }: Context,
  number: number,
  branch: string,
  isOpen = false,
): Promise<IssueRecord | undefined> {
  const id = issueOfBranch(branch);
  const record = id === undefined || id === number ? undefined : (await store.read(id))?.record;
  if (!record) return undefined;

  const isOnItsWay = runUnderWay(record)?.step === prOpen.name || lacksPullRequest(record);
  const isStillClosed = !isOpen && record.closedPull?.pull.number === number;

  const isNew = isOnItsWay && record.branch?.name === branch && !isStillClosed;
  return isNew || record.pullRequest?.number === number ? record : undefined;
}

/** A contribution starts where Shipper's own pull request is once it has been opened. */
export async function asContribution(
  context: Context,
  blank: IssueRecord,
  source: PullSource,
): Promise<IssueRecord> {
  const { url, branch, base, commit } = source;

  return {
    ...blank,
    stage: MILESTONE.pullRequestOpen,
    contribution: await contributionOf(context, source),
    branch: { name: branch, base, revision: commit },
    pullRequest: { ...newPullRequest(blank, commit, context.settings), number: blank.id, url },
  };
}

export async function readPullFacts(context: Context, record: IssueRecord): Promise<PullFacts> {
  const { id, pullRequest: pull, contribution } = record;
  if (!pull) return { open: [] };

  const { pulls, tracker } = await context.forge();
  const seen = await pulls.observe(record);
  if (seen.state !== 'open') return { open: [] };

  const { reviewBots } = context.settings.pullRequests;
  const conversation = contribution && (await tracker?.conversation(id));
  const open =
    tracker && conversation ? await openReviews(tracker, conversation, { reviewBots, record }) : [];

  const source = contribution && (await pulls.sourceOf(id));
  return {
    open,
    head: seen.head,
    contribution: source && (await contributionOf(context, source)),
  };
}

async function contributionOf(context: Context, source: PullSource): Promise<Contribution> {
  const { author, fromBot, fork, commit, branch, isDefaultBranch } = source;
  if (fork) return { author, fromBot, fork: { commit }, protected: false };

  const { pulls } = await context.forge();
  return { author, fromBot, protected: isDefaultBranch || (await pulls.isProtected(branch)) };
}
