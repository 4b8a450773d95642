// What Shipper looks up about a pull request: whose it is, and what a command on it depends on.

import { issueOfBranch } from '../../core/branch-name.js';
import type { Contribution, PullFacts, PullSource } from '../../core/contribution.js';
import type { IssueRecord } from '../../core/record.js';
import { MILESTONE } from '../../core/stages.js';
import { runUnderWay } from '../../core/status.js';
import { prOpen } from '../../core/steps/pr-open.js';
import { reopenable } from '../../core/transitions/observe.js';
import type { Context } from '../context.js';
import { openReviews } from './open-reviews.js';

/** The record of the issue that Shipper opened this pull request for, or is opening it for now. */
export async function issueOfPull(
  { store }: Context,
  number: number,
  branch: string,
  isOpen = false,
): Promise<IssueRecord | undefined> {
  const id = issueOfBranch(branch);
  const record = id === undefined || id === number ? undefined : (await store.read(id))?.record;
  if (!record) return undefined;

  const isOpening = runUnderWay(record)?.step === prOpen.name && record.branch?.name === branch;
  const isReopened = isOpen && reopenable(record)?.number === number;
  return isOpening || isReopened || record.pullRequest?.number === number ? record : undefined;
}

/** A contribution starts where Shipper's own pull request is once it has been opened. */
export async function asContribution(
  context: Context,
  blank: IssueRecord,
  source: PullSource,
): Promise<IssueRecord> {
  const { url, branch, base, commit } = source;
  const ci = { state: 'pending' as const, detail: 'CI has not been read yet.' };

  return {
    ...blank,
    stage: MILESTONE.pullRequestOpen,
    contribution: await contributionOf(context, source),
    branch: { name: branch, base, revision: commit },
    pullRequest: { number: blank.id, url, head: commit, ci, feedback: [], heard: [] },
  };
}

export async function readPullFacts(context: Context, record: IssueRecord): Promise<PullFacts> {
  const { id, pullRequest: pull, contribution } = record;
  if (!pull) return { open: [] };

  // Failed CI and a conflict still stand after an agent has had a try at them.
  const heard = pull.heard.filter((feedback) => !feedback.endsWith(pull.head));
  const { pulls, tracker } = await context.forge();
  const seen = await pulls.observe({ ...record, pullRequest: { ...pull, heard } });
  if (seen.state !== 'open') return { open: [] };

  const { reviewBots } = context.settings.pullRequests;
  const conversation = contribution && (await tracker?.conversation(id));
  const reviews =
    tracker && conversation ? await openReviews(tracker, conversation, { reviewBots, heard }) : [];

  const source = contribution && (await pulls.sourceOf(id));
  return {
    open: [...reviews, ...seen.feedback],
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
