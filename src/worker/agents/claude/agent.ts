// Claude Code, in print mode.

import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { ruleOf } from '../../../core/stages.js';
import { pickVariables } from '../../environment.js';
import type { Agent, Host, Turn } from '../agent.js';
import { cliAgent, runCli, type Cli } from '../cli.js';
import { usedSince } from '../usage.js';
import { saveConversation, savedConversation, totalIn } from './conversation.js';
import { ClaudeEvents } from './events.js';

export const CLAUDE: Cli = {
  name: 'Claude Code',
  program: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  version: '2.1.358',
  credentials: [
    ...['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
    ...['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_FOUNDRY'],
  ],
  signIn:
    'Set the secret `ANTHROPIC_API_KEY` or `CLAUDE_CODE_OAUTH_TOKEN`, or on your own machine ' +
    'run `claude auth login`.',
};

const DEFAULT_VARIABLES = {
  // About half a minute of waiting for a model that is down.
  CLAUDE_CODE_MAX_RETRIES: '6',
  // Brings back the repository's CLAUDE.md, which is left out along with its settings.
  CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
  DISABLE_AUTOUPDATER: '1',
};

/** Set when Claude Code itself started Shipper. They would tie the worker to that session. */
const CALLERS_VARIABLES = [
  ...['CLAUDE_CODE_ENTRYPOINT', 'CLAUDE_CODE_SSE_PORT', 'CLAUDE_CODE_SESSION_*'],
  ...['CLAUDE_CODE_CHILD_SESSION', 'CLAUDE_PROJECT_DIR', 'CLAUDE_ENV_FILE'],
];

const READING_TOOLS = ['Read', 'Glob', 'Grep', 'Task'];
const WRITING_TOOLS = ['Edit', 'Write', 'NotebookEdit', 'WebFetch', 'WebSearch'];

export function claudeAgent(model: string | undefined, host: Host): Agent {
  const own = pickVariables(host.env, ['ANTHROPIC_*', 'CLAUDE_*'], CALLERS_VARIABLES);
  const env = { ...DEFAULT_VARIABLES, ...own };

  async function takeTurn(command: string, turn: Turn): ReturnType<Agent['takeTurn']> {
    const saved = await savedConversation(turn.stateDir);
    const before = await totalIn(saved);
    const id = randomUUID();

    // Resumed by its path, a conversation grows in that file, wherever the workspace is.
    const args = [
      ...argumentsFor(turn, model),
      ...(saved ? ['--resume', saved] : ['--session-id', id]),
    ];
    const input = saved ? turn.prompt.next : turn.prompt.whole;

    const events = new ClaudeEvents(CLAUDE);
    const { ran, cutShort } = await runCli(CLAUDE, { command, args, env, input }, turn, events);

    if (saved && !cutShort && events.refusedToStart) {
      turn.supervision.log.write('The saved conversation could not be resumed. Starting anew.\n');
      await rm(saved);
      return takeTurn(command, turn);
    }

    const file =
      saved ?? (await saveConversation(id, { ...turn.supervision.env, ...env }, turn.stateDir));
    const counted = usedSince(before, events.total ?? (await totalIn(file)));

    return {
      end: cutShort ?? events.end(ran),
      // When it is killed it saves no total, and only the tokens seen so far are known.
      usage: counted.inputTokens > 0 ? counted : events.tokensSeen,
    };
  }

  return cliAgent(CLAUDE, host, takeTurn);
}

function argumentsFor(turn: Turn, model: string | undefined): string[] {
  // Bash is always there. Unless it is allowed, it runs only commands that are known to read.
  const writes = ruleOf(turn.step).agent === 'writes';
  const tools = ['Bash', ...READING_TOOLS, ...(writes ? WRITING_TOOLS : [])];

  return [
    ...['--print', '--verbose', '--output-format', 'stream-json'],
    ...['--json-schema', JSON.stringify(turn.schema)],
    // `bypassPermissions` is refused as root.
    ...['--permission-mode', 'dontAsk', '--tools', tools.join(',')],
    ...(writes ? ['--allowedTools', tools.join(',')] : []),
    // An earlier step may have written the workspace's settings, hooks and MCP servers.
    ...['--setting-sources', 'user', '--strict-mcp-config'],
    ...['--add-dir', turn.workspace, turn.contextDir],
    ...(model ? ['--model', model] : []),
    ...(turn.budgetUsd ? ['--max-budget-usd', String(turn.budgetUsd)] : []),
  ];
}
