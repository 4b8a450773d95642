// Every agent that Shipper can run. The settings, `init`, `doctor` and the worker all read this list.

import { acp } from './acp/agent.js';
import type { AgentDefinition, Cli } from './agent.js';
import { claude } from './claude/agent.js';
import { codex } from './codex/agent.js';
import { command } from './command.js';
import { copilot } from './copilot/agent.js';
import { gemini } from './gemini/agent.js';
import { opencode } from './opencode/agent.js';

/** Each key is the agent's name in the settings. */
export const AGENTS = {
  claude,
  codex,
  copilot,
  gemini,
  opencode,
  acp,
  command,
} satisfies Record<string, AgentDefinition>;

export type AgentName = keyof typeof AGENTS;

/** The agents that bring their own program, and so need no `run` in the settings. */
export type CliName = {
  [Name in AgentName]: (typeof AGENTS)[Name] extends { cli: Cli } ? Name : never;
}[AgentName];

export const DEFAULT_AGENT = 'claude' satisfies AgentName;

/** The agent of a step whose settings have `run` and no `agent`. */
export const DEFAULT_AGENT_FOR_RUN = 'command' satisfies AgentName;

// `Object.keys` forgets the type of the keys.
export const AGENT_NAMES = Object.keys(AGENTS) as AgentName[];

export const CLI_NAMES = AGENT_NAMES.filter(hasCli);

export function hasCli(name: AgentName): name is CliName {
  return 'cli' in AGENTS[name];
}
