// A saved conversation can be damaged, too long, or signed for another account. Every retry would
// then fail in the same way, so a new one starts from the whole prompt, which has all the answers.

import { mkdir, rename, rm } from 'node:fs/promises';
import type { AgentDefinition, Runtime, Turn, TurnResult } from './agent.js';
import { addUsage, SMALLEST_BUDGET_USD } from './usage.js';

export async function resumeOrStartAnew(
  agent: AgentDefinition,
  turn: Turn,
  runtime: Runtime,
): Promise<TurnResult> {
  const first = await agent.takeTurn(turn, runtime);
  if (!first.cannotResume || first.end.kind !== 'failed') {
    return { end: first.end, usage: first.usage };
  }

  runtime.log(
    `The saved conversation could not be resumed, so a new one starts. ${first.end.message}`,
  );

  const { stateDir } = turn;
  const refused = `${stateDir}-refused`;
  await rename(stateDir, refused);
  await mkdir(stateDir, { mode: 0o700 });

  const { end, usage } = await agent.takeTurn(restOf(turn, first), runtime);

  // If a new conversation gets no reply either, the saved one was not the cause.
  if (end.kind !== 'finished' && usage.inputTokens === 0) {
    await remove(stateDir);
    await rename(refused, stateDir);
  }
  await remove(refused);

  return { end, usage: addUsage(first.usage, usage) };
}

/** The same turn, with the money that its first try has left. */
function restOf(turn: Turn, { usage }: TurnResult): Turn {
  const { budgetUsd, onUsage } = turn;

  return {
    ...turn,
    budgetUsd: budgetUsd && Math.max(budgetUsd - (usage.usd ?? 0), SMALLEST_BUDGET_USD),
    onUsage: (more) => onUsage?.(addUsage(usage, more)),
  };
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
