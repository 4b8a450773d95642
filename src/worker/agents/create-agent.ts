// Connects an agent from the registry to this machine: its program, its variables, its processes.

import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import type { AgentDefinition, Cli, Runtime, Turn, TurnResult } from '../../agents/agent.js';
import { AGENTS } from '../../agents/registry.js';
import { resumeOrStartAnew } from '../../agents/resume.js';
import { failure } from '../../agents/turn-end.js';
import { NO_USAGE } from '../../agents/usage.js';
import type { AgentChoice } from '../../settings/schema.js';
import { pickVariables } from '../environment.js';
import { findProgram } from '../process/find-program.js';
import { runSupervised, type Supervision } from '../process/run.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { eventsOf } from './activity.js';
import type { Host } from './host.js';
import { findOrInstall } from './install.js';
import { mcpServersOf } from './mcp-servers.js';
import { onOwnNode } from './own-node.js';

export type SupervisedTurn = Turn & { supervision: Supervision };

export interface Agent {
  cli?: Cli;
  takeTurn(turn: SupervisedTurn): Promise<TurnResult>;
}

export function createAgent(choice: AgentChoice, host: Host): Agent {
  const definition: AgentDefinition = AGENTS[choice.agent];
  const { cli } = definition;
  const run = 'run' in choice ? choice.run : [];

  return {
    cli,
    async takeTurn(turn) {
      const { sandbox } = turn.supervision;
      const refusal = cli && refusalOf(cli, choice, host, sandbox);
      if (refusal) return { end: refusal, usage: NO_USAGE };

      const [program = '', ...rest] = run.map((word) => locate(word, turn, host.checkout));
      const command = cli ? await findOrInstall(cli, host, turn.supervision) : program;
      if (typeof command !== 'string') return { end: command, usage: NO_USAGE };

      const env = cli ? variablesOf(cli, host, sandbox) : {};
      const args = [...rest, ...(choice.args ?? [])];
      const files = [command, ...args].filter(isFile);

      const { model, effort } = choice;
      const shared = sandbox?.withPlaceholders(turn.supervision.env) ?? turn.supervision.env;
      const mcpServers = mcpServersOf(choice, shared);

      const ownProgram = cli && command;
      const machine = supervised(turn, files, ownProgram);
      const runtime = { command, args, model, effort, mcpServers, env, ...machine };
      return resumeOrStartAnew(definition, turn, runtime);
    },
  };
}

function refusalOf(cli: Cli, { model }: AgentChoice, { env }: Host, sandbox?: Sandbox) {
  if (sandbox && !cli.credentials.some((name) => env[name])) {
    const names = cli.secrets.map((secret) => `\`${secret}\``).join(' or ');
    const cause = `${cli.name} has no key, and in the sandbox it cannot use your own login.`;
    return failure('authentication', `${cause} Set ${names}.`);
  }

  const objection = cli.objection?.(env, model);
  return objection && failure('invalid_settings', `${objection.cause} ${objection.fix}`);
}

function variablesOf(cli: Cli, { env }: Host, sandbox?: Sandbox): Record<string, string> {
  if (!sandbox) return pickVariables(env, cli.variables, cli.sessionVariables);

  const outside = [...cli.sessionVariables, cli.configVariable];
  return sandbox.withPlaceholders(pickVariables(env, cli.variables, outside));
}

/** `files` are the agent's own program, which the sandbox must show. */
function supervised(
  { workspace, stateDir, contextDir, timeoutMs, supervision }: SupervisedTurn,
  files: string[],
  cliProgram: string | undefined,
): Pick<Runtime, 'home' | 'sandboxed' | 'run' | 'hasProgram' | 'isStopped' | 'log'> {
  const { stop, kill, env, log, sandbox } = supervision;
  const access = { reads: [...files, contextDir], writes: [stateDir] };

  // A turn may take more than one program, and they share its time.
  const deadline = timeoutMs && performance.now() + timeoutMs;
  const timeLeft = () => deadline && Math.max(1, Math.ceil(deadline - performance.now()));

  return {
    home: sandbox?.home ?? env.HOME ?? homedir(),
    sandboxed: sandbox !== undefined,
    run(program, cancel) {
      const signals = [program.savesConversation ? kill : stop, ...(cancel ? [cancel] : [])];
      const start = program.command === cliProgram && onOwnNode(program);

      return runSupervised(
        { timeoutMs: timeLeft(), ...program, ...start, ...access, cwd: workspace },
        { ...supervision, stop: AbortSignal.any(signals) },
      );
    },
    hasProgram: (name) => findProgram(name, env.PATH) !== undefined,
    isStopped: () => stop.aborted || kill.aborted,
    log: (activity) => eventsOf(activity).forEach((event) => log.add(event)),
  };
}

function isFile(word: string): boolean {
  return isAbsolute(word) && existsSync(word) && statSync(word).isFile();
}

/** A script that is not committed is in the user's checkout, but not in the workspace. */
function locate(word: string, { workspace }: Turn, checkout: string): string {
  const mayBePath = /[./]/.test(word);
  const inCheckout = resolve(checkout, word);

  return mayBePath && !existsSync(resolve(workspace, word)) && existsSync(inCheckout)
    ? inCheckout
    : word;
}
