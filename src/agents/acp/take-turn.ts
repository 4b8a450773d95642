// One turn over the protocol: restore the conversation, talk, and save the conversation again.

import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Runtime, Turn, TurnResult } from '../agent.js';
import { talkTo } from './connection.js';
import { Dialogue } from './dialogue.js';
import { accessOf } from './permissions.js';
import type { Preset, Setup } from './preset.js';
import { REPORT_SERVER, reportServer } from './report-tool.js';
import { SavedSession } from './saved-session.js';
import { CannotResume } from './session.js';
import { endOf } from './turn-end.js';

export async function takeTurn(preset: Preset, turn: Turn, runtime: Runtime): Promise<TurnResult> {
  // The sandbox lets an agent write to `stateDir`, and removes the links that it leaves there.
  const savedDir = join(turn.stateDir, preset.cli?.program ?? 'acp');
  const turnDir = join(turn.stateDir, 'this-turn');

  await remove(turnDir);
  for (const folder of [savedDir, turnDir]) await mkdir(folder, { recursive: true, mode: 0o700 });

  const mcpServers = { ...runtime.mcpServers, [REPORT_SERVER]: await reportServer(turn, turnDir) };
  const setup = { turn, runtime, access: accessOf(turn), mcpServers, savedDir, turnDir };

  try {
    return await converse(preset, setup).finally(() => remove(turnDir));
  } catch (error) {
    if (!(error instanceof CannotResume)) throw error;

    runtime.log(
      `The saved conversation could not be resumed, so a new one starts. ${error.message}`,
    );
    await remove(savedDir);
    return takeTurn(preset, turn, runtime);
  }
}

async function converse(preset: Preset, setup: Setup): Promise<TurnResult> {
  const { turn, runtime } = setup;

  const launch = await preset.prepare(setup);
  const session = new SavedSession(setup, launch.conversation);
  const savedId = await session.restore();

  const dialogue = new Dialogue(setup, () => turn.onUsage?.(session.usageOf(dialogue)));
  const { ran, error } = await talkTo(launch, runtime, dialogue.app, (agent) =>
    dialogue.talk(agent, launch, savedId),
  );
  if (error instanceof CannotResume && ran.end === 'exited') throw error;

  const report = await dialogue.report();
  const { usage, modelError } = await session.save(dialogue);

  const ending = { ran, error, modelError, stopReason: dialogue.stopReason, report };
  return { end: endOf(preset.cli ?? { name: 'The agent' }, ending), usage };
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
