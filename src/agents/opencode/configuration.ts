// What Shipper adds to OpenCode's configuration.

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Setup } from '../acp/preset.js';
import type { Runtime } from '../agent.js';
import { providerSettings } from './providers.js';

const SKILL_FOLDERS = ['.agents/skills', '.claude/skills', '.opencode/skills'];

export async function configurationFor(setup: Setup, env: Record<string, string>) {
  const { turn, runtime } = setup;
  const guidance = ['AGENTS.md', 'CLAUDE.md'].map((name) => join(turn.workspace, name));

  return {
    ...providerSettings(env, runtime.model),
    share: 'disabled',
    snapshot: false,
    agent: { title: { disable: true } },
    experimental: { continue_loop_on_deny: true },

    instructions: [
      // Without full abilities, its guidance is left out along with the repository's configuration.
      ...(turn.fullAbilities ? [] : guidance.filter(existsSync).slice(0, 1)),
      ...(lacksRipgrep(runtime) ? await pointerToSkills(setup) : []),
    ],
    // These would start the workspace's own programs.
    ...(!turn.fullAbilities && { lsp: false, formatter: false }),
  };
}

/** It would download that for its tools that search and load skills, which the sandbox refuses. */
function lacksRipgrep(runtime: Runtime): boolean {
  return runtime.sandboxed && !runtime.hasProgram('rg');
}

async function pointerToSkills({ turn, turnDir }: Setup): Promise<string[]> {
  const folders = SKILL_FOLDERS.filter((folder) => existsSync(join(turn.workspace, folder)));
  if (folders.length === 0) return [];

  const file = join(turnDir, 'skills.md');
  await writeFile(
    file,
    `This repository has skills in ${folders.join(' and ')}. Read the SKILL.md of each that fits your task.`,
  );
  return [file];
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
    ...(lacksRipgrep(runtime) && { grep: 'deny', glob: 'deny', skill: 'deny' }),
  };
}
