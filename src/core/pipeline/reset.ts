import { dropEntries, dropQuestions } from '../inbox/inbox.js';
import { forgetReview, noteFacts } from '../pulls/facts.js';
import { openQuestions } from '../questions/rounds.js';
import type { Branch, IssueRecord } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { canContinueFrom } from '../runs/claim.js';
import { endSessions, runUnderWay } from '../runs/queue.js';
import { isShipping } from './goal.js';
import type { Stage } from './names.js';
import { isBefore, MILESTONE, refuseFinal } from './stages.js';
import { statusOf } from './status.js';
import { definitionOf } from './steps.js';

type Tips = Map<string, string>;

/** Moves back to a stage, and returns what that does, a line for each effect. */
export function reset(
  record: IssueRecord,
  target: Stage,
  by: string,
  moment: Moment,
  tips?: Tips,
): string[] {
  refuseReset(record, target);

  const effects = [...clearRun(record, target), ...goBack(record, target, moment, tips)];
  log(record, moment, { event: 'reset', by, detail: target });
  return effects;
}

function refuseReset(record: IssueRecord, target: Stage): void {
  const { id, stage, holder } = record;
  refuseFinal(record);

  if (holder) {
    throw new Refusal('busy', `A worker holds S#${id}. End it first with \`/shipper stop\`.`);
  }
  if (record.contribution && isBefore(target, MILESTONE.pullRequestOpen)) {
    throw new Refusal(
      'wrong_stage',
      `Shipper did not open pull request #${id}, and never closes or replaces it. The earliest ` +
        `stage that it can go back to is \`/shipper reset ${MILESTONE.pullRequestOpen}\`.`,
    );
  }
  if (record.reverting && isBefore(target, MILESTONE.beforeCode)) {
    throw new Refusal(
      'wrong_stage',
      `S#${id} is being reverted. \`/shipper reset ${MILESTONE.beforeCode}\` starts the revert ` +
        'over, and `/shipper close` calls it off.',
    );
  }
  if (isBefore(stage, target)) {
    throw new Refusal(
      'wrong_stage',
      `A reset only goes back, and S#${id} is at ${stage}, before ${target}. ` +
        '`/shipper advance` goes forward.',
    );
  }
}

function clearRun(record: IssueRecord, target: Stage): string[] {
  const effects: string[] = [];
  const failed = statusOf(record) === 'failed';
  const underWay = runUnderWay(record);

  if (failed) effects.push('Clears the failure.');
  if (underWay) effects.push(`Cancels the ${underWay.step} step.`);
  if (isShipping(record)) effects.push('Ends `ship`.');

  // A failed step that is tried again keeps the answers that it was given.
  if (!failed || target !== record.stage) {
    if (openQuestions(record).length > 0) effects.push('Withdraws the open questions.');
    endSessions(record);
  }

  dropQuestions(record);
  noteFacts(record, { agreedBy: undefined, told: undefined });
  Object.assign(record, { run: undefined, interrupted: undefined, goal: undefined });
  delete record.rejection;

  return effects;
}

function goBack(record: IssueRecord, target: Stage, moment: Moment, tips?: Tips): string[] {
  const effects: string[] = [];
  const { stage, branch, pullRequest } = record;

  if (target !== stage) effects.push(`Moves from ${stage} back to ${target}.`);

  if (target !== stage) delete record.unapproved;
  if (record.blockedBy.length > 0) effects.push('Stops waiting for other issues.');
  record.stage = target;
  record.blockedBy = [];

  const later = record.documents.filter(
    ({ step }) => target !== stage && isBefore(target, definitionOf(step).leadsTo),
  );
  const dropped = later.map(({ step }) => step).join(', ');
  if (dropped) effects.push(`Drops the results of ${dropped}.`);
  record.documents = record.documents.filter((document) => !later.includes(document));

  if (isBefore(target, MILESTONE.specified)) {
    Object.assign(record, { small: false, duplicates: [], split: undefined });
  }
  if (target !== stage && isBefore(target, MILESTONE.reviewed)) forgetReview(record);

  if (branch && target !== stage && isBefore(target, MILESTONE.coded)) {
    effects.push(`Leaves the branch \`${branch.name}\` as it is, and starts a new one.`);
    if (pullRequest?.number) {
      effects.push(`Closes pull request #${pullRequest.number}.`);
      post(record, moment, { kind: 'close-pull', pull: pullRequest.number });
      record.closedPull = { pull: pullRequest };
    }
    Object.assign(record, { branch: undefined, pullRequest: undefined, commits: [] });
    dropFeedback(record);
  } else if (pullRequest && record.contribution) {
    // Its author may have dealt with it, and only a reset lets a person say so.
    if (dropFeedback(record) > 0) effects.push('Drops the findings and requests.');
  } else if (branch) {
    effects.push(continuation(record, branch, tips ? tips.get(branch.name) : branch.revision));
  }
  return effects;
}

/** Notes stay, since they are about the issue and not about this code. */
function dropFeedback(record: IssueRecord): number {
  const dropped = dropEntries(record, ({ source }) => source !== 'note');

  // They are not for a later review to follow up, and it may find the same again.
  record.inbox = record.inbox.filter(({ source }) => source !== 'finding');
  record.used.reviewRounds = 0;
  return dropped;
}

/** The next claim looks again and decides, so a branch that is put back in time still counts. */
function continuation(record: IssueRecord, branch: Branch, tip: string | undefined): string {
  const name = `\`${branch.name}\``;
  if (tip && canContinueFrom(record, tip)) {
    return `Keeps ${name} at ${tip.slice(0, 7)} to continue from.`;
  }

  const next = isBefore(record.stage, MILESTONE.coded)
    ? `the next run starts again from \`${branch.base}\``
    : 'the next step fails';
  return (
    `Cannot continue from ${name}, which ${tip ? 'has moved' : 'is missing'}: unless it is put ` +
    `back at ${branch.revision.slice(0, 7)}, ${next}.`
  );
}
