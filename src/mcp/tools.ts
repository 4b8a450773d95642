// The list of tools. It loads no operation, so listing them is as quick as an empty server.

import type { Tool, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { rowOf, toolOf, verbsOn } from '../core/commands/commands.js';
import { sentence } from '../text/help.js';
import { DESCRIPTIONS } from '../text/mcp/descriptions.js';
import { hintsFor, inputOf, issue, wait } from './command-tools.js';

/** Many clients give up on a call after 60 seconds. */
export const LONGEST_CALL_SECONDS = 50;

const run = {
  run_id: z.string().trim().optional().describe('The id from a "Run:" line.'),
  session_id: z.string().trim().optional().describe('Instead of run_id: a "Session:" id.'),
};

/** Models also send the id as a number, one choice without its list, and null for what they leave out. */
const entry = z.preprocess(
  withoutNulls,
  z.strictObject({
    id: z
      .preprocess((id) => (typeof id === 'number' ? String(id) : id), z.string())
      .describe('The id of the question in the current batch, such as "0".'),
    choose: z
      .preprocess((choose) => [choose].flat(), z.array(z.union([z.int(), z.string()])))
      .optional()
      .describe('Options, by number from 1 or by label.'),
    text: z.string().optional().describe('An answer in words, complete on its own.'),
    skip: z.boolean().optional().describe('Leave this one to the worker.'),
  }),
);

const reason = z
  .string()
  .trim()
  .max(2000)
  .optional()
  .describe(
    'Required if you decided for the user: why, in one sentence. It is ' +
      'returned for you to pass on, and neither a worker nor GitHub sees it.',
  );

/** More would not fit in a result that a model can read. */
const MOST_RUNS = 100;

const READS = hintsFor({ effect: 'reads' });
const ADDS = hintsFor({ effect: 'changes' });
const SETS = hintsFor({ effect: 'changes', idempotent: true });

function tool<Shape extends z.ZodRawShape>(hints: ToolAnnotations, shape: Shape) {
  return { hints, input: z.strictObject(shape) };
}

/** The tools that have no row in the table of commands, or other arguments than their row. */
export const OWN_TOOLS = {
  shipper_answer_question: tool(
    { openWorldHint: true },
    {
      session_id: z.string().trim().describe('The "Session:" id of an awaiting_answer result.'),
      answers: z
        .record(z.string(), z.string())
        .describe('An answer in words for each id of the batch, such as {"0": "Keep it."}.'),
    },
  ),
  dsh_answer: tool(ADDS, {
    ...run,
    answers: z.array(entry).describe('An entry for each question that is answered now.'),
    batch_id: z
      .string()
      .trim()
      .optional()
      .describe('The "Batch:" id, so that a repeated call cannot answer the next batch.'),
    ask_user: z
      .boolean()
      .optional()
      .describe(
        'With answers: [], show the user the questions as a form, and store what they decide.',
      ),
    reason,
  }),
  dsh_wait: tool(READS, {
    ...run,
    run_ids: z
      .array(z.string().trim())
      .max(MOST_RUNS)
      .optional()
      .describe('Several runs: returns the first that asks or ends.'),
    timeout_seconds: z
      .number()
      .min(0)
      .max(LONGEST_CALL_SECONDS)
      .optional()
      .describe('Return after this many seconds at the latest.'),
  }),
  dsh_status: tool(READS, {
    ...run,
    issue: issue.optional().describe('Instead of run_id.'),
    read: z.enum(['log', 'diff']).optional().describe('Give a page of it. A log lists all logs.'),
    log: z
      .union([z.number(), z.string()])
      .optional()
      .describe('Which: a step or a number. Default: the latest.'),
    offset: z
      .int()
      .min(0)
      .optional()
      .describe('The byte to read from. Default: the end of a log, the start of a diff.'),
  }),
  shipper_note: tool(ADDS, {
    issue,
    text: z.string().describe('The words for the worker.'),
    reason,
    wait,
  }),
  shipper_ask: tool(ADDS, { issue, text: z.string().describe('The question.'), wait }),

  shipper_list_issues: tool(READS, {}),
  shipper_create_issue: tool(ADDS, {
    request: z.string().describe('What is wanted. The first line is the title.'),
  }),
  shipper_adopt: tool(SETS, { issue }),
  shipper_get_pr_checks: tool(READS, { issue }),
  shipper_inbox: tool(READS, {}),
  shipper_decisions: tool(READS, {
    words: z.string().optional().describe('Only decisions that contain all of these words.'),
  }),
  shipper_retract: tool(hintsFor(rowOf('retract')), {
    decision: z.string().trim().describe('Its id, such as "S#42/3".'),
  }),
};

export type OwnTool = keyof typeof OWN_TOOLS;
export type Input<Name extends OwnTool> = z.output<(typeof OWN_TOOLS)[Name]['input']>;

export function isOwnTool(name: string): name is OwnTool {
  return Object.hasOwn(OWN_TOOLS, name);
}

export function withoutNulls(fields: unknown): unknown {
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

export function isToolName(name: string): boolean {
  return isOwnTool(name) || verbsOn('mcp').map(toolOf).includes(name);
}

/** As `tools/list` gives them. When mirrored, even a read reaches GitHub. */
export function listTools({ mirror }: { mirror: boolean }): Tool[] {
  const tools = new Map<string, { hints: ToolAnnotations; input: z.ZodObject; help?: string }>();

  for (const verb of verbsOn('mcp')) {
    const row = rowOf(verb);
    tools.set(toolOf(verb), {
      hints: hintsFor(row),
      input: inputOf(verb),
      help: sentence(row.help),
    });
  }
  for (const [name, own] of Object.entries(OWN_TOOLS)) tools.set(name, own);

  return [...tools].map(([name, { hints, input, help }]) => ({
    name,
    description: DESCRIPTIONS[name] ?? help,
    inputSchema: jsonSchemaOf(input),
    outputSchema: { type: 'object' },
    annotations: { openWorldHint: mirror, ...hints },
  }));
}

function jsonSchemaOf(input: z.ZodObject): Tool['inputSchema'] {
  const schema = z.toJSONSchema(input, {
    io: 'input',
    // zod gives every whole number these bounds, which would cost a model tokens in each tool.
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });

  // The protocol's default dialect is this one, and some clients' validators refuse its name.
  delete schema.$schema;

  // zod's type allows a bare `true` as a property's schema, which none of these has.
  return schema as Tool['inputSchema'];
}
