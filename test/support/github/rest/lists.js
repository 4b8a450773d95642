import { Violation } from '../errors.js';

/** One page of the items as a reply. With `under`, it is an object that holds the list there. */
export function paged({ site, url, query }, items, view, under) {
  const size = Math.min(query.per_page || 30, site.maxPageSize);
  const page = query.page || 1;
  const last = Math.ceil(items.length / size);

  const pages = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  };
  const links = Object.entries(pages).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', number);
    return `<${target}>; rel="${relation}"`;
  });

  const shown = items.slice((page - 1) * size, page * size).map((item) => view(item));
  return {
    data: under ? { total_count: items.length, [under]: shown } : shown,
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  };
}

/** `since` includes its own second. */
export function changedSince(items, since) {
  const from = since ? Math.floor(Date.parse(since) / 1000) * 1000 : -Infinity;
  return items.filter((item) => Date.parse(item.updatedAt) >= from);
}

export function sorted(items, sort, direction) {
  const field = { created: 'createdAt', updated: 'updatedAt' }[sort];
  if (!field) throw new Violation(`the stand-in cannot sort by ${sort}`);

  const rising = items.toSorted((one, other) => one[field].localeCompare(other[field]));
  return direction === 'desc' ? rising.reverse() : rising;
}

export function inState(items, state = 'open') {
  return items.filter((item) => state === 'all' || item.state === state);
}

/** A filter that the request left out lets everything by. */
export const fits = (wanted, actual) => wanted === undefined || wanted === actual;
