// What is wrong with a commit: failed checks, failed CI, or a conflict. An agent gets each once.

import type { Feedback } from '../inbox/entry.js';
import { awaitingFix, notesFor } from '../inbox/inbox.js';
import type { IssueRecord } from '../record/record.js';
import type { Holder } from '../runs/holder.js';
import { failedChecks, type Verification } from '../verification/verification.js';
import { factsOf, noteFacts } from './facts.js';

export function needsFix(record: IssueRecord): boolean {
  if (awaitingFix(record).length > 0 || faultsToFix(record).length > 0) return true;

  // A stop can leave a note with no step to come. One that waits for a fix's own session is a change too.
  const forFix = notesFor(record).filter(({ needs }) => needs !== 'nothing');
  return factsOf(record).reviewed
    ? forFix.length > 0
    : forFix.some(({ needs }) => needs === 'change');
}

/** Those of the head, unless another commit is named, that no agent has tried yet. */
export function faultsToFix(record: IssueRecord, revision = record.branch?.revision): Feedback[] {
  const { verification, checksTried, ciFailure, conflict, agreedBy } = factsOf(record, revision);
  const faults: Feedback[] = [];

  const failure = !checksTried && verification && failureOfChecks(verification);
  if (failure) faults.push({ id: `checks-${revision ?? ''}`, source: 'ci', body: failure });

  // Whoever agrees to a merge does without the checks that are not required.
  if (ciFailure && !ciFailure.tried && !(ciFailure.optional && agreedBy)) {
    faults.push({ id: `ci-${revision ?? ''}`, source: 'ci', body: ciFailure.report });
  }
  if (conflict && conflict.triedOn !== conflict.base) {
    faults.push({ id: `conflict-${revision ?? ''}`, source: 'conflict', body: conflict.report });
  }
  return faults;
}

export function noteFaultsTried(record: IssueRecord, { revision, base }: Holder): void {
  const { verification, ciFailure, conflict } = factsOf(record, revision);

  const tried = {
    checksTried: verification && failureOfChecks(verification) ? true : undefined,
    ciFailure: ciFailure && { ...ciFailure, tried: true },
    conflict: conflict && { ...conflict, triedOn: base.revision },
  };
  noteFacts(record, tried, revision);
}

/** A person who asks for a fix wants another try at whatever still stands. */
export function forgetTries(record: IssueRecord): void {
  const { ciFailure, conflict } = factsOf(record);

  noteFacts(record, {
    checksTried: undefined,
    ciFailure: ciFailure && { ...ciFailure, tried: undefined },
    conflict: conflict && { ...conflict, triedOn: undefined },
  });
}

/** Undefined unless one of Shipper's own checks holds every merge. */
export function failureOfChecks(verification: Verification): string | undefined {
  const sentences = failedChecks(verification).map(({ command, result }) => {
    const name = `\`${command.replace(/[`\n]/g, ' ')}\``;
    return `The check ${name} ${result === 'failed' ? 'fails' : 'could not run'} on this commit.`;
  });

  return sentences.join(' ') || undefined;
}
