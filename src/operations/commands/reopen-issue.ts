// Reopening in local mode, which has no tracker to do that in.

import { reopen } from '../../core/issues/follow-issue.js';
import { isFinal } from '../../core/pipeline/stages.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { change } from './change.js';

export async function reopenIssue(context: Context, id: number): Promise<IssueRecord> {
  if (context.settings.mirror) {
    throw new Refusal(
      'unsupported',
      `S#${id} is mirrored, so nothing was changed: reopen #${id} on GitHub, and Shipper follows.`,
    );
  }

  const transition: Transition = (record, moment) => {
    if (record.holder && record.stage === 'merged') {
      throw new Refusal('busy', `A worker still holds S#${id}. Ask again once it has ended.`);
    }
    if (isFinal(record.stage)) reopen(record, moment);
  };

  return (await change(context, id, () => transition)).record;
}
