// Gives a step's sandbox the hosts that the default branch's install uses, before any other code
// runs. They are stored for that install command and those manifests.

import { posix } from 'node:path';
import { LIMITS } from '../core/limits.js';
import type { Holder } from '../core/runs/holder.js';
import { fetchWholeHistory } from '../git/whole-history.js';
import { entryFor } from '../settings/sandbox.js';
import { runSupervised, type Supervision } from './process/run.js';
import { addressesIn, configuredRegistries } from './sandbox/registries.js';
import type { Sandbox } from './sandbox/sandbox.js';
import type { StepContext } from './step-context.js';
import { digestOf, filesIn, manifestsAmong, type TreeFile } from './workspace/manifests.js';
import type { Workspace } from './workspace/workspace.js';

/** An install with nothing to fetch yet does not show the registry that these would use. */
const USUAL_REGISTRY: Record<string, string> = {
  'package.json': 'npm config get registry --no-update-notifier',
  'go.mod': 'go env GOPROXY',
};

const ASKING_TIMEOUT_MS = 30_000;

export interface HostLearning {
  /** The only code that gets the open network. */
  defaultBranch: Holder['base'];
  /** Whether its hosts were stored, so that it need not be installed for them. */
  isStored: boolean;
  /** Runs the install of a workspace that has the default branch. It gives why that failed. */
  learn(workspace: Workspace, install: Install): ReturnType<Install>;
}

type Install = () => Promise<string | undefined>;

/** Allows the registries and the stored hosts. Undefined if there is nothing to learn. */
export async function allowKnownHosts(context: StepContext): Promise<HostLearning | undefined> {
  const { job, supervision, watcher, progress } = context;
  const { repository, settings } = job;
  const { sandbox, env } = supervision;
  const { installCommand } = settings;
  if (!sandbox?.hosts.learns) return undefined;

  const [defaultBranch, stored] = await watcher.unlessStopped(() =>
    Promise.all([fetchDefaultBranch(context), installCommand ? job.hosts.read() : undefined]),
  );
  if (!defaultBranch) return undefined;

  const files = await filesIn(repository.git, defaultBranch.revision);
  const registries = await configuredRegistries({ repository, files, installCommand, env });
  await sandbox.allowRegistries(registries);
  if (!installCommand) return undefined;

  // A machine with a mirror of its own reaches other hosts.
  const key = digestOf(installCommand, manifestsAmong(files, installCommand), registries);
  const known = stored?.key === key ? stored.hosts : undefined;
  sandbox.hosts.allowLearned(known ?? []);

  return {
    defaultBranch,
    isStored: known !== undefined,

    async learn(workspace, install) {
      const failure = await sandbox.hosts.learnFrom(install);
      if (!known) await allowUsualRegistries(sandbox, supervision, workspace, files);

      const hosts = sandbox.hosts.learnedSoFar.slice(0, LIMITS.listItems);
      if (hosts.length > 0) context.log(`The sandbox has learned ${hosts.join(', ')}.`);

      // An install that failed may have stopped short of a host that it needs.
      const isNews = hosts.length !== known?.length;
      if (isNews && !failure) progress.update({ learnedHosts: { key, hosts } });
      return failure;
    },
  };
}

/** Work may have another base, such as a release branch or another issue's. */
async function fetchDefaultBranch({ job, holder }: StepContext) {
  const name = job.settings.defaultBaseBranch ?? (await job.code.defaultBranch());
  if (name === holder.base.name) return holder.base;

  const revision = (await job.code.tips([name])).get(name);
  if (!revision) return undefined;

  await fetchWholeHistory(job.repository, [revision]);
  return { name, revision };
}

async function allowUsualRegistries(
  { hosts }: Sandbox,
  supervision: Supervision,
  workspace: Workspace,
  files: TreeFile[],
): Promise<void> {
  const questions = new Set(
    files.flatMap(({ path }) => USUAL_REGISTRY[posix.basename(path)] ?? []),
  );
  if (questions.size === 0) return;

  function onLine(line: string): void {
    const entries = addressesIn(line).map(entryFor);
    hosts.allowLearned(entries.filter((entry) => !hosts.named.includes(entry)));
  }

  const script = [...questions].map((question) => `${question} 2>/dev/null`).join('; ');
  const program = { command: 'sh', args: ['-c', script], cwd: workspace.path };
  await runSupervised(
    { ...program, onLine, logsItself: true, timeoutMs: ASKING_TIMEOUT_MS },
    supervision,
  );
}
