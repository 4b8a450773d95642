// The tools that set a worker going, and wait for it.

import { runUnderWay } from '../../core/status.js';
import { startOrTakeOver } from '../../operations/commands/answer-session.js';
import { change, runCommand } from '../../operations/commands/run-command.js';
import { applyNote } from '../../operations/record/apply-reply.js';
import { issueReply } from '../../text/mcp/issues.js';
import type { Reply } from '../../text/mcp/reply.js';
import { issueOf, type Call } from '../call.js';
import { follow, tell } from '../follow.js';
import type { Input } from '../tools.js';

export async function start(
  call: Call,
  issue: string | number,
  verb: 'groom' | 'advance' | 'ship',
): Promise<Reply> {
  const id = await issueOf(call, issue);
  const by = await call.clone.actor('mcp');

  return follow(call, await startOrTakeOver(call.clone, id, { verb, by }));
}

export async function merge(call: Call, { issue }: Input<'shipper_merge'>): Promise<Reply> {
  const id = await issueOf(call, issue);
  const by = await call.clone.actor('mcp');

  const { record } = await runCommand(call.clone, id, { command: { verb: 'merge' }, by });
  return follow(call, record);
}

/** It waits only for a worker that the note woke, since that one has a response to give. */
export async function note(call: Call, { issue, text }: Input<'shipper_note'>): Promise<Reply> {
  const id = await issueOf(call, issue);
  const by = await call.clone.actor('mcp');

  const { record, result } = await change(call.clone, id, () => (draft, moment) => ({
    before: runUnderWay(draft)?.status,
    said: applyNote(draft, text, by, moment).text,
  }));

  if (!result.before) return issueReply(record, result.said);
  if (result.before !== 'awaiting_answer') return tell(call, record, { lead: result.said });
  return follow(call, record, { lead: 'Your note is stored.' });
}
