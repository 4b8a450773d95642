// Queries for several issues or pull requests at once, with what people have said on them.

import type { LinkedIssue } from '../../core/ports/pages.js';
import type { GitHub } from '../http/client.js';
import { inRepository, query } from '../graphql/query.js';
import {
  ACTOR,
  loginOf,
  WRITTEN,
  writtenOf,
  type Actor,
  type WrittenNode,
} from '../graphql/written.js';

interface Latest<Node> {
  totalCount: number;
  nodes: Node[];
}

interface Talk<Node> {
  comments: Latest<Node>;
  reviews?: Latest<Node & { state: string; comments: Latest<Node & { path: string }> }> | null;
}

interface LinkedNode extends Talk<WrittenNode> {
  __typename: string;
  number: number;
  title: string;
  body: string;
  author: Actor;
  closed: boolean;
  merged?: boolean;
}

interface Read<Node> {
  isPrivate: boolean;
  nodes: Node[];
}

interface Rendered {
  bodyHTML: string;
}

export async function readLinked(github: GitHub, numbers: number[]): Promise<LinkedIssue[]> {
  const fields = `number title body author ${ACTOR} closed`;
  const { nodes } = await readEach<LinkedNode>(github, 'Linked', numbers, fields, WRITTEN);

  return nodes.map((node) => {
    const { number, title, body, author, closed, merged } = node;
    const comments = saidOn(node).map((said) => ({ ...writtenOf(said), path: said.path }));
    const lists = [node.comments, node.reviews, ...reviewsOf(node).map((each) => each.comments)];

    return {
      number,
      isPullRequest: node.__typename === 'PullRequest',
      state: merged ? 'merged' : closed ? 'closed' : 'open',
      title,
      body,
      author: loginOf(author),
      comments: comments.sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt)),
      isPartial: lists.some((list) => list && list.totalCount > list.nodes.length),
    };
  });
}

/** The HTML has a signed address, good for a few minutes, for each picture of a private repository. */
export async function readRendered(github: GitHub, numbers: number[]) {
  type Node = Rendered & Talk<Rendered>;
  const read = await readEach<Node>(github, 'Rendered', numbers, 'bodyHTML', 'bodyHTML');
  const texts = read.nodes.flatMap((node) => [node, ...saidOn<Rendered>(node)]);

  return { isPrivate: read.isPrivate, html: texts.map(({ bodyHTML }) => bodyHTML).join('\n') };
}

async function readEach<Node>(
  github: GitHub,
  name: string,
  numbers: number[],
  own: string,
  said: string,
): Promise<Read<Node>> {
  const latest = (list: string, items: string) =>
    `${list}(last: 100) { totalCount nodes { ${items} } }`;
  const shared = `${own} ${latest('comments', said)}`;
  const reviews = latest('reviews', `${said} state ${latest('comments', `${said} path`)}`);

  const selections = numbers.map(
    (number) => `n${number}: issueOrPullRequest(number: ${number}) {
      __typename
      ... on Issue { ${shared} }
      ... on PullRequest { ${shared} merged ${reviews} }
    }`,
  );

  const { repository } = await query<{
    repository: { isPrivate: boolean } & Record<`n${number}`, Node | null>;
  }>(github, `query ${name} { ${inRepository(github, `isPrivate ${selections.join('\n')}`)} }`);

  const nodes = numbers.flatMap((number): Node[] => {
    const node = repository[`n${number}`];
    return node ? [node] : [];
  });
  return { isPrivate: repository.isPrivate, nodes };
}

function saidOn<Node>(talk: Talk<Node>): (Node & { path?: string })[] {
  const inReviews = reviewsOf(talk).flatMap((review) => [review, ...review.comments.nodes]);
  return [...talk.comments.nodes, ...inReviews].map((said) => ({ path: undefined, ...said }));
}

/** A personal token is also shown the review that its owner is still writing. */
function reviewsOf<Node>({ reviews }: Talk<Node>) {
  return reviews?.nodes.filter(({ state }) => state !== 'PENDING') ?? [];
}
