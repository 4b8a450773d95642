// What a `command` agent may print besides its report: what it has used, and why its model failed.

import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { failureCauseSchema, type Usage, usageSchema } from '../core/runs/outcome.js';
import { ALL_OTHERS } from '../core/runs/report.js';
import type { Runtime, TurnEnd } from './agent.js';
import { parseJson } from './parse-json.js';
import { failure } from './turn-end.js';

const usageLineSchema = z.strictObject({ usage: usageSchema });

const modelFailureSchema = z.object({
  outcome: z.literal('fail'),
  cause: failureCauseSchema.extract([
    'authentication',
    'out_of_credit',
    'usage_limit',
    'model_unavailable',
  ]),
  message: z.string().catch(''),
  resetsAt: z.unknown().optional(),
});

const timeSchema = z.iso.datetime({ offset: true });

/** Undefined unless the line holds the turn's usage so far, and nothing else. */
export function usageIn(line: string): Usage | undefined {
  return line.includes('"usage"')
    ? usageLineSchema.safeParse(parseJson(line)).data?.usage
    : undefined;
}

export function modelFailureIn(report: unknown, runtime: Runtime): TurnEnd | undefined {
  const given = modelFailureSchema.safeParse(report).data;
  if (!given) return undefined;

  const end = failure(given.cause, given.message || 'The agent got no answer from its model.');
  if (given.resetsAt === undefined || given.resetsAt === null) return end;

  const time = timeSchema.safeParse(given.resetsAt).data;
  if (time) return { ...end, resetsAt: new Date(time).toISOString() };

  runtime.log('`resetsAt` is ignored, because it is not a time such as "2030-01-31T17:00:00Z".');
  return end;
}

const repliesSchema = z.looseObject({
  message: z.string().default(''),
  replies: z.array(z.looseObject({ body: z.string() })).default([]),
});

/** "No change to its behaviour" is not among these. */
const DECLINES = /^no change\s*($|[,.:;!—–-]|because|(is |was )?(needed|necessary|required))/i;

/** Its `message` is the reply to all that it does not name, and one that declines resolves nothing. */
export function withDefaultReplies(report: unknown): unknown {
  const given = repliesSchema.safeParse(report).data;
  if (!given) return report;

  const others =
    given.replies.length < LIMITS.listItems ? [{ id: ALL_OTHERS, body: given.message }] : [];
  const replies = [...given.replies, ...others].map((reply) =>
    DECLINES.test(reply.body.trim()) ? { resolved: false, ...reply } : reply,
  );
  return { ...given, replies };
}
