// A row of `core/commands/commands.ts` as an MCP tool.

import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import type { Argument, CommandRow } from '../core/commands/command-row.js';
import { argumentsOf, rowOf, type Verb } from '../core/commands/commands.js';
import { isFinal, STAGES } from '../core/pipeline/stages.js';
import { sentence } from '../text/help.js';

export const issue = z
  .union([z.int().min(1), z.string()], 'expected a number, or a reference such as "S#42"')
  .describe('42, "S#42", "#42" or its URL.');

export const wait = z.boolean().optional().describe('false: return at once.');

const SCHEMAS: Record<Argument['kind'], z.ZodType> = {
  flag: z.boolean(),
  stage: z.enum(STAGES.filter((stage) => !isFinal(stage))),
  branch: z.string().trim(),
  token: z.string().trim(),
  decision: z.string().trim(),
  words: z.string(),
};

export function inputOf(verb: Verb) {
  const shape = argumentsOf(verb).map(({ key, input = key, kind, required, help }) => {
    const schema = required ? SCHEMAS[kind] : SCHEMAS[kind].optional();
    return [input, schema.describe(sentence(help))] as const;
  });

  const { waits, group } = rowOf(verb);
  return z.strictObject({
    issue,
    ...Object.fromEntries(shape),
    ...(waits && group === 'work' && { wait }),
  });
}

export function hintsFor(
  row: Pick<CommandRow, 'effect' | 'destructive' | 'idempotent'>,
): ToolAnnotations {
  const { effect, destructive = false, idempotent = false } = row;
  if (effect === 'reads') return { readOnlyHint: true };

  return { readOnlyHint: false, destructiveHint: destructive, idempotentHint: idempotent };
}
