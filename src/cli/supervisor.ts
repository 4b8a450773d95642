// `shipper supervise <id>`, which only the local runner starts. Its output goes to a file.

import { messageOf } from '../core/refusal.js';
import { supervise } from '../operations/commands/supervise.js';
import { openClone } from '../operations/wiring/open-clone.js';
import { notifyStarter } from '../worker/local/launch.js';

export async function runSupervisor(root: string, id: number): Promise<void> {
  const { env } = process;
  const warn = (message: string) =>
    console.error(`${new Date().toISOString()} S#${id}: ${message}`);

  try {
    const clone = await openClone({ cwd: process.cwd(), env, root, warn });
    await supervise(clone, id, { root, env, onClaimed: notifyStarter });
  } catch (error) {
    warn(messageOf(error));
    await notifyStarter(messageOf(error));
    process.exitCode = 1;
  }

  // A fetch that a stop cut short may still be running, and nothing waits for it.
  process.exit();
}
