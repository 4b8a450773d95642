// The stages of an issue, which follow from the order of the steps.

import type { IssueRecord } from '../record/record.js';
import { Refusal } from '../refusal.js';
import type { Stage, Step } from './names.js';
import { definitionOf, groom, implement, ORDERED_STEPS, prOpen, prReview } from './steps.js';

export const STAGES: Stage[] = [
  'new',
  ...ORDERED_STEPS.map(({ leadsTo }) => leadsTo),
  'ready',
  'merged',
  'closed',
];

/** The stages that shared rules depend on. They move when a step is put next to them. */
export const MILESTONE = {
  specified: groom.leadsTo,
  beforeCode: startOf(implement.name),
  coded: implement.leadsTo,
  beforePullRequest: startOf(prOpen.name),
  pullRequestOpen: prOpen.leadsTo,
  reviewed: prReview.leadsTo,
  beforeReady: stageBefore('ready'),
};

/** The steps that `approve` may name. From the pull request on, `merge` is the gate. */
export const APPROVABLE_STEPS = ORDERED_STEPS.filter(({ leadsTo }) =>
  isBefore(leadsTo, MILESTONE.pullRequestOpen),
).map(({ name }) => name);

export function findStage(name: string): Stage | undefined {
  return STAGES.find((stage) => stage === name);
}

export function isBefore(stage: Stage, other: Stage): boolean {
  return STAGES.indexOf(stage) < STAGES.indexOf(other);
}

export function isFinal(stage: Stage): boolean {
  return stage === 'merged' || stage === 'closed';
}

/** The stage that a step starts from, unless steps before it are skipped. */
export function startOf(step: Step): Stage {
  const { from, leadsTo } = definitionOf(step);
  return from ?? stageBefore(leadsTo);
}

/** Where a step's `reject` sends the issue, so that the step before it runs again. */
export function rejectsTo(step: Step): Stage {
  return definitionOf(step).from ?? stageBefore(startOf(step));
}

/** Up to the specification, a `reject` is about the issue itself, so only a person can act on it. */
export function turnsIssueDown(step: Step): boolean {
  return isBefore(startOf(step), MILESTONE.specified);
}

function stageBefore(stage: Stage): Stage {
  return STAGES[STAGES.indexOf(stage) - 1] ?? 'new';
}

// A worker may end after its issue was closed, so these also move the stage that a reopening finds.

export function advanceStage(record: IssueRecord, to: Stage): void {
  move(record, to, (stage) => isBefore(stage, to));
}

export function rewindStage(record: IssueRecord, to: Stage): void {
  move(record, to, (stage) => isBefore(to, stage) && !isFinal(stage));
}

function move(record: IssueRecord, to: Stage, moves: (from: Stage) => boolean): void {
  if (moves(record.stage)) record.stage = to;
  if (record.closedFrom && moves(record.closedFrom)) record.closedFrom = to;
}

/** From here on, only a fix changes the code. */
export function hasCode({ stage, closedFrom = stage, unapproved }: IssueRecord): boolean {
  return !isBefore(closedFrom, MILESTONE.coded) && unapproved !== implement.name;
}

export function refuseFinal({ id, stage, github, contribution }: IssueRecord): void {
  if (!isFinal(stage)) return;

  if (contribution) {
    const fix = stage === 'closed' ? 'Reopen it and ask again.' : 'Open an issue for more.';
    throw new Refusal('closed', `Pull request #${id} is ${stage}, so nothing was done. ${fix}`);
  }

  const reopen = github ? 'Reopen it to go on.' : `\`shipper reopen ${id}\` opens it again.`;
  const afterMerge =
    ' `/shipper ask <words>` answers a question, and `/shipper revert` undoes the merge.';
  throw new Refusal(
    'closed',
    `S#${id} is ${stage}. ${reopen}${stage === 'merged' ? afterMerge : ''}`,
  );
}
