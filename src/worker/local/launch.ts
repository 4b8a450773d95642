// Starts a supervisor that outlives its starter, and waits only until it has made its claim.

import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { shipperFolder } from '../../git/repository.js';

export interface LocalSite {
  gitDir: string;
  checkout: string;
  root: string;
  env: NodeJS.ProcessEnv;
}

/** The one message that a supervisor sends to its starter. */
const handshakeSchema = z.object({ problem: z.string().optional() });

export async function launch(
  { gitDir, checkout, root, env }: LocalSite,
  id: number,
): Promise<void> {
  const logPath = join(shipperFolder(gitDir), 'supervisor.log');
  mkdirSync(shipperFolder(gitDir), { recursive: true });

  const log = openSync(logPath, 'a');
  const child = spawn(
    process.execPath,
    [join(root, 'bin', 'shipper.js'), 'supervise', String(id)],
    {
      cwd: checkout,
      env,
      detached: true,
      stdio: ['ignore', log, log, 'ipc'],
    },
  );
  closeSync(log);

  try {
    const message = await new Promise((resolve, reject) => {
      child.once('message', resolve).once('error', reject);
      child.once('disconnect', () => reject(new Error(`Its supervisor died. See ${logPath}.`)));
    });

    const { problem } = handshakeSchema.parse(message);
    if (problem) throw new Error(problem);
  } finally {
    if (child.connected) child.disconnect();
    child.unref();
  }
}

/** Only the first call counts, and the starter may be gone by then. */
export function shakeHands(problem?: string): Promise<void> {
  return new Promise((resolve) => {
    if (process.connected && process.send) process.send({ problem }, () => resolve());
    else resolve();
  });
}
