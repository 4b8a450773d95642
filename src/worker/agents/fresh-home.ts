// Without the sandbox the agents of one job share the machine's home, where one could leave
// instructions or hooks for the reviewer. So the reviewer's agent gets a home of its own.

import { mkdirSync } from 'node:fs';
import type { AgentDefinition } from '../../agents/agent.js';
import { AGENTS } from '../../agents/registry.js';
import type { Step } from '../../core/pipeline/names.js';
import { agentFor } from '../../settings/schema.js';
import type { Job } from '../job.js';
import type { Supervision } from '../process/run.js';
import { withHome } from '../sandbox/variables.js';
import type { StepContext } from '../step-context.js';

/** The step's agent has its login or its settings on this machine. */
export function needsMachineHome({ settings, env }: Job, step: Step): boolean {
  const { cli }: AgentDefinition = AGENTS[agentFor(settings, step).agent];
  if (!cli) return false;

  return Boolean(env[cli.configVariable]) || !cli.credentials.some((name) => env[name]);
}

export function agentSupervision({ job, supervision }: StepContext): Supervision {
  if (!job.agentHome) return supervision;

  mkdirSync(job.agentHome, { recursive: true, mode: 0o700 });
  return { ...supervision, env: withHome(supervision.env, job.agentHome) };
}
