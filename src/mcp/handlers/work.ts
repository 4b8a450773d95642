// The tools that set a worker going, and wait for it.

import type { Command, StartingCommand } from '../../core/commands/commands.js';
import type { Words } from '../../core/inbox/receive.js';
import { stepUnderWay } from '../../core/runs/queue.js';
import { startOrTakeOver } from '../../operations/commands/answer-session.js';
import { change } from '../../operations/commands/change.js';
import { runCommand } from '../../operations/commands/run-command.js';
import { applyNote } from '../../operations/record/apply-reply.js';
import { issueReply } from '../../text/mcp/issues.js';
import type { Reply } from '../../text/mcp/reply.js';
import { type Call, issueOf, storedReason } from '../call.js';
import { currentReply, follow } from '../follow.js';
import type { Input } from '../tools.js';

export async function start(
  call: Call,
  issue: string | number,
  command: StartingCommand,
): Promise<Reply> {
  const id = await issueOf(call, issue);
  const by = await call.clone.actor('mcp');

  return follow(call, await startOrTakeOver(call.clone, id, { command, by }));
}

export async function runAndFollow(
  call: Call,
  issue: string | number,
  command: Command,
): Promise<Reply> {
  const id = await issueOf(call, issue);
  const by = await call.clone.actor('mcp');

  const { record, result } = await runCommand(call.clone, id, { command, by });
  return follow(call, record, { lead: result.rerunsCi ? result.text : undefined });
}

export function note(call: Call, { issue, text, reason }: Input<'shipper_note'>): Promise<Reply> {
  return passWords(call, issue, { text, reason: reason ? storedReason(call, reason) : undefined });
}

export function ask(call: Call, { issue, text }: Input<'shipper_ask'>): Promise<Reply> {
  return passWords(call, issue, { text, onlyAsks: true });
}

/** It waits only for a worker that the words woke or started, since that one has a response to give. */
async function passWords(call: Call, issue: string | number, words: Omit<Words, 'by'>) {
  const id = await issueOf(call, issue);
  const by = await call.clone.actor('mcp');

  const { record, result } = await change(call.clone, id, () => (draft, moment) => ({
    before: stepUnderWay(draft) && draft.run?.status,
    response: applyNote(draft, { ...words, by }, moment),
  }));

  const { before, response } = result;
  if (!before && response.needsComment) return issueReply(record, response.text);
  if (before && before !== 'awaiting_answer') {
    return currentReply(call, record, { lead: response.text });
  }
  return follow(call, record, { lead: 'Your note is stored.', note: response.note });
}
