import type { Cli } from '../agents/agent.js';
import { AGENTS, hasCli } from '../agents/registry.js';
import { AGENT_STEPS } from '../core/pipeline/steps.js';
import { type AgentChoice, agentFor, type Settings } from '../settings/schema.js';

export function agentsOf(settings: Settings): AgentChoice[] {
  return AGENT_STEPS.map((step) => agentFor(settings, step));
}

/** The CLIs that at least one step runs. `secret` is the credential to suggest. */
export function clisOf(settings: Settings): (Cli & { secret: string })[] {
  const names = new Set(agentsOf(settings).map(({ agent }) => agent));

  return [...names].filter(hasCli).map((name) => {
    const { cli } = AGENTS[name];
    return { ...cli, secret: cli.secrets[0] };
  });
}
