// Connects an agent from the registry to this machine: its program, its variables, its processes.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { AgentDefinition, Runtime, Turn, TurnResult } from '../../agents/agent.js';
import { AGENTS } from '../../agents/registry.js';
import { NO_USAGE } from '../../agents/usage.js';
import type { AgentChoice } from '../../settings/schema.js';
import { pickVariables } from '../environment.js';
import { runSupervised, type Supervision } from '../process/run.js';
import type { Host } from './host.js';
import { findOrInstall } from './install.js';

type SupervisedTurn = Turn & { supervision: Supervision };

export interface Agent {
  takeTurn(turn: SupervisedTurn): Promise<TurnResult>;
}

export function createAgent(choice: AgentChoice, host: Host): Agent {
  const definition: AgentDefinition = AGENTS[choice.agent];
  const { cli } = definition;
  const env = cli ? pickVariables(host.env, cli.variables, cli.sessionVariables) : {};
  const run = 'run' in choice ? choice.run : [];

  return {
    async takeTurn(turn) {
      const [program = '', ...args] = run.map((word) => locate(word, turn, host.checkout));
      const command = cli ? await findOrInstall(cli, host, turn.supervision) : program;
      if (typeof command !== 'string') return { end: command, usage: NO_USAGE };

      const runtime = { command, args, model: choice.model, env, ...supervised(turn) };
      return definition.takeTurn(turn, runtime);
    },
  };
}

function supervised({
  workspace,
  timeoutMs,
  supervision,
}: SupervisedTurn): Pick<Runtime, 'home' | 'run' | 'isStopped' | 'log'> {
  const { stop, kill, env, log } = supervision;

  return {
    home: env.HOME ?? homedir(),
    run: (program, cancel) =>
      runSupervised(
        { ...program, cwd: workspace, timeoutMs },
        { ...supervision, stop: cancel ? AbortSignal.any([stop, cancel]) : stop },
      ),
    isStopped: () => stop.aborted || kill.aborted,
    log: (line) => log.write(`${line}\n`),
  };
}

/** A script that is not committed is in the user's checkout, but not in the workspace. */
function locate(word: string, { workspace }: Turn, checkout: string): string {
  const mayBePath = /[./]/.test(word);
  const inCheckout = resolve(checkout, word);

  return mayBePath && !existsSync(resolve(workspace, word)) && existsSync(inCheckout)
    ? inCheckout
    : word;
}
