// Words that reach Shipper outside a thread, read exactly as a comment would be.

import { entriesOf } from '../../core/projection/projection.js';
import type { Actor } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { render } from '../../text/comments/render.js';
import { type Reading, readReply } from '../../text/reply/read-reply.js';
import type { Context } from '../context.js';
import { type CommandResult, gatherFacts } from '../record/apply-command.js';
import { applyReading, replyContext } from '../record/apply-reply.js';
import { findRecord } from '../record/find.js';
import { change, type Changed } from './change.js';
import { runCommand } from './run-command.js';

export interface Reply {
  text: string;
  by: Actor;
  /** As in `Request`. */
  once?: string;
}

/** How the words read as a comment by the person who was asked. */
export function readAsReply(record: IssueRecord, text: string): Reading {
  const posted = entriesOf(record)
    .filter(
      (entry) => entry.kind === 'questions' || entry.kind === 'status' || entry.kind === 'document',
    )
    .flatMap((entry) => render(record, entry).map(({ body }) => body));

  return readReply(text, {
    ...replyContext(record, '', { rounds: record.rounds, posted }),
    asked: true,
  });
}

/** Refused if none of what the words ask for can be done. Words that are `ignored` do nothing. */
export async function submitReply(
  context: Context,
  id: number,
  { text, by, once }: Reply,
): Promise<Changed<CommandResult & { reading: Reading }>> {
  const first = readAsReply(await findRecord(context, id), text);
  const commands = first.outcome === 'command' ? first.commands : [];

  const [only] = commands;
  if (first.outcome === 'command' && only && commands.length === 1 && !first.also) {
    const { record, result } = await runCommand(context, id, { command: only, by, once });
    return { record, result: { ...result, reading: first } };
  }

  return change(context, id, async (caughtUp) => {
    const facts = await gatherFacts(context, caughtUp, commands);

    return (record, moment) => {
      const reading = readAsReply(record, text);
      if (reading.outcome === 'ignored') {
        return { text: reading.reason, needsComment: false, reading };
      }
      if (once && record.cursor.requests.includes(once)) {
        return { text: 'That was done already.', needsComment: false, reading };
      }

      const results = applyReading(record, { reading, by, facts }, moment);
      const refusals = results.filter((each) => each instanceof Refusal);
      if (refusals[0] && refusals.length === results.length) throw refusals[0];
      if (once) record.cursor.requests.push(once);

      const said = results.map((each) => (each instanceof Refusal ? each.message : each.text));
      const needsComment = results.some((each) => each instanceof Refusal || each.needsComment);
      return { text: said.join('\n\n'), needsComment, reading };
    };
  });
}
