import type { IssueRecord } from './record.js';

const ALTERNATIVES = 20;

/** Names for an issue's branch, best first. One that is already taken is never reused. */
export function branchNames({ id, title }: IssueRecord): string[] {
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  const name = ['shipper/' + String(id), ...(words ?? []).slice(0, 6)].join('-').slice(0, 60);

  return Array.from({ length: ALTERNATIVES }, (_, n) => (n === 0 ? name : `${name}-${n + 1}`));
}

export function issueOfBranch(branch: string): number | undefined {
  const [, id] = /^shipper\/(\d+)(?:-|$)/.exec(branch) ?? [];
  return id === undefined ? undefined : Number(id);
}
