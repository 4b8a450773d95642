// What Shipper says of a revert.

import type { Merge } from '../core/issues/ending.js';
import type { IssueRecord } from '../core/record/record.js';
import { safeTitle } from './commit-message.js';
import { shortSha } from './figures.js';
import { code, paragraphs, quoted } from './markdown.js';

export const NOTHING_TO_UNDO =
  'The base branch no longer has the change, so it has been reverted already.';

export function unknownLanding({ head, base }: Merge): string {
  return (
    `Shipper cannot tell which commits brought ${shortSha(head)} into ${code(base)}, as can happen ` +
    'after a merge by hand or a rewritten history. Undo them yourself with `git revert`.'
  );
}

export function revertOfProtected({ pull }: Merge, [first = '', ...more]: string[]): string {
  const paths = `${code(first)}${more.length > 0 ? ` and ${more.length} more` : ''}`;
  const byHand = pull ? `Press "Revert" on #${pull}.` : 'Undo it yourself with `git revert`.';

  return `The merge changed ${paths}, and Shipper never changes a protected path. ${byHand}`;
}

/** `commit` is the one with which the merge ended. */
export function revertReport({ reverting }: IssueRecord, { title }: Merge, commit: string) {
  const { by = '', words = '' } = reverting ?? {};

  return {
    title: safeTitle(`Revert "${title}"`),
    document: paragraphs(
      `This undoes the change that was merged as ${commit}, at the request of ${by}.`,
      quoted(words),
    ),
  };
}

export function revertConflicts(commit: string, paths: string[]): string {
  return `Undoing the change that was merged as ${commit} conflicts in ${paths.map(code).join(', ')}.`;
}
