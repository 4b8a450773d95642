// Reads a session back as a stream of events, in little memory however long it is.

import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../agents/parse-json.js';
import { OUTCOME_FILES } from '../core/runs/outcome.js';
import { type SessionEvent, sessionEventSchema } from '../text/session/events.js';
import { eventInLine } from '../text/session/log-text.js';
import { splitLines } from './process/output.js';

/**
 * `folder` is a worker's outcome, or its downloaded log. A line that is no event is passed over: a
 * killed worker may have written half of one, and a later release may have new kinds.
 */
export async function* readSession(folder: string): AsyncGenerator<SessionEvent> {
  const file = sessionFile(folder);
  const isText = file.endsWith(OUTCOME_FILES.log);

  for await (const line of linesOf(file)) {
    const event = isText ? eventInLine(line) : sessionEventSchema.safeParse(parseJson(line)).data;
    if (event) yield event;
  }
}

/** The events, or else the text that an earlier release wrote. */
export function sessionFile(folder: string): string {
  const events = join(folder, OUTCOME_FILES.events);
  return existsSync(events) ? events : join(folder, OUTCOME_FILES.log);
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const ready: string[] = [];
  const lines = splitLines((line) => ready.push(line));

  for await (const text of createReadStream(path, 'utf8')) {
    lines.write(String(text));
    yield* ready.splice(0);
  }
  lines.end();
  yield* ready;
}
