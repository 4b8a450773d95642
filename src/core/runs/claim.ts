// Taking the lock, and with it the assignment: which commit to work from, and on which branch.

import { LIMITS } from '../limits.js';
import { outsiderOfRun } from '../orders/order.js';
import { noteStepBegun } from '../pipeline/goal.js';
import { refuseStep } from '../pipeline/permissions.js';
import { isBefore, MILESTONE } from '../pipeline/stages.js';
import { needsWorker, writesCode } from '../pipeline/steps.js';
import { freeBranchName } from '../pulls/branch-name.js';
import { moveBranch } from '../pulls/facts.js';
import { sessionOf } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import { announce, log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import type { Holder, Place } from './holder.js';
import { setState } from './queue.js';
import type { Run } from './run.js';

export interface Claim {
  place: Place;
  base: Holder['base'];
  /** The issue's branch and the names that it could take, as far as they exist. */
  tips: Map<string, string>;
  /** The longest that all the attempts and checks can take. */
  allowanceMs?: number;
}

export function takeLock(record: IssueRecord, run: Run, claim: Claim, moment: Moment): Holder {
  const { place, base, tips, allowanceMs } = claim;
  const { now, newId } = moment;
  const writes = writesCode(run.step);
  const fork = record.contribution?.fork;
  const isMerged = record.stage === 'merged';

  refuseStep(record, run.step, moment.rules);
  if (!fork && !isMerged) followBranch(record, run, tips, moment);

  followBase(record, base.name, moment);

  record.holder = {
    nonce: newId('nonce'),
    place,
    since: now,
    version: record.version,
    base,
    revision: (isMerged ? undefined : (fork?.commit ?? record.branch?.revision)) ?? base.revision,
    branch: writes ? (record.branch?.name ?? freeBranchName(record, tips, newId)) : undefined,
    dueAt: allowanceMs ? new Date(Date.parse(now) + allowanceMs).toISOString() : undefined,
  };

  if (needsWorker(run.step)) {
    const { nonce } = record.holder;
    const worker = {
      nonce,
      place,
      step: run.step,
      startedAt: now,
      outsider: outsiderOfRun(record),
    };
    record.workers = [...record.workers, worker].slice(-LIMITS.historyEntries);
  }

  run.started = true;
  run.runner = place.runner;
  setState(record, { status: 'running' }, moment);
  noteStepBegun(record, run.step);
  log(record, moment, { event: 'claimed', detail: run.step });
  return record.holder;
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

  if (tip && canContinueFrom(record, tip)) {
    return moveBranch(record, tip, `the branch has moved to ${tip.slice(0, 7)}`, moment);
  }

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

  Object.assign(record, { branch: undefined, pullRequest: undefined, commits: [] });
  delete sessionOf(record)?.saved;
  delete sessionOf(record)?.snapshot;

  run.continuationVoid =
    `The branch \`${branch.name}\` ${tip ? 'has moved' : 'is missing'} since it was recorded at ` +
    `${branch.revision.slice(0, 7)}, so the work cannot continue from it. It starts again from ` +
    `\`${branch.base}\`${tip ? ' on a new branch, and that one is left as it is' : ''}.`;
  announce(record, moment, 'continuation_void', run.continuationVoid);
}
