// One entry of the `commands` setting: a step's agent, and how it is started.

import * as z from 'zod';
import { AGENT_NAMES } from '../agents/registry.js';

const text = z.string().min(1);
const strings = z.record(text, z.string());

/** As in `.mcp.json`, so that an entry can be copied from there. */
export const mcpServerSchema = z
  .strictObject({
    type: z.enum(['stdio', 'http']).optional(),
    command: text.optional(),
    args: z.array(z.string()).optional(),
    env: strings.optional(),
    url: text.optional(),
    headers: strings.optional(),
  })
  .refine(
    ({ command, args, env, url, headers }) =>
      url ? !(command ?? args ?? env) : command && !headers,
    'expected either "command", with "args" and "env", or "url", with "headers"',
  );

const mcpServersSchema = z
  .record(z.string(), mcpServerSchema)
  .refine(
    (servers) => Object.keys(servers).every((name) => /^[\w-]+$/.test(name)),
    'expected names of letters, digits, `-` and `_`',
  );

export const commandSchema = z.strictObject({
  agent: z.enum(AGENT_NAMES).optional().describe('The agent that runs the step.'),
  model: text.optional().describe('The model name to pass to the agent.'),
  effort: text.optional().describe('How hard the model thinks, such as `low` or `high`.'),
  args: z.array(z.string()).optional().describe("Extra arguments for the agent's program."),
  mcpServers: mcpServersSchema
    .optional()
    .describe('MCP servers for the agent, by name, written as in `.mcp.json`.'),
  run: z
    .array(text)
    .min(1)
    .optional()
    .describe('For a `command` or `acp` agent, the program to run and its arguments.'),
});

export type CommandSettings = z.infer<typeof commandSchema>;
