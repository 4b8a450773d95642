// `shipper supervise [id]`, which only the local runner starts. Its output goes to a file.

import { messageOf } from '../core/refusal.js';
import { openClone, type Clone } from '../operations/wiring/open-clone.js';
import { supervise } from '../operations/commands/supervise.js';
import { awaitLaunch, shakeHands } from '../worker/local/launch.js';

/** Without `given` it is a standby, which gets ready and is then told its issue. */
export async function runSupervisor(root: string, given: number | undefined): Promise<void> {
  const { env } = process;
  let id = given;

  const warn = (message: string) =>
    console.error(`${new Date().toISOString()} S#${String(id)}: ${message}`);

  try {
    const opening = openClone({ cwd: process.cwd(), env, root, warn });
    id ??= await getReady(opening);

    if (id) await supervise(await opening, id, { root, env, onClaimed: shakeHands });
  } catch (error) {
    warn(messageOf(error));
    await shakeHands(messageOf(error));
    process.exitCode = 1;
  }

  // A fetch that a stop cut short may still be running, and nothing waits for it.
  process.exit();
}

/** What goes wrong here matters only if it is launched, and then comes up again. */
function getReady(opening: Promise<Clone>): Promise<number | undefined> {
  void Promise.allSettled([opening, import('../worker/work.js')]);
  return awaitLaunch();
}
