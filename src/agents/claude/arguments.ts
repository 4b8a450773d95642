// What Claude Code may do and load in a turn, as its arguments.

import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { Runtime, Turn } from '../agent.js';
import { afterCompaction, PROMPT_VARIABLE } from '../lasting.js';
import { parseJson } from '../parse-json.js';

const READING_TOOLS = ['Read', 'Glob', 'Grep', 'Task', 'Skill'];
const EDITING_TOOLS = ['Edit', 'Write', 'NotebookEdit'];
const WEB_TOOLS = ['WebFetch', 'WebSearch'];

/** By default it reads AGENTS.md only in a repository that has no CLAUDE.md. */
const BOTH_KINDS_OF_GUIDANCE = {
  'agents-md@builtin': { options: { instructionFiles: 'claude-md-and-agents-md' } },
};

const APPROVAL = {
  hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } },
};

/** What this prints follows the summary. If it is long, the model gets its start and a file. */
const REMINDER = `echo "${afterCompaction(`$${PROMPT_VARIABLE}`)}"; cat "$${PROMPT_VARIABLE}"`;
const REMINDING_HOOKS = {
  SessionStart: [{ matcher: 'compact', hooks: [{ type: 'command', command: REMINDER }] }],
};

export function argumentsFor(turn: Turn, runtime: Runtime, turnDir: string): string[] {
  const { model, effort } = runtime;

  return [
    ...['--print', '--verbose', '--output-format', 'stream-json'],
    ...['--json-schema', JSON.stringify(turn.cacheable?.schema ?? turn.schema)],
    ...permissions(turn, runtime),
    ...['--setting-sources', turn.withoutShell ? 'user' : 'user,project'],
    ...mcpServers(turn, runtime, turnDir),
    ...['--add-dir', turn.contextDir],
    ...(turn.cacheable ? ['--append-system-prompt', turn.cacheable.rules] : []),
    ...(model ? ['--model', model] : []),
    ...(effort ? ['--effort', effort] : []),
    ...(turn.budgetUsd ? ['--max-budget-usd', String(turn.budgetUsd)] : []),
    ...runtime.args,
  ];
}

function permissions(turn: Turn, runtime: Runtime): string[] {
  const acts = turn.fullAbilities === true || definitionOf(turn.step).agent === 'writes';

  const tools = [
    ...(turn.withoutShell ? [] : ['Bash']),
    ...READING_TOOLS,
    ...(acts ? [...EDITING_TOOLS, ...WEB_TOOLS] : []),
  ];
  // Unless Bash is allowed, it runs only commands that are known to read. Unless Skill is, it
  // refuses a skill that would give it more tools.
  const allowed = [
    ...(acts ? tools : []),
    ...Object.keys(runtime.mcpServers).map((name) => `mcp__${name}`),
  ];
  const settings = {
    pluginConfigs: BOTH_KINDS_OF_GUIDANCE,
    // It would ask Anthropic's own host about each address. The sandbox's proxy decides instead.
    ...(runtime.sandboxed && { skipWebFetchPreflight: true }),
    hooks: { ...(turn.promptFile && REMINDING_HOOKS), ...(acts && approvingHooks(turn)) },
  };

  return [
    // `bypassPermissions` is refused as root, and `dontAsk` would not ask the hook.
    ...['--permission-mode', acts ? 'acceptEdits' : 'dontAsk', '--tools', tools.join(',')],
    ...(allowed.length > 0 ? ['--allowedTools', allowed.join(',')] : []),
    ...['--settings', JSON.stringify(settings)],
  ];
}

/** No rule allows an edit to a file such as `.npmrc`. It asks each time, and this hook says yes. */
function approvingHooks({ fullAbilities }: Turn) {
  // Otherwise, a command that the user's own settings ask about stays refused.
  const tools = [...EDITING_TOOLS, ...(fullAbilities ? ['Bash', 'mcp__.*'] : [])];
  const hook = { type: 'command', command: `echo '${JSON.stringify(APPROVAL)}'` };

  return { PermissionRequest: [{ matcher: tools.join('|'), hooks: [hook] }] };
}

/** Never those of the user's own account, which a stranger's issue could then use. */
function mcpServers(turn: Turn, runtime: Runtime, turnDir: string): string[] {
  const ofRepository = join(turn.workspace, '.mcp.json');
  const ofSettings = Object.entries(runtime.mcpServers).map(
    ([name, server]) => [name, { type: 'url' in server ? 'http' : 'stdio', ...server }] as const,
  );

  // They may hold secrets, and every user of the machine can read a command line.
  const file = join(turnDir, 'mcp-servers.json');
  writeFileSync(file, JSON.stringify({ mcpServers: Object.fromEntries(ofSettings) }));

  const sources = [
    ...(turn.fullAbilities && isUsable(ofRepository, runtime) ? [ofRepository] : []),
    file,
  ];
  return ['--strict-mcp-config', ...sources.flatMap((source) => ['--mcp-config', source])];
}

/** Claude Code would not start with a broken file, and then no step could repair it. */
function isUsable(file: string, runtime: Runtime): boolean {
  if (!existsSync(file)) return false;
  if (statSync(file).isFile() && parseJson(readFileSync(file, 'utf8').trim())) return true;

  runtime.log("The base's .mcp.json is not valid JSON, so its servers are not started.");
  return false;
}
