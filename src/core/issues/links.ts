// GitHub's own dependencies and sub-issues. An issue waits for both kinds, and `blockedBy` says for
// which. The record also notes the links that it knows of, to tell what people have changed.

import * as z from 'zod';

export const linkSchema = z.object({
  issue: z.number(),
  kind: z.enum(['blocker', 'sub-issue']),
  /** Shipper `made` it, or `found` a person's. The other two are not on GitHub. */
  state: z.enum(['made', 'found', 'wanted', 'refused']),
  /** The record's version when it took that state. */
  version: z.number(),
});

export type KnownLink = z.infer<typeof linkSchema>;
export type Link = Pick<KnownLink, 'issue' | 'kind'>;

/** A link as GitHub shows it. Only those within the repository count. */
export type SeenLink = Link & { open: boolean };

interface Waiting {
  blockedBy: number[];
  links?: KnownLink[];
  cycle?: number[];
}

export function isSameLink(one: Link): (other: Link) => boolean {
  return (other) => one.issue === other.issue && one.kind === other.kind;
}

/** What people have done on GitHub since these links were known. */
export function changesTo(known: KnownLink[], seen: SeenLink[]) {
  const onGitHub = known.filter(({ state }) => state === 'made' || state === 'found');

  return {
    added: seen.filter((link) => link.open && !onGitHub.some(isSameLink(link))),
    removed: onGitHub.filter((link) => !seen.some(isSameLink(link))),
  };
}

/** What an issue waits for, once it has followed what GitHub shows. */
export function blockersAfter({ blockedBy, links = [] }: Waiting, seen: SeenLink[]): number[] {
  const { added, removed } = changesTo(links, seen);
  const isOver = (id: number) => {
    const link = seen.find(({ issue }) => issue === id);
    return link ? !link.open : removed.some(({ issue }) => issue === id);
  };
  const fromPeople = added.filter((link) => !links.some(isSameLink(link)));

  return [...new Set([...blockedBy, ...fromPeople.map(({ issue }) => issue)])].filter(
    (id) => !isOver(id),
  );
}

/** The sub-issues and people's blockers, which a new specification does not replace. */
export function lastingBlockers({ blockedBy, links = [] }: Waiting): number[] {
  const lasting = links.filter(({ kind, state }) => kind === 'sub-issue' || state === 'found');
  return blockedBy.filter((id) => lasting.some(({ issue }) => issue === id));
}

export function linksToMake({ blockedBy, links = [] }: Waiting): Link[] {
  const unlinked = blockedBy.filter((id) => !links.some(({ issue }) => issue === id));

  return [
    ...links.filter(({ state }) => state === 'wanted'),
    ...unlinked.map((issue) => ({ issue, kind: 'blocker' as const })),
  ];
}

/** Only Shipper's own blockers. A sub-issue is part of its parent, whether or not that waits. */
export function linksToRemove({ blockedBy, links = [] }: Waiting): Link[] {
  return links.filter(
    ({ issue, kind, state }) =>
      kind === 'blocker' && state === 'made' && !blockedBy.includes(issue),
  );
}

/** The other issues of a cycle that this one is in, each waiting for the next. */
export function cycleOf({ blockedBy, cycle }: Waiting): number[] | undefined {
  return cycle?.[0] !== undefined && blockedBy.includes(cycle[0]) ? cycle : undefined;
}
