// One query for an issue, with its labels, comments, edits and links, and its pull request.

import type { Edit, IssueConversation } from '../../core/ports/snapshot.js';
import type { GitHub } from '../http/client.js';
import { tolerating } from '../http/failure.js';
import { linksIn, withLinks, type LinksNode } from './links.js';
import { PULL_STATES } from '../pulls/conversation.js';
import { selectPull, snapshotOf, type PullReply } from '../pulls/read.js';
import { allOf, inNode, queryAsViewer, quote, select, type Page } from '../graphql/query.js';
import {
  ACTOR,
  COMMENTS,
  commentOf,
  LABELS,
  loginOf,
  type Actor,
  type CommentNode,
} from '../graphql/written.js';

interface IssueNode extends LinksNode {
  __typename: string;
  title: string;
  body: string;
  author: Actor;
  closed: boolean;
  createdAt: string;
  updatedAt: string;
  labels: Page<{ name: string }> | null;
  comments: Page<CommentNode>;
  userContentEdits: { nodes: { editor: Actor; editedAt: string; diff: string | null }[] } | null;
  timelineItems: { nodes: { actor: Actor; createdAt: string; previousTitle: string }[] };
  labellings: { nodes: { id: string; actor: Actor; createdAt: string; label: { name: string } }[] };
  reopenings: { nodes: { id: string }[] };
  closedByPullRequestsReferences?: { nodes: (LinkedPullNode | null)[] } | null;
}

interface LinkedPullNode {
  number: number;
  url: string;
  title: string;
  state: keyof typeof PULL_STATES;
  author: Actor;
  headRefName: string;
  isCrossRepository: boolean;
  repository: { id: string };
}

/** Each comes with a whole text, and only those since Shipper last looked matter. */
const EDITS_READ = 25;

const FIELDS = `
  id title body author ${ACTOR} closed createdAt updatedAt
  ${select(LABELS)}
  ${select(COMMENTS)}
  userContentEdits(first: ${EDITS_READ}) { nodes { editor ${ACTOR} editedAt diff } }
  timelineItems(last: ${EDITS_READ}, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { actor ${ACTOR} createdAt previousTitle } }
  }
  reopenings: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) {
    nodes { ... on ReopenedEvent { id } }
  }
  labellings: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { id actor ${ACTOR} createdAt label { name } } }
  }`;

const LINKED_PULLS = `{
  nodes { number url title state author ${ACTOR} headRefName isCrossRepository repository { id } }
}`;

interface Repository extends PullReply {
  issue: IssueNode | null;
  ownLabels: { nodes: { id: string; name: string }[] } | null;
  dashboard?: { id: string; closed: boolean } | null;
  fromBranch?: { nodes: LinkedPullNode[] };
}

const OWN_LABELS = 'ownLabels: labels(first: 100, query: "shipper") { nodes { id name } }';

export async function readIssue(
  github: GitHub,
  number: number,
  { pull, branch, dashboard }: { pull?: number; branch?: string; dashboard?: number },
): Promise<IssueConversation | undefined> {
  // This spares a request before each edit of the dashboard.
  const also = dashboard ? `dashboard: issue(number: ${dashboard}) { id closed }` : '';

  const withPull =
    pull === undefined
      ? undefined
      : await tolerating([403, 404], ask(github, number, also + selectPull(pull)));
  const repository = withPull ?? (await ask(github, number, also + selectFromBranch(branch)));
  const { issue, ownLabels } = repository;
  if (!issue) return undefined;

  const { known } = github;
  known.issues.set(number, issue.id);
  if (dashboard) known.open.set(dashboard, repository.dashboard?.closed === false);
  if (dashboard && repository.dashboard) known.issues.set(dashboard, repository.dashboard.id);
  known.labels = new Map(ownLabels?.nodes.map(({ name, id }) => [name, id]));

  const path = inNode(issue.__typename, issue.id);
  const labels = await allOf(github, path, LABELS, issue.labels);
  const snapshot = await snapshotOf(github, repository);

  // A pull request's further pages are not read twice.
  const comments =
    snapshot?.number === number
      ? snapshot.comments
      : (await allOf(github, path, COMMENTS, issue.comments)).map((node) =>
          commentOf(github, node, number),
        );

  return {
    number,
    title: issue.title,
    body: issue.body,
    author: loginOf(issue.author),
    open: !issue.closed,
    isPullRequest: issue.__typename === 'PullRequest',
    labels: labels.map(({ name }) => name),
    createdAt: issue.createdAt,
    updatedAt: issue.updatedAt,
    comments,
    edits: { title: titleEdits(issue), body: bodyEdits(issue) },
    links: await linksIn(github, issue),
    labellings: issue.labellings.nodes.map(({ id, actor, createdAt, label }) => {
      return { id, label: label.name, login: loginOf(actor), at: createdAt };
    }),
    reopening: issue.reopenings.nodes[0]?.id,
    closingPulls: closingPulls(issue),
    pullFromBranch: pullFromBranch(repository),
    pull: snapshot,
  };
}

function ask(github: GitHub, number: number, more: string) {
  const selection = (links: string) => `
    issue: issueOrPullRequest(number: ${number}) {
      __typename
      ... on Issue { ${FIELDS} ${links} closedByPullRequestsReferences(first: 20) ${LINKED_PULLS} }
      ... on PullRequest { ${FIELDS} }
    }
    ${OWN_LABELS}
    ${more}`;

  return withLinks(github, (links) => queryAsViewer<Repository>(github, 'Issue', selection(links)));
}

function selectFromBranch(branch: string | undefined): string {
  if (branch === undefined) return '';

  const newestFirst = 'orderBy: { field: CREATED_AT, direction: DESC }';
  return `fromBranch: pullRequests(first: 20, headRefName: ${quote(branch)}, ${newestFirst}) ${LINKED_PULLS}`;
}

/** A fork can name a branch as Shipper would. */
function pullFromBranch({ fromBranch }: Repository): IssueConversation['pullFromBranch'] {
  const own = fromBranch?.nodes.filter(({ isCrossRepository }) => !isCrossRepository) ?? [];
  const pull = own.find(({ state }) => state === 'OPEN') ?? own[0];

  return pull && { number: pull.number, url: pull.url, state: PULL_STATES[pull.state] };
}

/** The same number in another repository is another pull request. */
function closingPulls(issue: IssueNode): IssueConversation['closingPulls'] {
  return (issue.closedByPullRequestsReferences?.nodes ?? []).flatMap((pull) => {
    if (pull?.state !== 'OPEN' || pull.repository.id !== issue.repository?.id) return [];

    const { number, url, title, headRefName: branch, isCrossRepository: fork } = pull;
    return { number, url, title, author: loginOf(pull.author), branch, fork };
  });
}

function titleEdits({ timelineItems }: IssueNode): Edit[] {
  return timelineItems.nodes.map(({ actor, createdAt, previousTitle }) => ({
    editor: loginOf(actor),
    at: createdAt,
    before: previousTitle,
  }));
}

/** GitHub lists whole versions, newest first, down to the one that the issue was opened with. */
function bodyEdits({ userContentEdits }: IssueNode): Edit[] {
  const versions = userContentEdits?.nodes ?? [];

  const edits = versions.slice(0, -1).map(({ editor, editedAt }, index) => ({
    editor: loginOf(editor),
    at: editedAt,
    before: versions[index + 1]?.diff ?? undefined,
  }));
  return edits.reverse();
}
