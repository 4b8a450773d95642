// Codex, through `codex exec`.

import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ruleOf } from '../../../core/stages.js';
import { pickVariables } from '../../environment.js';
import type { Agent, Host, Turn } from '../agent.js';
import { cliAgent, runCli, type Cli } from '../cli.js';
import { usedSince } from '../usage.js';
import { restoreThread, saveThread, totalIn } from './conversation.js';
import { CodexEvents } from './events.js';
import { strictSchema } from './strict-schema.js';

export const CODEX: Cli = {
  name: 'Codex',
  program: 'codex',
  npmPackage: '@openai/codex',
  version: '0.177.3',
  credentials: ['OPENAI_API_KEY', 'CODEX_API_KEY'],
  signIn: 'Set the secret `OPENAI_API_KEY`, or on your own machine run `codex login`.',
};

/** Set when Codex itself started Shipper. They describe that session, not the worker's. */
const CALLERS_VARIABLES = ['CODEX_SANDBOX*', 'CODEX_THREAD_ID', 'CODEX_SESSION_ID'];

export function codexAgent(model: string | undefined, host: Host): Agent {
  const env = pickVariables(host.env, ['OPENAI_*', 'CODEX_*'], CALLERS_VARIABLES);

  // `codex exec` takes its key from this variable alone.
  if (env.OPENAI_API_KEY && !env.CODEX_API_KEY) env.CODEX_API_KEY = env.OPENAI_API_KEY;

  async function takeTurn(command: string, turn: Turn): ReturnType<Agent['takeTurn']> {
    const home = env.CODEX_HOME ?? join(turn.supervision.env.HOME ?? homedir(), '.codex');
    const folder = join(turn.stateDir, 'codex');
    await mkdir(folder, { recursive: true });

    const schemaFile = join(folder, 'schema.json');
    await writeFile(schemaFile, JSON.stringify(strictSchema(turn.schema)));

    const saved = await restoreThread(folder, home);
    const before = await totalIn(saved?.file);

    const args = [
      // Without `--cd`, a resumed thread works in the folder that it started in.
      ...['exec', '--cd', turn.workspace],
      ...(saved ? ['resume', saved.id] : []),
      ...['--json', '--output-schema', schemaFile, '--skip-git-repo-check'],
      ...(model ? ['--model', model] : []),
      ...configuration(turn, env).flatMap((setting) => ['--config', setting]),
      '-',
    ];
    const input = saved ? turn.prompt.next : turn.prompt.whole;

    const events = new CodexEvents(CODEX);
    const { ran, cutShort } = await runCli(CODEX, { command, args, env, input }, turn, events);

    if (saved && !cutShort && !events.thread && /resume|rollout|thread/i.test(ran.tail)) {
      turn.supervision.log.write('The saved conversation could not be resumed. Starting anew.\n');
      await rm(folder, { recursive: true });
      return takeTurn(command, turn);
    }

    const file = events.thread && (await saveThread(events.thread, home, folder));
    return {
      end: cutShort ?? events.end(ran),
      usage: usedSince(before, events.total ?? (await totalIn(file))),
    };
  }

  return cliAgent(CODEX, host, takeTurn);
}

/** As settings rather than flags, because `resume` has no `--sandbox`. */
function configuration(turn: Turn, env: Record<string, string>): string[] {
  const writes = ruleOf(turn.step).agent === 'writes';

  const settings = {
    sandbox_mode: writes ? 'workspace-write' : 'read-only',
    'sandbox_workspace_write.network_access': true,
    approval_policy: 'never',
    ...(env.OPENAI_BASE_URL && { openai_base_url: env.OPENAI_BASE_URL }),

    // Otherwise it waits for an unreachable model until the attempt's time is up.
    'features.unbounded_connection_retries': false,
    // A worker reaches its model and nothing else of the user's account.
    'features.apps': false,
    'features.plugins': false,
    'analytics.enabled': false,
    check_for_update_on_startup: false,
  };

  return Object.entries(settings).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}
