import { MILESTONE } from '../../core/pipeline/stages.js';
import type { PullRequests } from '../../core/ports/forge.js';
import type { CiSettings } from '../../core/pulls/ci.js';
import { factsOf } from '../../core/pulls/facts.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import type { GitHub } from '../http/client.js';
import { rejectionOf } from '../http/failure.js';
import { gitHubTracker } from '../issues/tracker.js';
import { brokenBases } from './broken-base.js';
import { handOver } from './hand-over.js';
import { leaveQueue, merge } from './merge.js';
import { observe } from './observe.js';
import { changeBase, close, edit, open } from './open.js';
import { postReplies } from './replies.js';
import { rerunCi } from './rerun.js';
import { postReview } from './review.js';
import { branchesInUse, isProtected, pushOf, sourceOf } from './source.js';

export function gitHubPulls(
  github: GitHub,
  ci: CiSettings = { required: [], ignored: [] },
): PullRequests {
  const tracker = gitHubTracker(github);

  const observeOf: PullRequests['observe'] = async (record, known) =>
    observe(github, ci, { ...factsOf(record), number: numberOf(record) }, known);

  const deliverAny: PullRequests['deliver'] = (post, known) => {
    switch (post.kind) {
      case 'review':
        return postReview(github, tracker, post, known);

      case 'hand-over':
        return handOver(github, tracker, post);
      case 'leave-queue':
        return leaveQueue(github, post.pull);
      case 'close-pull':
        return close(github, post.pull);
    }
  };

  return {
    open: (proposal) => open(github, proposal).catch(markIfPermanent),
    edit: (number, change) => edit(github, number, change).catch(markIfPermanent),
    observe: (record, known) => observeOf(record, known).catch(markIfPermanent),
    merge: async (record, order) => merge(github, numberOf(record), order).catch(markIfPermanent),
    deliver: (post, known) => deliverAny(post, known).catch(markIfPermanent),
    reply: (posts) => postReplies(github, tracker, posts).catch(markIfPermanent),
    changeBase: (number, base) => changeBase(github, number, base).catch(markIfPermanent),
    rerunCi: (pull, attempts) => rerunCi(github, pull, attempts),
    brokenBases: (numbers) => brokenBases(github, ci, numbers),
    async pushOf(branch, commit) {
      const push = await pushOf(github, branch, commit);
      return { at: push?.timestamp, by: push?.actor?.login };
    },
    sourceOf: (number) => sourceOf(github, number),
    branchesInUse: (branches) => branchesInUse(github, branches),
    isProtected: (branch) => isProtected(github, branch),
  };
}

function numberOf(record: IssueRecord): number {
  const number = record.pullRequest?.number;
  if (number !== undefined) return number;

  throw new Refusal(
    'pull_refused',
    `S#${record.id} has no pull request on GitHub. Use \`/shipper reset ${MILESTONE.beforePullRequest}\`, then \`/shipper advance\` to open one.`,
  );
}

/** Waiting cures an outage, a rate limit and even an expired token, since each job gets a new one. */
function markIfPermanent(error: unknown): never {
  const rejection = rejectionOf(error);
  if (!rejection || rejection.status === 401) throw error;

  throw new Refusal('pull_refused', messageOf(error), { cause: error });
}
