// The table of tools. It loads no operation, so listing them is as quick as an empty server.

import type { Tool, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { isFinal, STAGES } from '../core/stages.js';
import { DESCRIPTIONS } from '../text/mcp/descriptions.js';

/** Many clients give up on a call after 60 seconds. */
export const LONGEST_CALL_SECONDS = 50;

const issue = z
  .union([z.int().min(1), z.string()], 'expected a number, or a reference such as "S#42"')
  .describe(
    'The issue: 42 or "S#42" by its Shipper id; when mirrored also "#42", "gh:42", ' +
      '"S#42 (GitHub #42)" or its URL.',
  );

const run = {
  run_id: z.string().trim().optional().describe('The id from a "Run:" line.'),
  session_id: z.string().trim().optional().describe('Instead of run_id: a "Session:" id.'),
};

const entry = z.strictObject({
  id: z.string().describe('The id of the question in the current batch, such as "0".'),
  choose: z
    .array(z.union([z.int(), z.string()]))
    .optional()
    .describe('Options, by number from 1 or by label.'),
  text: z.string().optional().describe('An answer in words, complete on its own.'),
  skip: z.boolean().optional().describe('Leave this one to the worker.'),
});

const READS = { readOnlyHint: true };
const ADDS = { readOnlyHint: false, destructiveHint: false, idempotentHint: false };
const SETS = { ...ADDS, idempotentHint: true };
const DESTROYS = { ...ADDS, destructiveHint: true };

function tool<Shape extends z.ZodRawShape>(hints: ToolAnnotations, shape: Shape) {
  return { hints, input: z.strictObject(shape) };
}

export const TOOLS = {
  shipper_groom: tool(ADDS, { issue }),
  shipper_advance: tool(ADDS, { issue }),
  shipper_ship: tool(ADDS, { issue }),
  shipper_merge: tool(DESTROYS, { issue }),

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
    answers: z.array(entry).min(1).describe('An entry for each question that is answered now.'),
    reason: z
      .string()
      .trim()
      .max(2000)
      .optional()
      .describe(
        'Required if you decided for the user: why, in one sentence. It is recorded and ' +
          'returned for you to pass on, and no worker sees it.',
      ),
  }),
  dsh_wait: tool(READS, {
    ...run,
    timeout_seconds: z
      .number()
      .min(0)
      .max(LONGEST_CALL_SECONDS)
      .optional()
      .describe('Return after this long, if that is sooner.'),
  }),
  dsh_status: tool(READS, run),
  shipper_note: tool(ADDS, { issue, text: z.string().describe('The words for the worker.') }),

  shipper_get_issue: tool(READS, { issue }),
  shipper_list_issues: tool(READS, {}),
  shipper_create_issue: tool(ADDS, {
    request: z.string().describe('What is wanted. The first line is the title.'),
  }),
  shipper_adopt: tool(SETS, { issue }),
  shipper_unblock: tool(SETS, { issue }),
  shipper_get_pr_checks: tool(READS, { issue }),
  shipper_inbox: tool(READS, {}),
  shipper_decisions: tool(READS, {
    words: z.string().optional().describe('Only decisions that hold all of these words.'),
  }),
  shipper_retract: tool(
    { ...DESTROYS, idempotentHint: true },
    { decision: z.string().trim().describe('Its id, such as "S#42/3".') },
  ),

  shipper_pause: tool(SETS, { issue }),
  shipper_resume: tool(SETS, { issue }),
  shipper_stop: tool({ ...DESTROYS, idempotentHint: true }, { issue }),
  shipper_force_stop_issue: tool(DESTROYS, {
    issue,
    confirmation_token: z
      .string()
      .trim()
      .optional()
      .describe('The token from a preview of this worker. Leave it out to get a preview.'),
  }),
  shipper_unlock: tool(DESTROYS, {
    issue,
    abandon: z
      .boolean()
      .optional()
      .describe('Give up on a worker whose end cannot be shown. This is recorded.'),
  }),
  shipper_reset: tool(DESTROYS, {
    issue,
    target: z.enum(STAGES.filter((stage) => !isFinal(stage))).describe('The stage to go back to.'),
    dry_run: z.boolean().optional().describe('Only list what the reset would do.'),
  }),
} satisfies Record<keyof typeof DESCRIPTIONS, unknown>;

export type ToolName = keyof typeof TOOLS;
export type Input<Name extends ToolName> = z.output<(typeof TOOLS)[Name]['input']>;

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(TOOLS, name);
}

/** As `tools/list` gives them. When mirrored, even a read reaches GitHub. */
export function listTools({ mirror }: { mirror: boolean }): Tool[] {
  return Object.keys(TOOLS)
    .filter(isToolName)
    .map((name) => ({
      name,
      description: DESCRIPTIONS[name],
      inputSchema: jsonSchemaOf(TOOLS[name].input),
      outputSchema: { type: 'object' },
      annotations: { openWorldHint: mirror, ...TOOLS[name].hints },
    }));
}

function jsonSchemaOf(input: z.ZodObject): Tool['inputSchema'] {
  const schema = z.toJSONSchema(input, { io: 'input' });

  // The protocol's default dialect is this one, and some clients' validators refuse its name.
  delete schema.$schema;

  // zod's type allows a bare `true` as a property's schema, which none of these has.
  return schema as Tool['inputSchema'];
}
