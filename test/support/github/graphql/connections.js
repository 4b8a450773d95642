import { QueryError } from './errors.js';

const cursorAt = (index) => Buffer.from(`cursor:v2:${index}`).toString('base64');

function indexAt(cursor) {
  const [, index] = /^cursor:v2:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString()) ?? [];
  if (index) return Number(index);
  throw new QueryError(
    'INVALID_CURSOR_ARGUMENTS',
    `\`${cursor}\` does not appear to be a valid cursor.`,
  );
}

/** One page of the nodes. */
export function connection(all, { first, last, after, before }, maxPageSize) {
  let start = typeof after === 'string' ? indexAt(after) + 1 : 0;
  let end = typeof before === 'string' ? Math.min(indexAt(before), all.length) : all.length;

  if (Number.isInteger(first)) end = Math.min(end, start + Math.min(first, maxPageSize));
  if (Number.isInteger(last)) start = Math.max(start, end - Math.min(last, maxPageSize));

  const nodes = all.slice(start, end);
  const edges = nodes.map((node, index) => ({ node, cursor: cursorAt(start + index) }));

  const pageInfo = {
    hasPreviousPage: start > 0,
    hasNextPage: end < all.length,
    startCursor: edges.at(0)?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { nodes, edges, pageInfo, totalCount: all.length };
}
