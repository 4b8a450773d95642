// What Shipper adds to OpenCode's configuration.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Setup } from '../acp/preset.js';
import type { Turn } from '../agent.js';
import { providerSettings } from './providers.js';

export function configurationFor(turn: Turn, env: Record<string, string>, model?: string) {
  const guidance = ['AGENTS.md', 'CLAUDE.md'].map((name) => join(turn.workspace, name));

  return {
    ...providerSettings(env, model),
    share: 'disabled',
    snapshot: false,
    agent: { title: { disable: true } },
    experimental: { continue_loop_on_deny: true },

    ...(!turn.fullAbilities && {
      // Its guidance is left out along with the repository's configuration.
      instructions: guidance.filter(existsSync).slice(0, 1),
      // These would start the workspace's own programs.
      lsp: false,
      formatter: false,
    }),
  };
}

/** Unless it is told, it allows nearly everything and does not ask. */
export function permissionsFor({ turn, access: { edits, commands } }: Setup) {
  return {
    ...(!edits && { edit: 'deny' }),
    ...(!commands && {
      bash: 'deny',
      webfetch: 'deny',
      websearch: 'deny',
      external_directory: { '*': 'deny', [join(turn.contextDir, '*')]: 'allow' },
    }),
  };
}
