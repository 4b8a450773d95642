// What happens in one worker's session, as events. Every log and report is rendered from these.

import * as z from 'zod';
import { usageSchema } from '../../core/runs/outcome.js';

const text = z.string();
const seconds = z.number();

/** Ties a result to its call, since an agent may make several calls at once. */
const id = z.string().optional();

function event<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  // The logs of releases before 0.3.0 have no times.
  return z.object({ type: z.literal(type), at: z.iso.datetime().optional(), ...fields });
}

export const sessionEventSchema = z.discriminatedUnion('type', [
  /** A line of Shipper's own. */
  event('note', { text }),
  /** What follows belongs to a turn, an install, a hook or a check. */
  event('section', { title: text }),
  /** A piece of what a program printed. */
  event('output', { text }),
  /** A program has ended. Without a `code`, a signal ended it. */
  event('exit', {
    end: z.enum(['exited', 'timeout', 'stopped']),
    code: z.number().optional(),
    seconds,
  }),

  /** What the agent was sent. A turn has a second one if its conversation had to start anew. */
  event('prompt', { text }),
  event('words', { text }),
  /** `subject` is what it works on: the command line, a path, or else its whole input. */
  event('call', { id, tool: text, subject: text, isCommand: z.boolean().optional() }),
  /** A part of a file that a call replaces. Not every agent tells the texts. */
  event('edit', { id, path: text, before: text.optional(), after: text.optional() }),
  event('result', { id, text, failed: z.boolean().optional() }),
  event('turn_end', {
    end: z.enum(['finished', 'timeout', 'stopped', 'failed']),
    seconds,
    usage: usageSchema,
  }),

  /** The log reached its limit. `bytes` comes once the worker has ended. */
  event('cut', { bytes: z.number().optional() }),
]);

export type SessionEvent = z.infer<typeof sessionEventSchema>;
