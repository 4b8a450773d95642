// `shipper checkout`: a person takes the work over, and `resume` hands it back.

import { addNote } from '../inbox/receive.js';
import { isShipping } from '../pipeline/goal.js';
import { isFinal, refuseFinal } from '../pipeline/stages.js';
import { moveBranch } from '../pulls/facts.js';
import { requestReview } from '../pulls/requests.js';
import type { Actor } from '../record/actor.js';
import type { Checkout, IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { forgetFailure, stepUnderWay } from './queue.js';
import { pause } from './stop.js';

export function refuseCheckout(record: IssueRecord): void {
  const { id, contribution } = record;
  refuseFinal(record);
  if (!contribution?.fork) return;

  throw new Refusal(
    'unsupported',
    `Pull request #${id} comes from a fork, and Shipper does not open a stranger's code with ` +
      'your permissions. Nothing was done. `/shipper ask <words>` has an agent read it for you.',
  );
}

export function refuseHeld({ id, holder }: IssueRecord): void {
  if (!holder) return;

  const fix = holder.cleanupFailure
    ? 'Use `/shipper unlock`, and then `/shipper checkout` again.'
    : 'Use `/shipper checkout` again, which waits for it.';
  throw new Refusal('busy', `A worker holds S#${id}, so it was not checked out. ${fix}`);
}

/** A second checkout keeps the first one's starting point, so that no commit goes unnoticed. */
export function checkOut(record: IssueRecord, checkout: Checkout, moment: Moment): void {
  refuseCheckout(record);
  refuseHeld(record);
  pause(record, checkout.by, moment);

  if (record.checkout?.branch === checkout.branch) return;
  record.checkout = checkout;
  log(record, moment, { event: 'checked_out', by: checkout.by, detail: checkout.branch });
}

export interface HandedBack {
  branch: string;
  /** The branch's new commit, if it has one. */
  tip?: string;
}

/** Follows the end of the pause. `tips` has the branch that was checked out, if it exists. */
export function handBack(
  record: IssueRecord,
  { by, tips }: { by: Actor; tips?: Map<string, string> },
  moment: Moment,
): HandedBack | undefined {
  const { checkout } = record;
  if (!checkout) return undefined;
  delete record.checkout;

  const { branch: name, base, revision } = checkout;
  const tip = tips?.get(name);
  if (!tip || tip === revision || isFinal(record.stage)) return { branch: name };

  // A reset may have given the branch up meanwhile.
  if (base) record.branch ??= { name, base, revision };
  if (record.branch?.name !== name) return undefined;

  takeCommits(record, checkout, { by, tip }, moment);
  return { branch: name, tip };
}

function takeCommits(
  record: IssueRecord,
  checkout: Checkout,
  { by, tip }: { by: Actor; tip: string },
  moment: Moment,
): void {
  moveBranch(record, tip, `the branch has moved to ${tip.slice(0, 7)}`, moment);
  delete record.branch?.interrupted;
  forgetFailure(record);

  // The person has committed that work or left it out. Putting it back would undo their choice.
  for (const session of record.sessions) {
    if (session.snapshot?.revision === checkout.kept) delete session.snapshot;
  }
  if (record.run?.kept?.revision === checkout.kept) delete record.run?.kept;

  const text =
    `(Written by Shipper.) ${checkout.by} took the work over and pushed commits of their own, ` +
    `${checkout.revision.slice(0, 7)}..${tip.slice(0, 7)}. They take the place of any work that ` +
    'was not committed. Read them, and keep what they decide. They may settle open questions.';
  addNote(record, { text, by }, stepUnderWay(record) ? 'reading' : 'nothing', moment);

  // While it ships, the review follows by itself.
  if (record.pullRequest && !isShipping(record) && record.blockedBy.length === 0) {
    requestReview(record, { by }, moment);
  }
}
