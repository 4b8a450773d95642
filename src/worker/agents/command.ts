// Any program as an agent: one JSON object in on stdin, and a report as the last line of stdout.

import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { MAX_LINE_CHARACTERS } from '../process/output.js';
import { runSupervised, type ProgramEnd } from '../process/run.js';
import type { Agent, Turn, TurnEnd } from './agent.js';
import { crash, failure, interruption } from './ending.js';
import { parseJson } from './parse-json.js';
import { NO_USAGE } from './usage.js';

const NAME = 'The agent';

export function commandAgent(choice: { run: string[]; model?: string }, checkout: string): Agent {
  return {
    async takeTurn(turn) {
      const stateDir = join(turn.stateDir, 'command');
      await mkdir(stateDir, { recursive: true });

      const { step, schema, attempt, issue, rounds, open, notes } = turn;
      const request = { step, prompt: turn.prompt.whole, schema, attempt, stateDir, issue };
      const [command = '', ...args] = choice.run.map((word) => locate(word, turn, checkout));

      let lastLine = '';
      const ran = await runSupervised(
        {
          command,
          args,
          cwd: turn.workspace,
          input: `${JSON.stringify({ ...request, rounds, open, notes, model: choice.model })}\n`,
          timeoutMs: turn.timeoutMs,
          onLine(line) {
            if (line.trim()) lastLine = line;
          },
        },
        turn.supervision,
      );

      // A line that was cut off is no longer JSON. As text, it is refused for its size.
      const report = lastLine.length < MAX_LINE_CHARACTERS ? parseJson(lastLine) : lastLine;
      return { end: endOf(ran, report), usage: NO_USAGE };
    },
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

function endOf(ran: ProgramEnd, report: unknown): TurnEnd {
  const interrupted = interruption(NAME, ran);
  if (interrupted) return interrupted;
  if (ran.exitCode !== 0) return crash(NAME, ran);

  if (report === undefined && ran.inputRefused) {
    return failure(
      'agent_input_closed',
      `${NAME} ended without reading its input, and gave no report. A \`command\` agent reads ` +
        'one JSON object on stdin, and prints its report as the last line of stdout.',
    );
  }
  return { kind: 'finished', report };
}
