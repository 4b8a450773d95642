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

/**
 * Unless it is told, it allows nearly everything. Nothing is left at `ask`, because a subagent's
 * question never reaches the protocol, and the turn would wait until its time is up.
 */
export function permissionsFor({ turn, runtime, access: { edits, commands } }: Setup) {
  const withCommands = commands ? 'allow' : 'deny';

  return {
    question: 'deny',
    doom_loop: 'allow',
    ...(!edits && { edit: 'deny' }),
    ...(!commands && { bash: 'deny', webfetch: 'deny' }),
    external_directory: { '*': withCommands, [join(turn.contextDir, '*')]: 'allow' },
    // The workspace has only committed files, and those that the install wrote.
    read: { '*.env': 'allow', '*.env.*': 'allow' },

    // Its searches go to a third party's host.
    ...((!commands || runtime.sandboxed) && { websearch: 'deny' }),
    // It would download ripgrep for these, which the sandbox refuses.
    ...(runtime.sandboxed && !runtime.hasProgram('rg') && { grep: 'deny', glob: 'deny' }),
  };
}
