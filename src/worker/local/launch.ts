// Starts a supervisor that outlives its starter, and waits only until it has made its claim.

import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { shipperFolder } from '../../git/repository.js';

export interface LocalSite {
  gitDir: string;
  checkout: string;
  root: string;
  env: NodeJS.ProcessEnv;
}

const LOG = 'supervisor.log';

/** The one message that a supervisor sends to its starter. */
interface StartMessage {
  problem?: string;
}

export async function launch(site: LocalSite, id: number): Promise<void> {
  const child = start(site, id);

  try {
    const { problem } = await new Promise<StartMessage>((resolve, reject) => {
      child.once('message', resolve).once('error', reject);
      child.once('disconnect', () =>
        reject(new Error(`Its supervisor died. See .git/shipper/${LOG}.`)),
      );
    });
    if (problem) throw new Error(problem);
  } finally {
    if (child.connected) child.disconnect();
  }
}

/** Only the first call counts, and the starter may be gone by then. */
export function notifyStarter(problem?: string): Promise<void> {
  const message: StartMessage = { problem };

  return new Promise((resolve) => {
    if (process.connected && process.send) process.send(message, () => resolve());
    else resolve();
  });
}

function start(site: LocalSite, id: number): ChildProcess {
  const { gitDir, checkout, root, env } = site;
  mkdirSync(shipperFolder(gitDir), { recursive: true });

  const log = openSync(logOf(site), 'a');
  const args = [join(root, 'bin', 'shipper.js'), 'supervise', String(id)];
  const child = spawn(process.execPath, args, {
    cwd: checkout,
    env,
    detached: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);

  child.unref();
  return child;
}

function logOf({ gitDir }: LocalSite): string {
  return join(shipperFolder(gitDir), LOG);
}
