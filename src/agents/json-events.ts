// Runs a CLI that prints one JSON event on each line.

import type { Activity, AgentProgram, Cli, Runtime, TurnEnd } from './agent.js';
import { parseJson } from './parse-json.js';
import { interruption } from './turn-end.js';

export interface EventReader {
  /** Returns what the log shows of the event. */
  read(event: unknown): Activity | Activity[] | undefined;
  /** Set when waiting for the CLI's own retries would be pointless. */
  readonly fatalFailure: TurnEnd | undefined;
}

/** `cutShort` is the turn's end if the CLI did not reach its own. */
export async function runCli(
  cli: Cli,
  program: Pick<AgentProgram, 'args' | 'env'> & { input: string },
  runtime: Runtime,
  events: EventReader,
) {
  const cancel = new AbortController();

  function onLine(line: string): void {
    const event = parseJson(line);
    const shown = event === undefined ? line : events.read(event);

    for (const activity of [shown ?? []].flat()) runtime.log(activity);
    if (events.fatalFailure) cancel.abort();
  }

  runtime.log({ prompt: program.input });

  const { command } = runtime;
  const ran = await runtime.run({ ...program, command, onLine, logsItself: true }, cancel.signal);

  const fatalFailure = runtime.isStopped() ? undefined : events.fatalFailure;
  return { ran, cutShort: fatalFailure ?? interruption(cli.name, ran) };
}
