import type { Observation, PullRequests } from '../core/ports/forge.js';
import type { Feedback } from '../core/pull-request.js';
import type { IssueRecord } from '../core/record.js';
import { messageOf, Refusal } from '../core/refusal.js';
import { MILESTONE } from '../core/stages.js';
import type { Accounts } from './accounts.js';
import type { GitHub } from './client.js';
import { rejectionOf } from './failure.js';
import { readCi } from './pulls/ci.js';
import { failureReport } from './pulls/ci-failures.js';
import { deliver } from './pulls/deliver.js';
import { merge } from './pulls/merge.js';
import { edit, open } from './pulls/open.js';
import { reviewFeedback } from './pulls/reviews.js';
import { isProtected, sourceOf } from './pulls/source.js';
import { gitHubTracker } from './tracker.js';

export function gitHubPulls(github: GitHub): PullRequests {
  const tracker = gitHubTracker(github);

  return {
    open: (proposal) => open(github, proposal).catch(markIfPermanent),
    edit: (number, change) => edit(github, number, change).catch(markIfPermanent),
    observe: (record) => observe(github, tracker, record).catch(markIfPermanent),
    merge: async (record, order) => merge(github, numberOf(record), order).catch(markIfPermanent),
    deliver: (post) => deliver(github, tracker, post).catch(markIfPermanent),
    sourceOf: (number) => sourceOf(github, number),
    isProtected: (branch) => isProtected(github, branch),
  };
}

async function observe(
  github: GitHub,
  accounts: Accounts,
  record: IssueRecord,
): Promise<Observation> {
  const number = numberOf(record);
  const { data: pull } = await github.octokit.rest.pulls.get({
    ...github.repo,
    pull_number: number,
  });
  if (pull.merged) return { state: 'merged' };
  if (pull.state === 'closed') return { state: 'closed' };

  const head = pull.head.sha;
  const heard = new Set(record.pullRequest?.heard);
  const [{ ci, failed }, reviews] = await Promise.all([
    readCi(github, head, pull.base.ref),
    reviewFeedback(github, accounts, number),
  ]);

  const feedback: Feedback[] = [...reviews];
  if (ci.state === 'failed' && !heard.has(`ci-${head}`)) {
    feedback.push({ id: `ci-${head}`, source: 'ci', body: await failureReport(github, failed) });
  }
  // Null means that GitHub is still working it out.
  if (pull.mergeable === false) {
    const body = `The branch conflicts with \`${pull.base.ref}\`. Merge that into it and resolve the conflicts.`;
    feedback.push({ id: `conflict-${head}`, source: 'conflict', body });
  }

  const unread = feedback.filter(({ id }) => !heard.has(id));
  return { state: 'open', head, ci, feedback: unread };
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
