// Agents that speak the Agent Client Protocol on stdin and stdout.

import type { AgentDefinition } from '../agent.js';
import type { Preset } from './preset.js';

export function turnsWith(preset: Preset): AgentDefinition['takeTurn'] {
  return async (turn, runtime) => {
    const { takeTurn } = await import(/* webpackChunkName: 'acp' */ './take-turn.js');
    return takeTurn(preset, turn, runtime);
  };
}

/** Any such agent, by the command line in `run`. */
export const acp = {
  takeTurn: turnsWith({
    prepare: ({ runtime: { args, model, effort }, mcpServers, savedDir }) => ({
      args,
      env: { SHIPPER_STATE_DIR: savedDir },
      session: { mcpServers, model, effort },
    }),
  }),
} satisfies AgentDefinition;
