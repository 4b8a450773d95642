// Words that reach Shipper outside a thread, read exactly as a comment would be.

import type { Actor } from '../core/actor.js';
import type { IssueRecord } from '../core/record.js';
import { Refusal } from '../core/refusal.js';
import { entriesOf } from '../core/projection.js';
import { render } from '../text/comments/render.js';
import { readReply, type Reading } from '../text/reply/read-reply.js';
import type { Context } from './context.js';
import { peek } from './find.js';
import { sceneFor, type Response } from './obey.js';
import { change, perform, type Changed } from './perform.js';
import { replyContext, takeReading } from './reply.js';

export interface Words {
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
export async function say(
  context: Context,
  id: number,
  { text, by, once }: Words,
): Promise<Changed<Response & { reading: Reading }>> {
  const first = readAsReply(await peek(context, id), text);
  const commands = first.outcome === 'command' ? first.commands : [];

  const [only] = commands;
  if (first.outcome === 'command' && only && commands.length === 1 && !first.also) {
    const { record, result } = await perform(context, id, { command: only, by, once });
    return { record, result: { ...result, reading: first } };
  }

  return change(context, id, async (caughtUp) => {
    const scene = await sceneFor(context, caughtUp, commands);

    return (record, moment) => {
      const reading = readAsReply(record, text);
      if (reading.outcome === 'ignored') return { text: reading.reason, news: false, reading };
      if (once && record.cursor.seen[once]) {
        return { text: 'That was done already.', news: false, reading };
      }

      const results = takeReading(record, { reading, by, scene }, moment);
      const refusals = results.filter((each) => each instanceof Refusal);
      if (refusals[0] && refusals.length === results.length) throw refusals[0];
      if (once) record.cursor.seen[once] = 'done';

      const said = results.map((each) => (each instanceof Refusal ? each.message : each.text));
      const news = results.some((each) => each instanceof Refusal || each.news);
      return { text: said.join('\n\n'), news, reading };
    };
  });
}
