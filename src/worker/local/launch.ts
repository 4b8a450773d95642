// Starts a supervisor that outlives its starter, and waits only until it has made its claim.
// A command may start one before it loads anything else, so this imports no library.

import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { shipperFolder } from '../../git/repository.js';

export interface LocalSite {
  gitDir: string;
  checkout: string;
  root: string;
  env: NodeJS.ProcessEnv;
  /** Supervisors from `standBy`. Each launch uses one up. */
  standbys?: ChildProcess[];
}

/** The one message that a supervisor sends to its starter. */
interface Handshake {
  problem?: string;
}

/**
 * Starts a supervisor that has no issue yet, so that it loads while its starter does. Unless it is
 * launched it does nothing, and ends with its starter. A clone that never ran a worker gets none.
 */
export function standBy(site: LocalSite): ChildProcess[] {
  if (!existsSync(logOf(site))) return [];

  // If it cannot start, it is not connected, and the launch starts another and reports that.
  const child = start(site, []).on('error', () => undefined);
  child.channel?.unref();
  return [child];
}

export async function launch(site: LocalSite, id: number): Promise<void> {
  const standby = site.standbys?.pop();
  const child = standby?.connected ? standby : start(site, [String(id)]);

  try {
    const { problem } = await new Promise<Handshake>((resolve, reject) => {
      child.once('message', resolve).once('error', reject);
      child.once('disconnect', () => reject(new Error(`Its supervisor died. See ${logOf(site)}.`)));

      child.channel?.ref();
      if (child === standby) child.send(id);
    });
    if (problem) throw new Error(problem);
  } finally {
    if (child.connected) child.disconnect();
  }
}

/** In a standby: the issue that it is launched for, or undefined if its starter has gone. */
export function awaitLaunch(): Promise<number | undefined> {
  return new Promise((resolve) => {
    if (!process.connected) resolve(undefined);
    process.once('message', (id) => resolve(Number(id)));
    process.once('disconnect', () => resolve(undefined));
  });
}

/** Only the first call counts, and the starter may be gone by then. */
export function shakeHands(problem?: string): Promise<void> {
  const handshake: Handshake = { problem };

  return new Promise((resolve) => {
    if (process.connected && process.send) process.send(handshake, () => resolve());
    else resolve();
  });
}

function start(site: LocalSite, args: string[]): ChildProcess {
  const { gitDir, checkout, root, env } = site;
  mkdirSync(shipperFolder(gitDir), { recursive: true });

  const log = openSync(logOf(site), 'a');
  const child = spawn(process.execPath, [join(root, 'bin', 'shipper.js'), 'supervise', ...args], {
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
  return join(shipperFolder(gitDir), 'supervisor.log');
}
