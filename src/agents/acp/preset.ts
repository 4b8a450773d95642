// What the Agent Client Protocol leaves open, and so differs between the agents that speak it.

import type { Usage } from '../../core/runs/outcome.js';
import type { Cli, McpServer, Runtime, Turn } from '../agent.js';
import type { ModelError } from './errors.js';
import type { Access } from './permissions.js';

export interface Preset {
  cli?: Cli;
  prepare(setup: Setup): Launch | Promise<Launch>;
}

export interface Setup {
  turn: Turn;
  runtime: Runtime;
  access: Access;
  /** Those of the settings, and the one with the report tool. */
  mcpServers: Record<string, McpServer>;
  /** For the conversation. It is there again in the next turn. */
  savedDir: string;
  /** For the files of this turn. It is removed afterwards. */
  turnDir: string;
}

export interface Launch {
  /** The default is the runtime's. */
  command?: string;
  args: string[];
  env: Record<string, string>;
  /** What the arguments have not said already, and so is said through the protocol. */
  session: Partial<Pick<Runtime, 'mcpServers' | 'model' | 'effort'>>;
  /** Without one, the agent has to find its conversation by itself. */
  conversation?: Conversation;
}

/** Moves a conversation between `savedDir` and the place where the agent keeps it. */
export interface Conversation {
  restore(sessionId: string): Promise<void>;
  /** Called once the agent has ended, however it did. */
  save(sessionId: string): Promise<void>;
  read(): Promise<Transcript>;
}

/** What the saved conversation knows better than the protocol does. */
export interface Transcript {
  total: Usage;
  /** The model's error, if the conversation ends with one. */
  error?: ModelError & { id: string };
}
