// One query for a pull request, with its conversation, checks and rules.

import type { MergeMethod, PullSnapshot } from '../../core/ports/snapshot.js';
import { ACTIONS_LOGIN } from '../../text/marker.js';
import type { GitHub } from '../http/client.js';
import { checksOf, readCommit, selectCommit, type CommitNode } from './checks.js';
import { CONVERSATION, conversationOf, type ConversationNode } from './conversation.js';
import { queryAsViewer } from '../graphql/query.js';
import { ALLOWED_METHODS, BASE, rulesOf, type BaseNode } from './rules.js';
import { FILES, WORKFLOWS, workflowsFor, type FilesNode, type WorkflowsNode } from './workflows.js';

interface MergesNode {
  nodes: ({ number: number; baseRefName: string; headRefOid: string } | null)[];
}

interface PullNode extends ConversationNode, FilesNode {
  base: (BaseNode & { target: WorkflowsNode; associatedPullRequests: MergesNode | null }) | null;
  commits: { nodes: { commit: CommitNode }[] };
  mergeable: string;
  mergeStateStatus: string;
  reviewDecision: string | null;
  isMergeQueueEnabled: boolean;
  isInMergeQueue: boolean;
}

export type PullReply = Record<MergeMethod, boolean> & {
  defaultBranchRef?: { name: string } | null;
  pullRequest?: PullNode | null;
};

const LAST_MERGE = `associatedPullRequests(
  first: 1, states: [MERGED], orderBy: { field: CREATED_AT, direction: DESC }
) { nodes { number baseRefName headRefOid } }`;

const MERGE_STATES: Partial<Record<string, PullSnapshot['mergeState']>> = {
  CLEAN: 'mergeable',
  HAS_HOOKS: 'mergeable',
  // Only checks that are not required have failed, or are still running.
  UNSTABLE: 'mergeable',
  BEHIND: 'behind',
  BLOCKED: 'blocked',
  DRAFT: 'blocked',
  DIRTY: 'conflicting',
};

const DECISIONS: Partial<Record<string, PullSnapshot['reviewDecision']>> = {
  REVIEW_REQUIRED: 'review_required',
  CHANGES_REQUESTED: 'changes_requested',
};

/** A selection in a repository. */
export function selectPull(number: number): string {
  return `${ALLOWED_METHODS}
    defaultBranchRef { name }
    pullRequest(number: ${number}) {
      ${CONVERSATION}
      base: baseRef { ${BASE} target { ${WORKFLOWS} } ${LAST_MERGE} }
      ${FILES}
      commits(last: 1) { nodes { commit { ${selectCommit(number)} } } }
      mergeable mergeStateStatus reviewDecision isMergeQueueEnabled isInMergeQueue
    }`;
}

export async function readPull(github: GitHub, number: number): Promise<PullSnapshot | undefined> {
  const repository = await queryAsViewer<PullReply>(github, 'Pull', selectPull(number));
  return snapshotOf(github, repository);
}

export async function snapshotOf(
  github: GitHub,
  repository: PullReply,
): Promise<PullSnapshot | undefined> {
  const { pullRequest: pull } = repository;
  if (!pull) return undefined;

  const head = await headOf(github, pull);
  const state = pull.mergeable === 'CONFLICTING' ? 'DIRTY' : pull.mergeStateStatus;

  const conversation = await conversationOf(github, pull);
  const checks = head ? await checksOf(github, head, pull.number) : [];
  const folder = pull.state === 'OPEN' ? pull.base?.target : undefined;
  const { deployments, ...ci } = await workflowsFor(
    github,
    { ...conversation, checks },
    folder,
    pull,
  );

  return {
    ...conversation,
    baseMerged: mergeOfBase(pull, repository),
    checks,
    rules: {
      ...(await rulesOf(github, pull.base, repository)),
      queue: pull.isMergeQueueEnabled,
      ...ci,
    },
    parents: head?.parents.nodes.map(({ oid }) => oid) ?? [],
    mergeState: MERGE_STATES[state] ?? 'unknown',
    reviewDecision: DECISIONS[pull.reviewDecision ?? ''],
    queued: pull.isInMergeQueue,
    silentMerge: github.known.login === ACTIONS_LOGIN ? { deployments } : undefined,
  };
}

/** A branch that has had commits since it was merged is still in use. */
function mergeOfBase({ base, baseRef }: PullNode, { defaultBranchRef }: PullReply) {
  const [last] = base?.associatedPullRequests?.nodes ?? [];
  if (!last || last.headRefOid !== baseRef?.target.oid) return undefined;

  const isDefault = base?.name === defaultBranchRef?.name;
  return isDefault ? undefined : { pull: last.number, into: last.baseRefName };
}

/** The last commit in the list is nearly always the head. Another's checks must never count. */
async function headOf(github: GitHub, pull: PullNode): Promise<CommitNode | null> {
  const last = pull.commits.nodes[0]?.commit;
  if (last?.oid === pull.headRefOid) return last;
  if (pull.state !== 'OPEN') return null;

  return readCommit(github, pull.headRefOid, pull.number);
}
