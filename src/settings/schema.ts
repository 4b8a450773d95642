import * as z from 'zod';
import {
  type AgentName,
  AGENTS,
  type CliName,
  DEFAULT_AGENT,
  DEFAULT_AGENT_FOR_RUN,
  hasCli,
} from '../agents/registry.js';
import { DEFAULT_ISSUE_CAPS } from '../core/orders/spending.js';
import type { Step } from '../core/pipeline/names.js';
import { APPROVABLE_STEPS } from '../core/pipeline/stages.js';
import { AGENT_STEPS } from '../core/pipeline/steps.js';
import { autoSchema } from './auto.js';
import { commandSchema, type CommandSettings } from './command.js';
import { protectedPathSchema } from './protected-path.js';
import { sandboxSchema } from './sandbox.js';

/** Timers overflow after 24 days, so a limit has one too. */
const minutes = z.number().min(0).max(10_080);
const text = z.string().trim().min(1);

export const capsSchema = z.strictObject({
  spendUsd: z
    .number()
    .min(0)
    .default(DEFAULT_ISSUE_CAPS.spendUsd)
    .describe('The most to spend on one issue, in US dollars. 0 means no limit.'),
  tokens: z
    .int()
    .min(0)
    .default(DEFAULT_ISSUE_CAPS.tokens)
    .describe('The most tokens for one issue, from agents that report no cost. 0 means no limit.'),
  stepsPerShip: z
    .int()
    .min(0)
    .default(15)
    .describe('How many agent steps one `ship` may run. 0 means no limit.'),
  questionRounds: z
    .int()
    .min(0)
    .default(8)
    .describe('How many rounds of questions one issue may have. 0 means no limit.'),
  reviewRounds: z
    .int()
    .min(0)
    .default(3)
    .describe(
      "How many rounds of fixes Shipper's own findings get before it asks you. 0 means no limit.",
    ),
  parallelWorkers: z
    .int()
    .min(0)
    .default(4)
    .describe('About how many workers may run at once. 0 means no limit.'),
  dailySpendUsd: z
    .number()
    .min(0)
    .default(100)
    .describe(
      'What all issues may spend in 24 hours, in US dollars, before new steps wait. 0 means no limit.',
    ),
  openPullRequests: z
    .int()
    .min(0)
    .default(10)
    .describe(
      "With this many of Shipper's pull requests open, `ship --auto` and recurring tasks wait. 0 means no limit.",
    ),
});

export const commitsSchema = z.strictObject({
  signOff: z
    .boolean()
    .default(false)
    .describe("End Shipper's commits with a `Signed-off-by` line."),
  sign: z
    .boolean()
    .default(false)
    .describe(
      "Have GitHub sign Shipper's commits, so that they show as verified. This is also on when a branch rule requires signatures.",
    ),
});

export const autoMergeSchema = z.strictObject({
  paths: z
    .array(
      text.refine(
        (glob) => !glob.startsWith('!'),
        'expected a glob of files to allow, without `!`',
      ),
    )
    .min(1)
    .optional()
    .describe('Only if every changed file matches one of these globs.'),
  maxChangedLines: z
    .int()
    .min(1)
    .optional()
    .describe('Only if no more lines than this are added and removed.'),
});

export const ciSchema = z.strictObject({
  required: z
    .array(text)
    .default([])
    .describe(
      'Checks that must pass, beside those that the base branch requires. `*` stands for any text.',
    ),
  ignored: z
    .array(text)
    .default([])
    .describe(
      'Checks or workflow files that Shipper does not wait for or fix, unless they are required.',
    ),
});

export const pullRequestsSchema = z.strictObject({
  draft: z
    .boolean()
    .default(false)
    .describe(
      'Open pull requests as drafts, and mark them ready once they are reviewed and green.',
    ),
  reviewers: z
    .array(text)
    .default([])
    .describe(
      'Whom to ask for a review once a pull request is ready: logins, or teams as `org/team`.',
    ),
  listen: z
    .enum(['all', 'addressed'])
    .default('all')
    .describe(
      'Which comments on its pull requests Shipper responds to. With `addressed`, only reviews and comments that name it.',
    ),
  reviewBots: z
    .array(text)
    .default([])
    .describe('The logins of bots whose review findings the agent deals with.'),
});

export const testsSchema = z.strictObject({
  paths: z
    .array(text.refine((path) => !path.startsWith('!'), 'expected a glob (`!` makes no exception)'))
    .optional()
    .describe(
      'Folders or globs of the files that are tests, with their helpers and data. By default, the usual conventions.',
    ),
});

const hours = z.number().min(0).max(8760);

export const questionsSchema = z.strictObject({
  remindAfterHours: hours
    .default(48)
    .describe('When to send one reminder of questions that have no answer. 0 means never.'),
  assumeAfterHours: hours
    .optional()
    .describe(
      "When to go on from the agent's recommendations if nobody answers. 0 means at once. By default, never.",
    ),
});

export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  mirror: z
    .boolean()
    .default(true)
    .describe(
      'Store records on the git remote and show them on GitHub. If false, everything stays in your clone.',
    ),
  runner: z
    .enum(['actions', 'local'])
    .optional()
    .describe('Where workers run. The default is `actions`, or `local` if `mirror` is false.'),
  remote: text.default('origin').describe('The git remote that points to your GitHub repository.'),
  workflow: text.default('shipper.yml').describe('The workflow file that runs workers.'),
  defaultBaseBranch: text
    .optional()
    .describe(
      "The branch that work starts from and merges into. By default, the repository's default branch.",
    ),

  commands: z
    .partialRecord(z.enum(['default', ...AGENT_STEPS]), commandSchema)
    .default({})
    .describe(
      `The agent for each step, and a \`default\` for the other steps. If you set none, Shipper uses ${AGENTS[DEFAULT_AGENT].cli.name}.`,
    ),
  agentEnv: z
    .array(text)
    .default([])
    .describe('The names of extra environment variables to pass to agents, checks and hooks.'),
  sandbox: sandboxSchema
    .default(true)
    .describe('Run agents, the install, checks and hooks in a sandbox. It needs Linux.'),
  fullAbilities: z
    .boolean()
    .optional()
    .describe(
      "Let agents run any command in steps that only read, and load the repository's MCP servers, hooks and agent settings. By default this is on only with the sandbox.",
    ),
  agentTimeoutMinutes: minutes
    .default(60)
    .describe("The agent's time limit for each attempt. 0 means no limit."),
  maxAttempts: z
    .int()
    .min(1)
    .default(2)
    .describe('How many attempts an agent gets in total, if it crashes or times out.'),
  stepsPerJob: z
    .int()
    .min(0)
    .default(0)
    .describe('How many steps of a `ship` one job on Actions may run. 0 means no limit.'),
  stopGraceSeconds: z
    .number()
    .min(0)
    .max(3600)
    .default(10)
    .describe('How long Shipper waits for a worker to stop before it uses more force.'),

  installCommand: text
    .optional()
    .describe('The command that installs dependencies before each step.'),
  checks: z
    .array(text)
    .default([])
    .describe('Commands that must pass after a step that writes code.'),
  tests: testsSchema.prefault({}),
  checkTimeoutMinutes: minutes
    .default(20)
    .describe('The time limit for `installCommand` and for each check. 0 means no limit.'),
  maxCheckFixes: z
    .int()
    .min(0)
    .default(2)
    .describe('How many times the agent may try to fix failed checks.'),
  hookTimeoutMinutes: minutes
    .default(5)
    .describe('The time limit for each hook. 0 means no limit.'),
  submodules: z.boolean().default(true).describe('Check out submodules in the workspace.'),
  lfs: z
    .boolean()
    .default(true)
    .describe('Use Git LFS in the workspace. With `false`, its files are only pointers there.'),
  protectedPaths: z
    .array(protectedPathSchema)
    .default([])
    .describe(
      'Folders, files or globs that agents may not change, in addition to `.github` and `.shipper`.',
    ),

  approve: z
    .array(z.enum(APPROVABLE_STEPS))
    .default([])
    .describe('Steps after which a person must agree before the work goes on, such as `plan`.'),

  autoMerge: z
    .union([z.boolean(), autoMergeSchema], {
      error: 'Invalid input: expected true, false or an object such as { "paths": ["docs/**"] }',
    })
    .default(false)
    .describe(
      'Let `ship` merge a ready pull request that is verified, without waiting for a `merge` command.',
    ),
  mergeMethod: z
    .enum(['squash', 'merge', 'rebase'])
    .optional()
    .describe(
      'How to merge. The default is the first of these that the repository allows, or `merge` in local mode.',
    ),
  dashboard: z
    .boolean()
    .default(false)
    .describe(
      'Keep an issue that shows what needs a person, what is under way, and what it has cost.',
    ),
  prune: z
    .boolean()
    .default(true)
    .describe(
      "Delete a merged issue's branch, kept refs and local outcomes. Work that never landed stays.",
    ),
  requireCi: z
    .boolean()
    .default(true)
    .describe('If false, a pull request with no CI at all can become ready to merge.'),

  questions: questionsSchema.prefault({}),
  ci: ciSchema.prefault({}),
  pullRequests: pullRequestsSchema.prefault({}),
  commits: commitsSchema.prefault({}),

  auto: autoSchema.prefault({}),
  caps: capsSchema.prefault({}),
  pollSeconds: z
    .number()
    .min(0.05)
    .max(600)
    .default(5)
    .describe(
      'How often a worker or a waiting command checks the remote for changes to the record.',
    ),
});

export type Settings = z.infer<typeof settingsSchema> & { runner: 'actions' | 'local' };

export type AgentChoice = Omit<CommandSettings, 'agent' | 'run'> &
  ({ agent: CliName } | { agent: Exclude<AgentName, CliName>; run: string[] });

/** A step inherits the default's other settings only while it runs the same agent. */
export function agentFor({ commands }: Pick<Settings, 'commands'>, step: Step): AgentChoice {
  const { default: fallback = {}, [step]: own = {} } = commands;
  const named = (command: typeof own) => command.agent ?? (command.run && DEFAULT_AGENT_FOR_RUN);

  const defaultAgent = named(fallback) ?? DEFAULT_AGENT;
  const agent = named(own) ?? defaultAgent;
  const { run = [], ...rest } = agent === defaultAgent ? { ...fallback, ...own } : own;

  return hasCli(agent) ? { ...rest, agent } : { ...rest, agent, run };
}

/** Fills in every default. */
export function resolveSettings(input: z.input<typeof settingsSchema> = {}): Settings {
  const settings = settingsSchema.parse(input, { jitless: true });
  return { ...settings, runner: settings.runner ?? (settings.mirror ? 'actions' : 'local') };
}
