// A fork's files are a stranger's. An agent may read them, but nothing in them may run or steer it.

import { createReadStream, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { AGENTS, CLI_NAMES } from '../agents/registry.js';
import { permissionsOf } from '../core/pipeline/permissions.js';
import type { AgentChoice } from '../settings/schema.js';
import { DIFF_BYTES, type ForkBriefing } from '../text/prompt/contribution.js';
import { EarlyExit } from './early-exit.js';
import type { StepContext } from './step-context.js';
import { pathspecsFor } from './workspace/base-files.js';
import type { Workspace } from './workspace/workspace.js';

const GUIDANCE = ['AGENTS.md', 'CLAUDE.md'];

/** What agents load by themselves. The diff still shows changes to these. */
const AGENT_CONFIGURATION = CLI_NAMES.flatMap((name) => AGENTS[name].cli.repositoryPaths);

export function hasShell({ record, job }: StepContext): boolean {
  return permissionsOf(record, job.settings).shell;
}

/** A `command` agent's own files come from the trusted checkout, not from the fork. */
export function agentForFork(chosen: AgentChoice, context: StepContext): AgentChoice {
  // A server starts in the workspace, where even `npx` would run the fork's code.
  const choice = { ...chosen, mcpServers: undefined };
  if (!('run' in choice)) return choice;

  if (!hasShell(context)) {
    throw EarlyExit.failed(
      'invalid_settings',
      `This pull request comes from a fork, and Shipper cannot keep your \`${choice.agent}\` agent from running the fork's code. ` +
        `Set \`"sandbox": true\` in the settings, or use an agent that needs no \`run\` for ${context.step}.`,
    );
  }

  const run = choice.run.map((word) => {
    const trusted = resolve(context.job.checkout, word);
    return /[./]/.test(word) && existsSync(trusted) ? trusted : word;
  });
  return { ...choice, run };
}

export async function removeAgentConfiguration({ git }: Workspace): Promise<void> {
  const paths = pathspecsFor(AGENT_CONFIGURATION);
  await git.run(['rm', '--quiet', '-r', '--force', '--ignore-unmatch', '--', ...paths]);
}

export async function readForkBriefing(
  context: StepContext,
  { git }: Workspace,
  diffFile: string,
): Promise<ForkBriefing> {
  const onBase = (name: string) => `${context.holder.base.revision}:${name}`;
  const guidance = await Promise.all(
    GUIDANCE.map(async (name) => {
      const shown = await git.attempt(['cat-file', 'blob', onBase(name)]);
      return shown.ok ? shown.stdout.toString() : '';
    }),
  );

  // Codex reads files only through its shell. One more byte shows whether the diff was cut.
  const needsDiff = !hasShell(context) && existsSync(diffFile);
  const diff = needsDiff ? await text(createReadStream(diffFile, { end: DIFF_BYTES })) : undefined;

  return { guidance, diff };
}
