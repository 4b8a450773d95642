// All that has to be in place before the agent's first turn.

import { permissionsOf } from '../core/pipeline/permissions.js';
import type { Tag } from '../git/whole-history.js';
import { agentFor } from '../settings/schema.js';
import type { Briefing } from '../text/prompt/briefing.js';
import { createAgent } from './agents/create-agent.js';
import { StepAgent } from './agents/step-agent.js';
import { agentForFork, readForkBriefing, removeAgentConfiguration } from './fork.js';
import { install } from './install.js';
import { restoreConversation } from './outcome/conversation.js';
import { readPromptInputs, writeContextFiles } from './prompt-inputs.js';
import { runHook } from './repository-scripts.js';
import type { StepContext } from './step-context.js';
import { verificationFor } from './verify/existing.js';
import { createWorkspace } from './workspace/create.js';
import { fetchCode } from './workspace/fetch-code.js';
import { populate } from './workspace/populate.js';
import { recentSubjects } from './workspace/recent-subjects.js';
import { restoreWork } from './workspace/restore.js';
import type { Workspace } from './workspace/workspace.js';

export interface Prepared {
  agent: StepAgent;
  workspace: Workspace;
  briefing: Briefing;
  tags: Tag[];
}

export async function prepare(context: StepContext): Promise<Prepared> {
  const { job, holder, progress } = context;
  const { settings } = job;

  // A person waits for the agent to resume, so whatever may be slow is done side by side.
  const [{ workspace, snapshot, tags }, { agent, background }] = await allFinished([
    checkOut(context),
    prepareAgent(context),
  ]);

  const [restored, files] = await allFinished([
    restoreWork(context, workspace, snapshot),
    writeContextFiles(context, workspace, background),
  ]);

  // A fork could name any server for its submodules and large files.
  if (!context.record.contribution?.fork) {
    await context.watcher.unlessStopped(() => populate(job, workspace, holder.base.revision));
  }

  const installFailure = await install(context, workspace, { restored, tags });
  if (holder.branch !== undefined) progress.update({ hasWork: true });

  const verification = await verificationFor(context, { git: workspace.git, workspace, tags });
  await runHook(context, 'pre');

  const { step, session, feedback } = context;
  const briefing: Briefing = {
    ...background,
    step,
    holder,
    session,
    feedback,
    restored,
    installFailure,
    verification,
    fullAbilities: permissionsOf(context.record, settings).fullAbilities,
    files,
    fork:
      context.record.contribution?.fork && (await readForkBriefing(context, workspace, files.diff)),
    workspace: workspace.path,
    subjects: holder.branch === undefined ? [] : await recentSubjects(workspace, holder),
    checks: settings.checks,
    protectedPaths: settings.protectedPaths,
  };

  return { agent: new StepAgent(agent, context, workspace, briefing), workspace, briefing, tags };
}

export async function checkOut(context: StepContext) {
  const { job, holder, folders, watcher } = context;
  const { snapshot, tags } = await watcher.unlessStopped(() => fetchCode(context));

  const isFork = context.record.contribution?.fork !== undefined;
  const start = { ...holder, isFork, snapshot: snapshot?.revision };
  const workspace = await createWorkspace(folders.workspace, job, start, tags);
  if (isFork) await removeAgentConfiguration(workspace);

  return { snapshot, workspace, tags };
}

/** The agent, its conversation so far, and what else it is told. */
async function prepareAgent(context: StepContext) {
  const { job, step, session, watcher } = context;
  const { env, installDir, checkout, settings } = job;
  const configured = agentFor(settings, step);
  const { secrets } = permissionsOf(context.record, settings);
  const chosen = secrets ? configured : { ...configured, mcpServers: undefined };
  const choice = context.record.contribution?.fork ? agentForFork(chosen, context) : chosen;
  const agent = createAgent(choice, { env, installDir, checkout });

  const [earlier, background] = await watcher.unlessStopped(() =>
    Promise.all([session.saved && job.fetchOutcome(session.saved), readPromptInputs(context)]),
  );

  await restoreConversation(context, earlier);
  return { agent, background };
}

/** Like `Promise.all`, but nothing still writes to the scratch folder when it rejects. */
async function allFinished<A, B>(tasks: [Promise<A>, Promise<B>]): Promise<[A, B]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
