// A throwaway place in which `doctor` runs programs as a worker would, in the sandbox if it is on.

import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Holder } from '../core/runs/holder.js';
import { fetchWholeHistory } from '../git/whole-history.js';
import { sandboxOptions } from '../settings/sandbox.js';
import { allowedEnvironment } from '../worker/environment.js';
import { type Folders, foldersIn } from '../worker/folders.js';
import type { Supervision } from '../worker/process/run.js';
import { configuredRegistries } from '../worker/sandbox/registries.js';
import { openSandbox, type Sandbox } from '../worker/sandbox/sandbox.js';
import { createWorkspace } from '../worker/workspace/create.js';
import { filesIn } from '../worker/workspace/manifests.js';
import { populate } from '../worker/workspace/populate.js';
import { withInterrupt } from './interrupt.js';
import type { Project } from './project.js';

export interface Scratch {
  folders: Folders;
  supervision: Supervision;
  /** Runs the default branch's install, which gets the open network and shows the hosts to allow. */
  learnHosts<Result>(install: () => Promise<Result>): Promise<Result>;
  /** Ends the program that is running, as Ctrl-C does. */
  stop(): void;
}

/** Its workspace is a full clone of the base. */
export async function withWorkspace<Result>(
  project: Project,
  base: Holder['base'],
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const { settings, env } = project;
  const { revision } = base;
  const tags = await fetchWholeHistory(project, [revision]);

  return inScratch(project, async (scratch) => {
    const job = { repository: project, env, settings, checkout: project.tree.top };
    const path = scratch.folders.workspace;

    await populate(job, await createWorkspace(path, job, { base, revision }, tags), revision);

    const { sandbox, env: passedOn } = scratch.supervision;
    if (sandbox?.hosts.learns) {
      const files = await filesIn(project.git, revision);
      const configuration = { ...settings, repository: project, files, env: passedOn };
      await sandbox.allowRegistries(await configuredRegistries(configuration));
    }
    return use(scratch);
  });
}

/** Throws a refusal if the sandbox is on and cannot start. */
export function inScratch<Result>(
  { settings, env, tree, gitDir }: Pick<Project, 'settings' | 'env' | 'tree' | 'gitDir'>,
  use: (scratch: Scratch) => Result | Promise<Result>,
): Promise<Result> {
  // A program has a process group of its own, which Ctrl-C would not reach.
  return withInterrupt(async (interrupt) => {
    const scratchDir = await mkdtemp(join(tmpdir(), 'shipper-doctor-'));
    const site = { env, scratchDir, checkout: tree.top, privateFolders: [gitDir], log: ignore };
    const options = sandboxOptions(settings);
    const stopping = new AbortController();
    const stop = AbortSignal.any([interrupt, stopping.signal]);
    let sandbox: Sandbox | undefined;

    try {
      sandbox = options && (await openSandbox(options, site));
      const supervision = {
        ...{ nonce: randomUUID(), stop, kill: stop, graceMs: 0, sandbox },
        env: allowedEnvironment(env, settings.agentEnv),
        log: { add: () => undefined, write: ignore },
      };
      return await use({
        folders: foldersIn(scratchDir),
        supervision,
        learnHosts: (install) => sandbox?.hosts.learnFrom(install) ?? install(),
        stop: () => stopping.abort(),
      });
    } finally {
      sandbox?.close();
      await rm(scratchDir, { recursive: true, force: true });
    }
  });
}

function ignore(): void {
  // `doctor` keeps no log.
}
