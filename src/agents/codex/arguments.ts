// What Codex may do and load in a turn, as the arguments of `codex exec`.

import { existsSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { Runtime, Turn } from '../agent.js';
import { afterCompaction, PROMPT_VARIABLE } from '../lasting.js';
import { mcpServersFor } from './mcp-servers.js';

/** `view_image` goes too, because it opens any path, and so does the web, which is a way out. */
const NO_SHELL = {
  'features.shell_tool': false,
  'features.unified_exec': false,
  'features.view_image': false,
  web_search: 'disabled',
};

/** Codex's sandbox can open only a folder that exists, so the commonest are made for it. */
const COMMON_CACHES = ['.cache', '.npm'];
const OTHER_CACHES = [
  ...['Library/Caches', 'Library/pnpm/store', '.local/share/pnpm/store', '.yarn/berry'],
  ...['.bun/install/cache', '.cargo/registry', '.cargo/git', 'go/pkg', '.m2/repository'],
  ...['.gradle/caches', '.gradle/wrapper', '.nuget/packages'],
];

/** Its sandbox keeps these read-only even in the workspace. */
const OWN_FOLDERS = ['.agents', '.codex'];

/** Nobody would see these questions or end these waits. */
const NOBODY_WATCHES = {
  'tools.experimental_request_user_input.enabled': false,
  'features.sleep_tool': false,
  'features.goals': false,
};

/** It keeps the user's messages through compaction, but only the latest of a long conversation. */
const REMINDER = afterCompaction(`the file that $${PROMPT_VARIABLE} names`);

/** The options that come before `resume`, which has few of its own. */
export function execOptions(turn: Turn, runtime: Runtime): string[] {
  const writable =
    sandboxMode(turn, runtime) === 'workspace-write' ? moreFolders(turn, runtime) : [];
  const mayHaveHooks = ['hooks.json', 'config.toml'].some((name) =>
    existsSync(join(turn.workspace, '.codex', name)),
  );

  return [
    // Without `--cd`, a resumed thread works in the folder that it started in.
    ...['--cd', turn.workspace],
    ...writable.flatMap((folder) => ['--add-dir', folder]),
    ...(turn.fullAbilities && mayHaveHooks ? ['--dangerously-bypass-hook-trust'] : []),
    ...(runtime.model ? ['--model', runtime.model] : []),
    ...configuration(turn, runtime).flatMap((setting) => ['--config', setting]),
    ...runtime.args,
  ];
}

function sandboxMode({ step, fullAbilities }: Turn, { sandboxed }: Runtime): string {
  // Its own sandbox cannot start inside Shipper's.
  if (sandboxed) return 'danger-full-access';
  return fullAbilities || definitionOf(step).agent === 'writes' ? 'workspace-write' : 'read-only';
}

function moreFolders({ workspace }: Turn, { home }: Runtime): string[] {
  const common = existsSync(home) ? COMMON_CACHES.map((name) => join(home, name)) : [];
  const own = OWN_FOLDERS.map((name) => join(workspace, name));
  const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

  for (const folder of [...common, ...own]) if (!entryAt(folder)) mkdirSync(folder);

  // A link in the workspace could lead anywhere.
  return [
    ...[...common, ...OTHER_CACHES.map((name) => join(home, name))].filter(existsSync),
    ...own.filter((folder) => entryAt(folder)?.isDirectory()),
  ];
}

function configuration(turn: Turn, runtime: Runtime): string[] {
  const { env, effort } = runtime;

  const settings = {
    sandbox_mode: sandboxMode(turn, runtime),
    'sandbox_workspace_write.network_access': true,
    approval_policy: 'never',
    // A login shell may reset the PATH, which has the project's toolchain.
    allow_login_shell: false,
    ...NOBODY_WATCHES,
    ...(turn.withoutShell && NO_SHELL),
    // Its provider would fetch any page for it, past the hosts that the sandbox allows.
    ...(runtime.sandboxed && { web_search: 'disabled' }),
    ...(env.OPENAI_BASE_URL && { openai_base_url: env.OPENAI_BASE_URL }),
    ...(effort && { model_reasoning_effort: effort }),
    ...(turn.cacheable && { developer_instructions: `${turn.cacheable.rules}\n\n${REMINDER}` }),
    ...mcpServersFor(runtime).settings,

    project_doc_fallback_filenames: ['CLAUDE.md'],
    // Only in a project that it trusts does it load what is in `.codex`.
    ...(turn.fullAbilities && {
      projects: { [realpathSync(turn.workspace)]: { trust_level: 'trusted' } },
    }),

    // Otherwise it waits for an unreachable model until the attempt's time is up.
    'features.unbounded_connection_retries': false,
    // A worker reaches its model and nothing else of the user's account.
    'features.apps': false,
    'features.plugins': false,
    'analytics.enabled': false,
    check_for_update_on_startup: false,
  };

  return Object.entries(settings).map(([key, value]) => `${key}=${toml(value)}`);
}

/** TOML spells all but tables as JSON does. */
function toml(value: unknown): string {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return JSON.stringify(value);

  const pairs = Object.entries(value).map(([key, inner]) => `${toml(key)}=${toml(inner)}`);
  return `{${pairs.join(',')}}`;
}
