import type { AgentChoice } from '../../settings/schema.js';
import type { Agent, Host } from './agent.js';

export async function createAgent(choice: AgentChoice, host: Host): Promise<Agent> {
  switch (choice.agent) {
    case 'claude':
      return (await import('./claude/agent.js')).claudeAgent(choice.model, host);
    case 'codex':
      return (await import('./codex/agent.js')).codexAgent(choice.model, host);
    case 'command':
      return (await import('./command.js')).commandAgent(choice, host.checkout);
  }
}
