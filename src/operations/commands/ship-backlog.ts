import type { Command } from '../../core/commands/commands.js';
import { inBacklogOrder } from '../../core/issues/backlog.js';
import { lastMerge } from '../../core/issues/ending.js';
import { outsiderOf } from '../../core/orders/order.js';
import { isFinal } from '../../core/pipeline/stages.js';
import { statusOf } from '../../core/pipeline/status.js';
import type { Actor } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { listIssues } from './backlog.js';
import { runCommand } from './run-command.js';

/** Ships every issue that can go on, in backlog order. Those past a cap wait their turn. */
export async function shipBacklog(
  context: Context,
  by: Actor,
  options: Omit<Command<'ship'>, 'verb'> = {},
): Promise<IssueRecord[]> {
  const canGoOn = (record: IssueRecord) =>
    statusOf(record) === 'idle' &&
    !isFinal(record.stage) &&
    (record.stage !== 'ready' ||
      (!!context.settings.autoMerge && record.goal?.until !== 'merged')) &&
    !record.contribution &&
    outsiderOf(record) === undefined &&
    !isUndone(record) &&
    !record.pause;
  const command = { verb: 'ship' as const, ...options };
  const shipped: IssueRecord[] = [];

  for (const { id } of inBacklogOrder((await listIssues(context)).filter(canGoOn))) {
    try {
      shipped.push((await runCommand(context, id, { command, by, auto: true })).record);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.warn(`S#${id}: ${error.message}`);
    }
  }
  return shipped;
}

/** A person has taken its change back, so only a command on the issue itself begins it again. */
function isUndone(record: IssueRecord): boolean {
  return !!record.reverting || (record.stage === 'new' && lastMerge(record)?.as === 'reverted');
}
