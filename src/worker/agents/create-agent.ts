import type { AgentChoice } from '../../settings/schema.js';
import type { Agent, Host } from './agent.js';

export async function createAgent(choice: AgentChoice, host: Host): Promise<Agent> {
  if (choice.agent !== 'command') throw new Error(`There is no ${choice.agent} adapter.`);

  const { commandAgent } = await import('./command.js');
  return commandAgent(choice, host.checkout);
}
