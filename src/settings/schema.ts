import * as z from 'zod';
import {
  AGENT_NAMES,
  AGENTS,
  type AgentName,
  type CliName,
  DEFAULT_AGENT,
  DEFAULT_AGENT_FOR_RUN,
  hasCli,
} from '../agents/registry.js';
import type { Step } from '../core/names.js';
import { AGENT_STEPS } from '../core/pipeline.js';

/** Timers overflow after 24 days, so a limit has one too. */
const minutes = z.number().min(0).max(10_080);
const text = z.string().min(1);

export const commandSchema = z.strictObject({
  agent: z.enum(AGENT_NAMES).optional().describe('Which agent runs the step.'),
  model: text.optional().describe("The model's name, as that agent knows it."),
  run: z.array(text).min(1).optional().describe('The program and arguments of a `command` agent.'),
});

export const capsSchema = z.strictObject({
  spendUsd: z.number().min(0).default(25).describe('US dollars for one issue. 0 is no cap.'),
  stepsPerShip: z.int().min(0).default(15).describe('Steps that one `ship` may run. 0 is no cap.'),
  questionRounds: z.int().min(0).default(8).describe('Question rounds on one issue. 0 is no cap.'),
  parallelWorkers: z
    .int()
    .min(0)
    .default(4)
    .describe('Workers at once, at best effort. 0 is no cap.'),
});

export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  mirror: z
    .boolean()
    .default(true)
    .describe('Keep records on the remote and show them on GitHub. With false, all stays local.'),
  runner: z
    .enum(['actions', 'local'])
    .optional()
    .describe('Where workers run. The default is `actions` when mirrored, and otherwise `local`.'),
  remote: text.default('origin').describe('The git remote that is the GitHub repository.'),
  workflow: text.default('shipper.yml').describe('The workflow file that runs workers.'),
  defaultBaseBranch: text
    .optional()
    .describe("The branch that work starts from and merges into. The default is the repository's."),

  commands: z
    .partialRecord(z.enum(['default', ...AGENT_STEPS]), commandSchema)
    .default({})
    .describe(
      `The agent for each step, and the \`default\` one. Without any, ${AGENTS[DEFAULT_AGENT].cli.name} runs.`,
    ),
  agentEnv: z
    .array(text)
    .default([])
    .describe('More environment variables that agents, checks and hooks may see, by name.'),
  agentTimeoutMinutes: minutes.default(60).describe("Each attempt's time limit. 0 is none."),
  maxAttempts: z.int().min(1).default(2).describe('Attempts before a crash or timeout is final.'),
  stopGraceSeconds: z
    .number()
    .min(0)
    .max(3600)
    .default(10)
    .describe('How long a worker gets to end by itself before the next, harder way to end it.'),

  installCommand: text.optional().describe('Run in the workspace before a step that writes code.'),
  checks: z
    .array(text)
    .default([])
    .describe('Commands that must pass after a step that writes code.'),
  checkTimeoutMinutes: minutes
    .default(20)
    .describe('The time limit of `installCommand` and of each check. 0 is none.'),
  maxCheckFixes: z.int().min(0).default(2).describe('Times that the agent may fix failed checks.'),
  hookTimeoutMinutes: minutes.default(5).describe("Each hook's time limit. 0 is none."),
  protectedPaths: z
    .array(text)
    .default([])
    .describe(
      'Folders, files or globs that workers may not change, beside `.github` and `.shipper`.',
    ),

  autoMerge: z.boolean().default(false).describe('Merge a ready issue without a `merge` command.'),
  mergeMethod: z
    .enum(['squash', 'merge', 'rebase'])
    .optional()
    .describe('The default is the first of these that GitHub allows, and `merge` in local mode.'),
  requireCi: z
    .boolean()
    .default(true)
    .describe('With false, a pull request that has no CI at all can become ready.'),

  caps: capsSchema.prefault({}),
  pollSeconds: z
    .number()
    .min(0.05)
    .max(600)
    .default(5)
    .describe('How often a worker or a waiting client reads a record from the remote.'),
});

export type Settings = z.infer<typeof settingsSchema> & { runner: 'actions' | 'local' };

export type AgentChoice =
  | { agent: CliName; model?: string }
  | { agent: Exclude<AgentName, CliName>; model?: string; run: string[] };

/** A step inherits the default's model and program only while it runs the same agent. */
export function agentFor({ commands }: Pick<Settings, 'commands'>, step: Step): AgentChoice {
  const { default: fallback = {}, [step]: own = {} } = commands;
  const named = (command: typeof own) => command.agent ?? (command.run && DEFAULT_AGENT_FOR_RUN);

  const defaultAgent = named(fallback) ?? DEFAULT_AGENT;
  const agent = named(own) ?? defaultAgent;
  const { model, run = [] } = agent === defaultAgent ? { ...fallback, ...own } : own;

  return hasCli(agent) ? { agent, model } : { agent, model, run };
}

/** Fills in every default. */
export function resolveSettings(input: z.input<typeof settingsSchema> = {}): Settings {
  const settings = settingsSchema.parse(input, { jitless: true });
  return { ...settings, runner: settings.runner ?? (settings.mirror ? 'actions' : 'local') };
}
