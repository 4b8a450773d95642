// Checks of the main workflow's jobs, which a person may have edited.

import { parse } from 'yaml';
import * as z from 'zod';
import { implement } from '../../core/pipeline/steps.js';
import { messageOf } from '../../core/refusal.js';
import { LONGEST_JOB_MINUTES, worstCase } from '../../settings/allowance.js';
import { INIT_FIX } from '../fixes.js';
import { MAIN_TEMPLATE } from '../layout.js';
import type { Project } from '../project.js';
import { shipped } from '../templates.js';
import { ok, problem, unchecked, type Verdict, warning } from './finding.js';
import type { GitHubFacts } from './github-facts.js';

const LEVELS = ['none', 'read', 'write'];

/** A step may run the checks so often that no job could give each run all of `checkTimeoutMinutes`. */
const USUAL_CHECK_MINUTES = 5;

const NO_WORKFLOW = unchecked('This check needs a valid main workflow.', 'Fix the workflow first.');

const permissionsSchema = z.union([z.string(), z.record(z.string(), z.string())]).optional();

const workflowSchema = z.object({
  permissions: permissionsSchema,
  jobs: z.record(
    z.string(),
    z.object({ permissions: permissionsSchema, 'timeout-minutes': z.unknown().optional() }),
  ),
});

type Permissions = z.infer<typeof permissionsSchema>;

/** The workflow, or what is wrong with it. */
export function readWorkflow(text = ''): z.infer<typeof workflowSchema> | string {
  try {
    return workflowSchema.safeParse(parse(text, { logLevel: 'error' })).data ?? 'it has no jobs.';
  } catch (error) {
    return messageOf(error).replace(/:?\n[^]*/, '.');
  }
}

/** The main workflow's jobs, as this version of Shipper has them. */
export function shippedJobs({ installation }: Project) {
  return workflowSchema.parse(parse(shipped(installation, `templates/${MAIN_TEMPLATE}`))).jobs;
}

export async function checkPermissions({ project, mainWorkflow }: GitHubFacts): Promise<Verdict[]> {
  const workflow = readWorkflow(await mainWorkflow());
  if (typeof workflow === 'string') return [NO_WORKFLOW];

  const faults = Object.entries(shippedJobs(project)).flatMap(
    ([name, { permissions: needed = {} }]) => {
      const job = workflow.jobs[name];
      if (!job) return problem(`There is no job \`${name}\`.`, `Delete the workflow. ${INIT_FIX}`);

      const granted = job.permissions ?? workflow.permissions;
      const lacking = Object.entries(needed)
        .filter(([scope, level]) => levelOf(granted, scope) < LEVELS.indexOf(level))
        .map(([scope, level]) => `\`${scope}: ${level}\``);

      if (lacking.length > 0) {
        return problem(
          `The job \`${name}\` lacks ${lacking.join(', ')}.`,
          'Add that to its `permissions`.',
        );
      }
      return name === 'work' && mayWrite(granted)
        ? problem(
            'The job `work` runs the agent, and its token can write.',
            'Give it only `read` permissions.',
          )
        : [];
    },
  );

  return faults.length > 0
    ? faults
    : [ok("Each job has the permissions it needs, and the agent's job can only read.")];
}

function levelOf(permissions: Permissions, scope: string): number {
  const level =
    typeof permissions === 'string' ? permissions.replace('-all', '') : permissions?.[scope];
  return LEVELS.indexOf(level ?? 'none');
}

/** `id-token` gives no right on GitHub, and a cloud's models are reached with it. */
function mayWrite(permissions: Permissions = {}): boolean {
  if (typeof permissions === 'string') return permissions === 'write-all';
  return Object.entries(permissions).some(
    ([scope, level]) => level === 'write' && scope !== 'id-token',
  );
}

export async function checkTimeLimit({
  project: { settings },
  mainWorkflow,
}: GitHubFacts): Promise<Verdict> {
  const workflow = readWorkflow(await mainWorkflow());
  const job = typeof workflow === 'string' ? undefined : workflow.jobs.work;
  if (!job) return NO_WORKFLOW;

  if (settings.agentTimeoutMinutes === 0) {
    return warning(
      'The agent has no time limit, so one that is stuck runs until the job is nearly out of time.',
      'Set `agentTimeoutMinutes` above 0.',
    );
  }

  const { minutes, checkRuns, installs } = worstCase(settings, { step: implement.name });
  const runs = checkRuns + installs;
  const perRun = Math.min(settings.checkTimeoutMinutes || Infinity, USUAL_CHECK_MINUTES);
  const needed = Math.ceil(minutes + runs * perRun);

  const limit = Number(job['timeout-minutes'] ?? LONGEST_JOB_MINUTES);
  if (Number.isNaN(limit)) {
    return unchecked(
      "The job's `timeout-minutes` is an expression.",
      `Make sure that it is at least ${needed}.`,
    );
  }

  const given = Math.min(limit, LONGEST_JOB_MINUTES);
  if (given >= needed) {
    const room = Math.floor((given - minutes) / runs);
    return ok(
      runs === 0
        ? `The job may run for ${limit} minutes, and a step needs at most ${needed}.`
        : `The job may run for ${limit} minutes. Every step fits, if the checks and the install each take up to ${room}.`,
    );
  }

  const attempts = settings.agentTimeoutMinutes * settings.maxAttempts;
  const lower = 'Lower `agentTimeoutMinutes`, `maxAttempts` or `maxCheckFixes`';
  const fix =
    needed <= LONGEST_JOB_MINUTES
      ? `${lower}, or set the job's \`timeout-minutes\` to ${needed}.`
      : `${lower}: GitHub's own runners end a job after ${LONGEST_JOB_MINUTES} minutes.`;

  return attempts >= limit
    ? problem(
        `The job \`work\` may run for ${limit} minutes, but the agent's attempts alone can take ${attempts}.`,
        fix,
      )
    : warning(
        `The job \`work\` may run for ${limit} minutes, but a step with its verification can take ${needed}.`,
        fix,
      );
}
