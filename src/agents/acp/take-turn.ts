// One turn over the protocol: restore the conversation, talk, and save the conversation again.

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Runtime, Turn, TurnResult } from '../agent.js';
import { isRejection } from '../model-failure.js';
import { failure } from '../turn-end.js';
import { withTurnFolder } from '../turn-folder.js';
import { NO_USAGE } from '../usage.js';
import { talkTo } from './connection.js';
import { Dialogue } from './dialogue.js';
import { accessOf } from './permissions.js';
import type { Preset, Setup } from './preset.js';
import { REPORT_SERVER, reportServer } from './report-tool.js';
import { SavedSession } from './saved-session.js';
import { CannotResume } from './session.js';
import { endOf } from './turn-end.js';

export async function takeTurn(preset: Preset, turn: Turn, runtime: Runtime): Promise<TurnResult> {
  const savedDir = join(turn.stateDir, preset.cli?.program ?? 'acp');
  await mkdir(savedDir, { recursive: true, mode: 0o700 });

  try {
    return await withTurnFolder(turn, async (turnDir) => {
      const report = await reportServer(turn, turnDir);
      const mcpServers = { ...runtime.mcpServers, [REPORT_SERVER]: report };
      const access = accessOf(turn);

      return converse(preset, { turn, runtime, access, mcpServers, savedDir, turnDir });
    });
  } catch (error) {
    if (!(error instanceof CannotResume)) throw error;
    return { end: failure('agent_failed', error.message), usage: NO_USAGE, cannotResume: true };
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
  const end = endOf(preset.cli ?? { name: 'The agent' }, ending);
  return { end, usage, cannotResume: dialogue.session?.isResumed && isRejection(end) };
}
