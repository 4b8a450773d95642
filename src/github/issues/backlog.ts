// One query for what groom compares an issue with.

import type { Backlog, OtherIssue } from '../../core/ports/snapshot.js';
import { isDashboard } from '../../text/marker.js';
import { inRepository, query, quote } from '../graphql/query.js';
import type { GitHub } from '../http/client.js';

/** A search takes at most five `OR`s, and 256 characters. */
const SEARCH_WORDS = 6;
const WORD = /[\p{L}\p{N}]{2,30}/gu;

const NEWEST = 'states: OPEN, orderBy: { field: CREATED_AT, direction: DESC }';
const FIELDS = 'number title body';

interface Reply {
  repository: Record<'issues' | 'pullRequests', { nodes: OtherIssue[] }>;
  search?: { nodes: (OtherIssue & { stateReason: string | null })[] };
}

export async function readBacklog(github: GitHub, title: string): Promise<Backlog> {
  const lists = `
    issues(first: 100, ${NEWEST}) { nodes { ${FIELDS} } }
    pullRequests(first: 30, ${NEWEST}) { nodes { ${FIELDS} } }`;

  const { repository, search } = await query<Reply>(
    github,
    `query Backlog { ${inRepository(github, lists)} ${searchFor(github, title)} }`,
  );

  return {
    open: repository.issues.nodes.filter((issue) => !isDashboard(issue)),
    pulls: repository.pullRequests.nodes,
    closed: (search?.nodes ?? []).map(({ stateReason, ...issue }) => {
      return { ...issue, closedAs: stateReason?.toLowerCase() };
    }),
  };
}

/** Only letters and digits in lower case, so that no word of a title is a qualifier or an operator. */
function searchFor({ repo }: GitHub, title: string): string {
  const words = [...new Set(title.toLowerCase().match(WORD))];
  const longest = words.sort((a, b) => b.length - a.length).slice(0, SEARCH_WORDS);
  if (longest.length === 0) return '';

  const terms = `repo:${repo.owner}/${repo.repo} is:issue is:closed in:title ${longest.join(' OR ')}`;
  return `search(type: ISSUE, first: 15, query: ${quote(terms)}) {
    nodes { ... on Issue { ${FIELDS} stateReason } }
  }`;
}
