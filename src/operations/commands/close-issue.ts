// Closing and reopening in local mode, which has no tracker to do that in.

import { followIssue } from '../../core/issues/follow-issue.js';
import { refuseFinal } from '../../core/pipeline/stages.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { change } from './change.js';

export async function closeOrReopen(
  context: Context,
  id: number,
  verb: 'close' | 'reopen',
): Promise<IssueRecord> {
  if (context.settings.mirror) {
    throw new Refusal(
      'unsupported',
      `S#${id} is mirrored, so nothing was changed: ${verb} #${id} on GitHub, and Shipper follows.`,
    );
  }

  const open = verb === 'reopen';
  const transition: Transition = (record, moment) => {
    if (record.stage === 'merged') refuseFinal(record);
    followIssue(record, { ...record, open, updatedAt: moment.now }, moment);
  };

  return (await change(context, id, () => transition, !open)).record;
}
