// Any program as an agent: one JSON object in on stdin, and a report as the last line of stdout.

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_LINE_CHARACTERS, type ProgramEnd } from '../core/ports/program.js';
import type { AgentDefinition, Runtime, Turn, TurnEnd, TurnResult } from './agent.js';
import { modelFailureIn, usageIn, withDefaultReplies } from './command-extras.js';
import { parseJson } from './parse-json.js';
import { crash, failure, interruption } from './turn-end.js';
import { NO_USAGE } from './usage.js';

const NAME = 'The agent';

export const command = { takeTurn } satisfies AgentDefinition;

async function takeTurn(turn: Turn, runtime: Runtime): Promise<TurnResult> {
  const stateDir = join(turn.stateDir, 'command');
  await mkdir(stateDir, { recursive: true });

  const { step, schema, attempt, issue, rounds, open, notes } = turn;
  const request = { step, prompt: turn.prompt.whole, schema, attempt, stateDir, issue };
  const { model, effort, mcpServers } = runtime;
  const chosen = { model, effort, ...(Object.keys(mcpServers).length > 0 && { mcpServers }) };

  let lastLine = '';
  let usage = NO_USAGE;

  runtime.log({ prompt: request.prompt });
  const ran = await runtime.run({
    command: runtime.command,
    args: runtime.args,
    input: `${JSON.stringify({ ...request, rounds, open, notes, ...chosen })}\n`,
    onLine(line) {
      const used = usageIn(line);

      if (used) {
        usage = used;
        turn.onUsage?.(used);
      } else if (line.trim()) lastLine = line;
    },
  });

  // A line that was cut off is no longer JSON. As text, it is refused for its size.
  const report = lastLine.length < MAX_LINE_CHARACTERS ? parseJson(lastLine) : lastLine;
  const end = interruption(NAME, ran) ?? modelFailureIn(report, runtime) ?? endOf(ran, report);

  return { end, usage };
}

function endOf(ran: ProgramEnd, report: unknown): TurnEnd {
  if (ran.exitCode !== 0) return crash(NAME, ran);

  if (report === undefined && ran.inputRefused) {
    return failure(
      'agent_input_closed',
      `${NAME} ended without reading its input, and gave no report. A \`command\` agent reads ` +
        'one JSON object on stdin, and prints its report as the last line of stdout.',
    );
  }
  return { kind: 'finished', report: withDefaultReplies(report) };
}
