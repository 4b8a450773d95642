// Installs a workspace's dependencies.

import { permissionsOf } from '../core/pipeline/permissions.js';
import type { Tag } from '../git/whole-history.js';
import type { Restored } from '../text/prompt/briefing.js';
import { EarlyExit } from './early-exit.js';
import { allowKnownHosts, type HostLearning } from './learn-hosts.js';
import { type Failure, runCommand } from './repository-scripts.js';
import { INSTALL_VARIABLES } from './sandbox/variables.js';
import type { StepContext } from './step-context.js';
import { createWorkspace } from './workspace/create.js';
import { installOnce } from './workspace/dependencies.js';
import { ignoreInstallOutput } from './workspace/install-output.js';
import { digestOf, filesIn, manifestsAmong } from './workspace/manifests.js';
import { populate } from './workspace/populate.js';
import type { Workspace } from './workspace/workspace.js';

/** The install before the agent starts. It gives why that failed, if the step can go on even so. */
export async function install(
  context: StepContext,
  workspace: Workspace,
  { restored, tags }: { restored: Restored; tags: Tag[] },
): Promise<Failure> {
  const { record, holder, job } = context;
  if (!permissionsOf(record, job.settings).runsCode) return undefined;

  const learning = await allowKnownHosts(context);
  const { installCommand } = job.settings;
  if (!installCommand) return undefined;

  const isMerged =
    holder.revision === learning?.defaultBranch.revision &&
    !restored.uncommitted &&
    !restored.merging;
  if (learning && !learning.isStored && !isMerged) {
    await installDefaultBranch(context, learning, tags);
  }

  const run = () => runInstall(context, workspace);
  const failure = await ignoreInstallOutput(workspace, () =>
    installOnce(context, workspace, isMerged ? () => learning.learn(workspace, run) : run),
  );
  if (!failure) return undefined;

  if (holder.branch === undefined) {
    context.log('The install failed. This step only reads, so it goes on without it.');
  } else if (restored.merging || (await changesManifests(context, workspace, installCommand))) {
    context.log("The install failed. The branch's own changes may be why, so the agent is told.");
  } else {
    throw EarlyExit.failed('install_failed', failure);
  }
  return failure;
}

/** Sets the sandbox's hosts for a step that has no workspace to install. */
export async function allowInstallHosts(context: StepContext, tags: Tag[]): Promise<void> {
  const learning = await allowKnownHosts(context);
  if (learning && !learning.isStored) await installDefaultBranch(context, learning, tags);
}

/** For any workspace, once the first install has set the sandbox's hosts. */
export function installAgain(context: StepContext, workspace: Workspace): Promise<Failure> {
  return ignoreInstallOutput(workspace, () => runInstall(context, workspace));
}

async function runInstall(context: StepContext, workspace: Workspace): Promise<Failure> {
  const { installCommand } = context.job.settings;
  if (!installCommand) return undefined;

  context.log(`Installing: ${installCommand}`);
  const env = context.supervision.sandbox && INSTALL_VARIABLES;
  const failure = await runCommand(context, installCommand, workspace, env);

  return failure && `The install command \`${installCommand}\` ${failure}`;
}

async function installDefaultBranch(context: StepContext, learning: HostLearning, tags: Tag[]) {
  const { job, folders, watcher } = context;
  const base = learning.defaultBranch;
  context.log(`The sandbox learns its hosts from the install of ${base.name}.`);

  const start = { base, revision: base.revision };
  const workspace = await createWorkspace(folders.defaultBranch, job, start, tags);
  await watcher.unlessStopped(() => populate(job, workspace, base.revision));

  if (await learning.learn(workspace, () => runInstall(context, workspace))) {
    context.log(`The install failed on ${base.name}, so a host may be missing.`);
  }
}

async function changesManifests({ holder }: StepContext, workspace: Workspace, command: string) {
  const { git } = workspace;
  const trees = [
    await workspace.withEverythingStaged((env) => git.run(['write-tree'], { env })),
    await workspace.forkPoint(holder.base.revision, 'HEAD'),
  ];

  const [now, before] = await Promise.all(
    trees.map(async (tree) => digestOf(manifestsAmong(await filesIn(git, tree), command))),
  );
  return now !== before;
}
