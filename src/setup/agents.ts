import { AGENT_STEPS } from '../core/stages.js';
import { agentFor, type AgentChoice, type Settings } from '../settings/schema.js';
import { CLAUDE } from '../worker/agents/claude/agent.js';
import { CODEX } from '../worker/agents/codex/agent.js';

/** `secret` is the credential to suggest, and `login` the command that signs a person in. */
const CLIS = {
  claude: { ...CLAUDE, secret: 'ANTHROPIC_API_KEY', login: 'claude auth login' },
  codex: { ...CODEX, secret: 'OPENAI_API_KEY', login: 'codex login' },
};

export type CliName = keyof typeof CLIS;

export function agentsOf(settings: Settings): AgentChoice[] {
  return AGENT_STEPS.map((step) => agentFor(settings, step));
}

/** The CLIs that at least one step runs. */
export function clisOf(settings: Settings): (typeof CLIS)[CliName][] {
  const clis = agentsOf(settings).flatMap(({ agent }) => (agent === 'command' ? [] : CLIS[agent]));
  return [...new Set(clis)];
}
