// The tools that hold work back, end it or undo it.

import type { Command } from '../../core/commands/commands.js';
import { cited } from '../../core/questions/batch.js';
import { splitDecisionId } from '../../core/record/reference.js';
import { Refusal } from '../../core/refusal.js';
import { runCommand } from '../../operations/commands/run-command.js';
import { previewReply, stoppedReply } from '../../text/mcp/force-stop.js';
import { issueReply } from '../../text/mcp/issues.js';
import type { Reply } from '../../text/mcp/reply.js';
import { issues } from '../../text/status.js';
import { type Call, issueOf } from '../call.js';
import { currentReply, follow } from '../follow.js';
import type { Input } from '../tools.js';

export async function respond(call: Call, issue: string | number, given: Command): Promise<Reply> {
  const { record, result } = await runOn(call, issue, given);
  const reply = issueReply(record, result.text);

  return { ...reply, data: { ...reply.data, effects: result.effects } };
}

/** Catching up looks at the blockers, as it does before any command. */
export async function unblock(call: Call, issue: string | number): Promise<Reply> {
  const { record } = await runOn(call, issue, { verb: 'sync' });
  const { blockedBy } = record;

  const blockers =
    blockedBy.length > 0 ? `Still open: ${issues(blockedBy)}.` : 'Nothing blocks it.';
  return issueReply(record, blockers);
}

export async function stop(call: Call, issue: string | number, given: Command): Promise<Reply> {
  const { record, result } = await runOn(call, issue, given);

  if (record.holder) return follow(call, record);
  return record.run?.status === 'stopped'
    ? currentReply(call, record)
    : issueReply(record, result.text);
}

export async function forceStop(
  call: Call,
  issue: string | number,
  given: Command,
): Promise<Reply> {
  const { record, result } = await runOn(call, issue, given);

  return result.preview
    ? previewReply(record, result.preview, result.text)
    : stoppedReply(record, call.clone.settings.remote);
}

export function retract(call: Call, { decision }: Input<'shipper_retract'>): Promise<Reply> {
  const parts = splitDecisionId(decision);
  if (parts) return respond(call, parts.issue, { verb: 'retract', decision: parts.label });

  throw new Refusal(
    'unknown_decision',
    `${cited(decision)} is not a decision's id, such as S#42/3. \`/shipper decisions\` lists them.`,
  );
}

async function runOn(call: Call, issue: string | number, given: Command) {
  const id = await issueOf(call, issue);
  return runCommand(call.clone, id, { command: given, by: await call.clone.actor('mcp') });
}
