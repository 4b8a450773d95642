import { mergesOf } from '../issues/ending.js';
import type { IssueRecord } from '../record/record.js';

const ALTERNATIVES = 20;

/** Git cannot have a branch of this name beside branches in a folder of this name. */
const BRANCH_FOLDER = 'shipper';

/** Names for an issue's branch, best first. One that is already taken is never reused. */
export function branchNames({ id, title }: IssueRecord): string[] {
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  const name = [`${BRANCH_FOLDER}/${id}`, ...(words ?? []).slice(0, 6)].join('-').slice(0, 60);

  return Array.from({ length: ALTERNATIVES }, (_, n) => (n === 0 ? name : `${name}-${n + 1}`));
}

/** Every branch that `freeBranchName` has to know of. */
export function branchesInTheWay(record: IssueRecord): string[] {
  return [BRANCH_FOLDER, ...branchNames(record).flatMap((name) => [name, flat(name)])];
}

export function freeBranchName(
  record: IssueRecord,
  taken: Map<string, string>,
  unique: () => string,
) {
  const spell = (name: string) => (taken.has(BRANCH_FOLDER) ? flat(name) : name);
  // The pull request that was merged from it would pass for the new one.
  const wasMerged = (name: string) => mergesOf(record).some(({ branch }) => branch === name);

  const free = branchNames(record)
    .map(spell)
    .find((name) => !taken.has(name) && !wasMerged(name));

  return free ?? spell(`${BRANCH_FOLDER}/${record.id}-${unique()}`);
}

function flat(name: string): string {
  return name.replace('/', '-');
}

export function issueOfBranch(branch: string): number | undefined {
  const [, id] = /^shipper[/-](\d+)(?:-|$)/.exec(branch) ?? [];
  return id === undefined ? undefined : Number(id);
}
