// `shipper checkout`: gives a person the issue's branch and kept work, in a worktree of its own.

import { existsSync } from 'node:fs';
import { branchesInTheWay, freeBranchName } from '../../core/pulls/branch-name.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { checkOut, refuseCheckout, refuseHeld } from '../../core/runs/checkout.js';
import { isAncestor } from '../../git/ancestry.js';
import { fetchCommits } from '../../git/fetch-commits.js';
import type { CheckedOut } from '../../text/checkout.js';
import { findRecord } from '../record/find.js';
import type { Clone } from '../wiring/open-clone.js';
import { change, type Changed } from './change.js';
import { fetchWork } from './fetch-work.js';
import * as worktrees from '../../worker/checkout/worktree.js';

type Site = Clone & { env: NodeJS.ProcessEnv };
type Result = CheckedOut & { gitDir: string };

/** The record, unless the checkout is sure to be refused. Then nothing is paused for it. */
export async function recordToCheckOut(site: Site, number: number): Promise<IssueRecord> {
  const record = await findRecord(site, number);

  refuseCheckout(record);
  if (record.branch) await worktrees.refuseBranchInUse(site, record.branch.name);
  return record;
}

export async function checkout(site: Site, number: number, by: string): Promise<Changed<Result>> {
  return change(site, number, (record) => prepare(site, record, by));
}

/** The worktree comes first, so that an issue is never paused for one that cannot be made. */
async function prepare(site: Site, record: IssueRecord, by: string): Promise<Transition<Result>> {
  refuseCheckout(record);
  refuseHeld(record);

  const { base, kept } = await fetchWork(site, record);
  const branch = record.branch?.name ?? (await newBranchName(site, record, base.tip));
  const earlier = record.checkout?.branch === branch ? record.checkout : undefined;
  await worktrees.refuseBranchInUse(site, branch);

  const pushed = (await site.code.tips([branch])).get(branch);
  const tip = pushed ?? record.branch?.revision ?? earlier?.revision ?? base.tip;
  await fetchCommits(site.repository, [tip]);

  const worktree = await worktrees.openWorktree(site, branch, tip);
  await worktrees.trackRemote(site.repository, branch, pushed);

  // What the person has had already is theirs to keep or to drop.
  const hasHadIt = earlier && (!worktree.isNew || tip !== earlier.revision);
  const offered = hasHadIt ? undefined : kept;
  const applied = offered && (await worktrees.applyKeptWork(worktree, offered.revision, tip));

  return (draft, moment) => {
    const start = { revision: tip, kept: applied && offered.revision };
    checkOut(draft, { by, branch, base: record.branch ? undefined : base.name, ...start }, moment);

    const { folder, gitDir, isNew, isCurrent } = worktree;
    const state = applied ?? 'left_out';
    return {
      folder,
      gitDir,
      branch,
      isNew,
      isCurrent,
      kept: offered && { ref: offered.ref, state },
    };
  };
}

/** A name is free again if an earlier checkout made it, and nothing was pushed to it. */
async function newBranchName(site: Site, record: IssueRecord, base: string): Promise<string> {
  if (record.checkout?.base) return record.checkout.branch;

  const { git } = site.repository;
  const names = branchesInTheWay(record);
  const pushed = await site.code.tips(names);
  const own = await git.run(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads/']);

  const taken = new Map(pushed);
  for (const name of own.split('\n').filter((each) => names.includes(each))) {
    const isUnused = await isAncestor(git, pushed.get(name) ?? base, base);
    const isOurs = existsSync(await worktrees.worktreeFolder(site, name));

    if (isUnused && isOurs) taken.delete(name);
    else taken.set(name, '');
  }
  return freeBranchName(record, taken, () => site.clock.newId());
}
