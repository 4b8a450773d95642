// What Claude Code and Codex share: a program from npm that prints one JSON event on each line.

import { runSupervised, type Program } from '../process/run.js';
import type { Agent, Host, Turn, TurnEnd } from './agent.js';
import { interruption } from './ending.js';
import { provide } from './install.js';
import { parseJson } from './parse-json.js';
import { NO_USAGE } from './usage.js';

export interface Cli {
  name: string;
  program: string;
  npmPackage: string;
  /** The version that is tested, and installed on a runner. */
  version: string;
  /** Any one of these variables lets it reach a model. */
  credentials: string[];
  /** Tells a person how to give it a credential. */
  signIn: string;
}

/** Follows a CLI's events. */
export interface Listener {
  /** Returns the event in words for the session log, or nothing. */
  hear(event: unknown): string | undefined;
  /** Set when waiting for the CLI's own retries would be pointless. */
  readonly hopeless: TurnEnd | undefined;
}

/** An agent that first finds or installs its program. */
export function cliAgent(
  cli: Cli,
  host: Host,
  takeTurn: (command: string, turn: Turn) => ReturnType<Agent['takeTurn']>,
): Agent {
  return {
    async takeTurn(turn) {
      const found = await provide(cli, host, turn.supervision);
      return typeof found === 'string' ? takeTurn(found, turn) : { end: found, usage: NO_USAGE };
    },
  };
}

/** Runs the CLI in the workspace. `cutShort` is the turn's end if the CLI did not reach its own. */
export async function runCli(
  cli: Cli,
  program: Pick<Program, 'command' | 'args' | 'env' | 'input'>,
  { workspace, timeoutMs, supervision }: Turn,
  listener: Listener,
) {
  const givenUp = new AbortController();

  function onLine(line: string): void {
    const event = parseJson(line);
    const words = event === undefined ? line : listener.hear(event);

    if (words) supervision.log.write(`${words}\n`);
    if (listener.hopeless) givenUp.abort();
  }

  const ran = await runSupervised(
    { ...program, cwd: workspace, timeoutMs, onLine, logsItself: true },
    { ...supervision, stop: AbortSignal.any([supervision.stop, givenUp.signal]) },
  );

  const stopped = supervision.stop.aborted || supervision.kill.aborted;
  return {
    ran,
    cutShort: (stopped ? undefined : listener.hopeless) ?? interruption(cli.name, ran),
  };
}
