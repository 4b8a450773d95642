// All that has to be in place before the agent's first turn.

import { agentFor } from '../settings/schema.js';
import type { Briefing } from '../text/prompt/briefing.js';
import type { Agent } from './agents/agent.js';
import { createAgent } from './agents/create-agent.js';
import { gatherBackground, writeContext } from './background.js';
import { restoreConversation } from './outcome/conversation.js';
import { install, runHook } from './scripts.js';
import type { Shift } from './shift.js';
import { createWorkspace } from './workspace/create.js';
import { fetchCode } from './workspace/fetch-code.js';
import { withoutLeftovers } from './workspace/leftovers.js';
import { restoreWork } from './workspace/restore.js';
import type { Workspace } from './workspace/workspace.js';

export interface Prepared {
  agent: Agent;
  workspace: Workspace;
  briefing: Briefing;
}

export async function prepare(shift: Shift): Promise<Prepared> {
  const { job, holder, journal } = shift;
  const { settings } = job;

  // A person waits for the agent to resume, so whatever may be slow is done side by side.
  const [{ workspace, snapshot }, { agent, background }] = await allFinished([
    checkOut(shift),
    gather(shift),
  ]);

  const [restored, files] = await allFinished([
    restoreWork(shift, workspace, snapshot),
    writeContext(shift, workspace, background),
  ]);

  if (holder.branch !== undefined && settings.installCommand) {
    await withoutLeftovers(workspace, () => install(shift, workspace));
  }
  if (holder.branch !== undefined) journal.note({ hasWork: true });
  await runHook(shift, 'pre');

  const { step, session, feedback } = shift;
  const briefing: Briefing = {
    ...background,
    step,
    holder,
    session,
    feedback,
    restored,
    files,
    workspace: workspace.path,
    checks: settings.checks,
    protectedPaths: settings.protectedPaths,
  };

  return { agent, workspace, briefing };
}

async function checkOut(shift: Shift) {
  const { job, holder, folders, watch } = shift;
  const snapshot = await watch.unlessStopped(() => fetchCode(shift));

  return { snapshot, workspace: await createWorkspace(folders.workspace, job, holder) };
}

/** The agent, its conversation so far, and what else it is told. */
async function gather(shift: Shift) {
  const { job, step, session, watch } = shift;
  const { env, installDir, checkout, settings } = job;

  const [agent, earlier, background] = await watch.unlessStopped(() =>
    Promise.all([
      createAgent(agentFor(settings, step), { env, installDir, checkout }),
      session.saved && job.fetchOutcome(session.saved),
      gatherBackground(shift),
    ]),
  );

  await restoreConversation(shift, earlier);
  return { agent, background };
}

/** Like `Promise.all`, but nothing still writes to the scratch folder when it rejects. */
async function allFinished<A, B>(tasks: [Promise<A>, Promise<B>]): Promise<[A, B]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
