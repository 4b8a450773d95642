// Reads and writes an issue's blockers and sub-issues.

import type { Link, SeenLink } from '../../core/issues/links.js';
import type { Tracker } from '../../core/ports/forge.js';
import { allOf, inNode, inRepository, type Page, query, select } from '../graphql/query.js';
import { type GitHub, REPEATABLE } from '../http/client.js';
import { rejectionOf, tolerating, unlessGone } from '../http/failure.js';

/** The token may not, the server has no such links, or GitHub does not allow this one. */
const REFUSED = [403, 404, 410, 422];

export function gitHubLinks(github: GitHub): Pick<Tracker, 'linksOf' | 'link' | 'removeBlocker'> {
  const { repo } = github;
  const { issues } = github.octokit.rest;

  /** The other issue is named by its id, and not by its number. */
  async function idOf(issue_number: number): Promise<number | undefined> {
    return (await unlessGone(issues.get({ ...repo, issue_number })))?.data.id;
  }

  return {
    linksOf: (numbers) => readLinks(github, numbers),

    async link(issue_number, { issue, kind }) {
      const id = await idOf(issue);
      if (id === undefined) return false;

      const target = { ...repo, ...REPEATABLE, issue_number };
      const request: Promise<object> =
        kind === 'blocker'
          ? issues.addBlockedByDependency({ ...target, issue_id: id })
          : issues.addSubIssue({ ...target, sub_issue_id: id });
      return (await tolerating(REFUSED, request)) !== undefined;
    },

    async removeBlocker(issue_number, blocker) {
      const issue_id = await idOf(blocker);
      if (issue_id === undefined) return;

      await unlessGone(issues.removeDependencyBlockedBy({ ...repo, issue_number, issue_id }));
    },
  };
}

// An older Enterprise Server lacks one of the fields, or both.

const KINDS = [
  { field: 'blockedBy', kind: 'blocker' },
  { field: 'subIssues', kind: 'sub-issue' },
] as const satisfies { field: string; kind: Link['kind'] }[];

const ITEMS = 'number closed repository { id }';
const ISSUES_PER_QUERY = 100;

type Linked = { number: number; closed: boolean; repository: { id: string } } | null;

export type LinksNode = { id: string; repository?: { id: string } } & {
  [Field in (typeof KINDS)[number]['field']]?: Page<Linked>;
};

const lacking = new WeakMap<GitHub, string[]>();

/** `send` gets the part of a query that reads an `Issue`'s links, as far as the server has them. */
export async function withLinks<Reply>(
  github: GitHub,
  send: (selection: string) => Promise<Reply>,
): Promise<Reply> {
  const lacks = lacking.get(github) ?? [];
  const fields = KINDS.map(({ field }) => field).filter((field) => !lacks.includes(field));
  const lists = fields.map((field) => select({ field, items: ITEMS }));

  try {
    return await send(`repository { id } ${lists.join(' ')}`);
  } catch (error) {
    const reason = rejectionOf(error)?.reason;
    const unknown = fields.find((field) => reason?.includes(`'${field}' doesn't exist`));
    if (!unknown) throw error;

    lacking.set(github, [...lacks, unknown]);
    return withLinks(github, send);
  }
}

export async function linksIn(github: GitHub, issue: LinksNode): Promise<SeenLink[]> {
  const links: SeenLink[] = [];

  for (const { field, kind } of KINDS) {
    const list = { field, items: ITEMS };

    for (const other of await allOf(github, inNode('Issue', issue.id), list, issue[field])) {
      // The same number in another repository is another issue.
      if (!other || other.repository.id !== issue.repository?.id) continue;
      links.push({ issue: other.number, kind, open: !other.closed });
    }
  }
  return links;
}

async function readLinks(github: GitHub, numbers: number[]) {
  type Reply = { repository: Partial<Record<string, (LinksNode & { closed?: boolean }) | null>> };
  const links = new Map<number, SeenLink[]>();

  for (let start = 0; start < numbers.length; start += ISSUES_PER_QUERY) {
    const some = numbers.slice(start, start + ISSUES_PER_QUERY);

    const { repository } = await withLinks(github, (selection) => {
      const issues = some.map((n) => `i${n}: issueOrPullRequest(number: ${n}) { ...Linked }`);
      return query<Reply>(
        github,
        `query Links { ${inRepository(github, issues.join(' '))} }
        fragment Linked on Issue { id closed ${selection} }`,
      );
    });

    for (const number of some) {
      const issue = repository[`i${number}`];
      if (issue?.closed === false) links.set(number, await linksIn(github, issue));
    }
  }
  return links;
}
