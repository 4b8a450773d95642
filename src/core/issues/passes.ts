// After a merge the record can begin again: for the issue once it is reopened, or for a revert.

import { dropEntries } from '../inbox/inbox.js';
import { refuseOversized } from '../inbox/receive.js';
import { howToGoOn } from '../pipeline/advice.js';
import { shipUntil } from '../pipeline/goal.js';
import { MILESTONE } from '../pipeline/stages.js';
import { definitionOf, revert } from '../pipeline/steps.js';
import type { Actor } from '../record/actor.js';
import { type IssueRecord, NOTHING_USED } from '../record/record.js';
import { announce, log, type Moment, post } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { endSessions, runUnderWay } from '../runs/queue.js';
import { lastMerge, mergesOf } from './ending.js';

/** Decisions and notes still stand. The documents become context, and the code is in the base. */
export function beginPass(record: IssueRecord): void {
  const { documents, earlierDocuments = [], base } = record;
  const run = runUnderWay(record);

  if (!run || !definitionOf(run.step).interrupts) {
    endSessions(record);
    delete record.run;
  }
  dropEntries(record, ({ source }) => source !== 'note');

  const blank: Partial<IssueRecord> = {
    stage: 'new',
    closedFrom: undefined,
    reverting: undefined,
    goal: undefined,
    base: base && lastMerge(record)?.base,
    unapproved: undefined,
    pause: undefined,
    checkout: undefined,
    interrupted: undefined,
    inbox: record.inbox.filter(({ source }) => source !== 'finding'),
    documents: [],
    earlierDocuments: [...earlierDocuments, ...documents],
    rejection: undefined,
    small: false,
    blockedBy: [],
    duplicates: [],
    branch: undefined,
    commits: [],
    proposal: undefined,
    pullRequest: undefined,
    closedPull: undefined,
    used: { ...NOTHING_USED },
  };
  Object.assign(record, blank);
}

/** The revert goes as far as a ready pull request. It merges only when a person says so. */
export function requestRevert(
  record: IssueRecord,
  by: Actor,
  words: string | undefined,
  moment: Moment,
): void {
  refuseRevert(record);
  refuseOversized(words ?? '', 'reason');
  const isIssueOpen = record.stage !== 'merged';

  beginPass(record);
  log(record, moment, { event: 'revert_requested', by: by.name });
  record.reverting = { by: by.name, words, isIssueOpen };
  record.stage = MILESTONE.beforeCode;
  shipUntil(record, 'ready', by);
}

/** Once no worker is left, a revert that was merged or given up makes way for the issue itself. */
export function concludeRevert(record: IssueRecord, moment: Moment): void {
  const { reverting, stage, run, pullRequest: pull = record.closedPull?.pull } = record;
  const foundNothing = run?.step === revert.name && run.status === 'rejected';
  const isCalledOff = stage === 'closed' || foundNothing;
  if (!reverting || (stage !== 'merged' && !isCalledOff)) return;

  beginPass(record);
  record.endings = mergesOf(record);
  record.closedPull = pull?.number ? { pull } : undefined;

  if (isCalledOff) {
    record.stage = reverting.isIssueOpen ? 'new' : 'merged';
    if (foundNothing) record.run = run;
    return log(record, moment, { event: 'revert_called_off' });
  }

  if (!reverting.isIssueOpen) post(record, moment, { kind: 'reopen-issue' });
  announce(
    record,
    moment,
    'reopened',
    'The change is reverted, so this issue is open again. `/shipper ship` makes a new attempt, ' +
      'and `/shipper close` gives it up.',
    reverting.by,
  );
}

function refuseRevert(record: IssueRecord): void {
  const { id, stage, contribution, reverting, holder } = record;
  const merge = lastMerge(record);
  const refuse = (...sentences: string[]) => new Refusal('wrong_stage', sentences.join(' ').trim());

  if (!merge) {
    const giveUp = stage === 'closed' ? '' : 'To give the work up, use `/shipper close`.';
    throw refuse(`Nothing of S#${id} has been merged, so there is nothing to revert.`, giveUp);
  }
  if (contribution) {
    throw refuse(`Shipper did not open pull request #${id}. Press "Revert" on it to undo it.`);
  }
  if (merge.as === 'reverted') {
    const by = merge.pull ? `, by #${merge.pull}` : '';
    throw refuse(`S#${id} is reverted already${by}.`, howToGoOn(record));
  }
  if (reverting) throw refuse(`S#${id} is being reverted already.`, howToGoOn(record));

  if (holder ?? runUnderWay(record)) {
    throw new Refusal(
      'busy',
      `A step of S#${id} is under way. End it first with \`/shipper stop\`.`,
    );
  }
  if (stage === 'closed') throw refuse(`S#${id} is closed. Reopen it, and ask again.`);
  if (stage !== 'merged' && stage !== 'new') {
    throw refuse(`New work on S#${id} has begun. Drop that first with \`/shipper reset new\`.`);
  }
}
