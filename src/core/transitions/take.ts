// Taking the lock, and with it the assignment: which commit to work from, and on which branch.

import { freeBranchName } from '../branch-name.js';
import { refuseCommits } from '../contribution.js';
import type { Holder, Place } from '../holder.js';
import type { FailureCause } from '../outcome.js';
import { isAgentStep, definitionOf } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import { Refusal } from '../refusal.js';
import type { Run } from '../run.js';
import { isBefore, MILESTONE } from '../stages.js';
import { announce, log, type Moment } from '../transition.js';
import { moveBranch } from './observe.js';
import { setStatus } from './queue.js';

export interface Claim {
  place: Place;
  base: Holder['base'];
  /** The issue's branch and the names that it could take, as far as they exist. */
  tips: Map<string, string>;
  /** The longest that all the attempts and checks can take. */
  allowanceMs?: number;
}

export function take(record: IssueRecord, run: Run, claim: Claim, moment: Moment): Holder {
  const { place, base, tips, allowanceMs } = claim;
  const { now, newId } = moment;
  const writes = definitionOf(run.step).agent === 'writes';
  const fork = record.contribution?.fork;

  // The settings may have changed since the request, or be others on this runner.
  if (writes) refuseCommits(record, moment.rules);
  if (!fork) followBranch(record, run, tips, moment);

  followBase(record, base.name, moment);

  record.holder = {
    nonce: newId(),
    place,
    since: now,
    version: record.version,
    base,
    revision: fork?.commit ?? record.branch?.revision ?? base.revision,
    branch: writes ? (record.branch?.name ?? freeBranchName(record, tips, newId)) : undefined,
    dueAt: allowanceMs ? new Date(Date.parse(now) + allowanceMs).toISOString() : undefined,
  };

  if (isAgentStep(run.step)) record.lastWorker = { nonce: record.holder.nonce, place };

  setStatus(run, 'running', moment);
  run.started = true;
  run.runner = place.runner;
  log(record, moment, { event: 'claimed', detail: run.step });
  return record.holder;
}

export function fail(
  record: IssueRecord,
  run: Run,
  { cause, message }: { cause: FailureCause; message: string },
  moment: Moment,
): void {
  setStatus(run, 'failed', moment);
  Object.assign(run, { cause, message });
  log(record, moment, { event: 'failed', detail: `${run.step}: ${cause}` });
}

/** Commits that people pushed are built on, except on top of what a timeout left. */
export function canContinueFrom({ branch, pullRequest }: IssueRecord, tip: string): boolean {
  return tip === branch?.revision || pullRequest !== undefined || !branch?.interrupted;
}

function followBase(record: IssueRecord, name: string, moment: Moment): void {
  const { branch } = record;
  if (!branch || branch.base === name) return;

  const text = `The base branch \`${branch.base}\` is gone, so the work continues on top of \`${name}\`.`;
  announce(record, moment, 'base_renamed', text);
  branch.base = name;
}

function followBranch(record: IssueRecord, run: Run, tips: Claim['tips'], moment: Moment): void {
  const { branch } = record;
  const tip = branch && tips.get(branch.name);
  if (!branch || tip === branch.revision) return;

  if (tip && canContinueFrom(record, tip)) return moveBranch(record, tip);

  if (record.contribution) {
    throw new Refusal(
      'wrong_stage',
      `The branch \`${branch.name}\` is gone. Restore it on the pull request, and ask again.`,
    );
  }
  if (!isBefore(record.stage, MILESTONE.coded)) {
    throw new Refusal(
      'wrong_stage',
      `The branch \`${branch.name}\` is gone. Push ${branch.revision} to it again, or implement ` +
        `the issue again after \`/shipper reset ${MILESTONE.beforeCode}\`.`,
    );
  }

  Object.assign(record, { branch: undefined, pullRequest: undefined });
  delete record.session?.saved;
  delete record.session?.snapshot;

  run.continuationVoid =
    `The branch \`${branch.name}\` ${tip ? 'has moved' : 'is missing'} since it was recorded at ` +
    `${branch.revision.slice(0, 7)}, so the work cannot continue from it. It starts again from ` +
    `\`${branch.base}\`${tip ? ' on a new branch, and that one is left as it is' : ''}.`;
  announce(record, moment, 'continuation_void', run.continuationVoid);
}
