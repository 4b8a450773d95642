// One query for an issue, with its labels, comments, edits and links, and its pull request.

import type { Edit, IssueConversation } from '../../core/ports/snapshot.js';
import type { GitHub } from '../http/client.js';
import { tolerating } from '../http/failure.js';
import { linksIn, withLinks, type LinksNode } from './links.js';
import { selectPull, snapshotOf, type PullReply } from '../pulls/read.js';
import { allOf, inNode, inRepository, query, select, type Page } from '../graphql/query.js';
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
  updatedAt: string;
  labels: Page<{ name: string }> | null;
  comments: Page<CommentNode>;
  userContentEdits: { nodes: { editor: Actor; editedAt: string; diff: string | null }[] } | null;
  timelineItems: { nodes: { actor: Actor; createdAt: string; previousTitle: string }[] };
}

/** Each comes with a whole text, and only those since Shipper last looked matter. */
const EDITS_READ = 25;

const FIELDS = `
  id title body author ${ACTOR} closed updatedAt
  ${select(LABELS)}
  ${select(COMMENTS)}
  userContentEdits(first: ${EDITS_READ}) { nodes { editor ${ACTOR} editedAt diff } }
  timelineItems(last: ${EDITS_READ}, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { actor ${ACTOR} createdAt previousTitle } }
  }`;

interface Reply {
  viewer?: { login: string };
  repository: PullReply & {
    issue: IssueNode | null;
    ownLabels: { nodes: { id: string; name: string }[] } | null;
  };
}

const OWN_LABELS = 'ownLabels: labels(first: 100, query: "shipper") { nodes { id name } }';

export async function readIssue(
  github: GitHub,
  number: number,
  pull?: number,
): Promise<IssueConversation | undefined> {
  const withPull =
    pull === undefined ? undefined : await tolerating([403, 404], ask(github, number, pull));
  const { viewer, repository } = withPull ?? (await ask(github, number));
  const { issue, ownLabels } = repository;
  if (!issue) return undefined;

  const { known } = github;
  known.login ??= viewer?.login;
  known.issues.set(number, issue.id);
  known.labels = new Map(ownLabels?.nodes.map(({ name, id }) => [name, id]));

  const path = inNode(issue.__typename, issue.id);
  const labels = await allOf(github, path, LABELS, issue.labels);
  const comments = await allOf(github, path, COMMENTS, issue.comments);

  return {
    number,
    title: issue.title,
    body: issue.body,
    author: loginOf(issue.author),
    open: !issue.closed,
    isPullRequest: issue.__typename === 'PullRequest',
    labels: labels.map(({ name }) => name),
    updatedAt: issue.updatedAt,
    comments: comments.map((comment) => commentOf(github, comment, number)),
    edits: { title: titleEdits(issue), body: bodyEdits(issue) },
    links: await linksIn(github, issue),
    pull: await snapshotOf(github, repository),
  };
}

function ask(github: GitHub, number: number, pull?: number): Promise<Reply> {
  const viewer = github.known.login ? '' : 'viewer { login }';
  const selection = (links: string) => `
    issue: issueOrPullRequest(number: ${number}) {
      __typename
      ... on Issue { ${FIELDS} ${links} }
      ... on PullRequest { ${FIELDS} }
    }
    ${OWN_LABELS}
    ${pull === undefined ? '' : selectPull(pull)}`;

  return withLinks(github, (links) =>
    query<Reply>(github, `query Issue { ${inRepository(github, selection(links))} ${viewer} }`),
  );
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
