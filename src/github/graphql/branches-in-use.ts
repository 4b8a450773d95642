import type { GitHub } from '../client.js';
import { inRepository, query, quote } from './query.js';

type Reply = { repository: Partial<Record<string, { nodes: unknown[] }>> };

const ENDS = ['headRefName', 'baseRefName'];

/** Those of the branches that an open pull request starts from or leads to, in one query. */
export async function branchesInUse(github: GitHub, branches: string[]): Promise<string[]> {
  const lists = branches.flatMap((branch, index) =>
    ENDS.map(
      (end) =>
        `${end}${index}: pullRequests(first: 1, states: [OPEN], ${end}: ${quote(branch)}) { nodes { number } }`,
    ),
  );
  const { repository } = await query<Reply>(
    github,
    `query InUse { ${inRepository(github, lists.join('\n'))} }`,
  );

  return branches.filter((_, index) =>
    ENDS.some((end) => repository[`${end}${index}`]?.nodes.length !== 0),
  );
}
