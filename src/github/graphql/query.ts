// Sends a query, and reads the further pages of its lists.

import { withoutTokens } from '../../text/tokens.js';
import { REPEATABLE, type GitHub } from '../http/client.js';

export interface Page<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Node[];
}

/** A list in the schema, and what is read of each item. */
export interface List {
  field: string;
  items: string;
}

/** Wraps a selection in the fields that lead to it from the root. */
export type Path = (selection: string) => string;

/** For a read, or a mutation that does no harm when it is sent twice. */
export async function query<Reply>(github: GitHub, text: string, variables = {}): Promise<Reply> {
  const reply = await github.octokit.graphql<Reply>(text, { ...variables, ...REPEATABLE });

  // A token that someone has pasted must reach no prompt, record or post.
  return JSON.parse(withoutTokens(JSON.stringify(reply))) as Reply;
}

/** Reads a part of the repository, and with it whose token this is, unless that is known. */
export async function queryAsViewer<Repository>(
  github: GitHub,
  name: string,
  selection: string,
): Promise<Repository> {
  const { known } = github;
  const viewer = known.login ? '' : 'viewer { login }';

  const reply = await query<{ repository: Repository; viewer?: { login: string } }>(
    github,
    `query ${name} { ${inRepository(github, selection)} ${viewer} }`,
  );
  known.login ??= reply.viewer?.login;
  return reply.repository;
}

export function inRepository({ repo }: GitHub, selection: string): string {
  return `repository(owner: ${quote(repo.owner)}, name: ${quote(repo.repo)}) { ${selection} }`;
}

export function inNode(type: string, id: string): Path {
  return (selection) => `node(id: ${quote(id)}) { ... on ${type} { ${selection} } }`;
}

/** JSON's strings are GraphQL's too. */
export function quote(text: string): string {
  return JSON.stringify(text);
}

export function select({ field, items }: List, after?: string): string {
  const range = `first: 100${after ? `, after: ${quote(after)}` : ''}`;
  return `${field}(${range}) { pageInfo { hasNextPage endCursor } nodes { ${items} } }`;
}

/** The items of a first page, and of all that follow it. */
export async function allOf<Node>(
  github: GitHub,
  path: Path,
  list: List,
  first: Page<Node> | null | undefined,
): Promise<Node[]> {
  const nodes: Node[] = [];

  for (let page = first; page;) {
    nodes.push(...page.nodes);

    const { hasNextPage, endCursor } = page.pageInfo;
    if (!hasNextPage || !endCursor) break;
    page = pageIn<Node>(await query(github, `query { ${path(select(list, endCursor))} }`));
  }
  return nodes;
}

/** Each object on the way to the page has one field. Null if one of them has gone meanwhile. */
function pageIn<Node>(reply: unknown): Page<Node> | null {
  if (typeof reply !== 'object' || reply === null) return null;

  // The query gave it this shape.
  return 'pageInfo' in reply ? (reply as Page<Node>) : pageIn(Object.values(reply)[0]);
}
