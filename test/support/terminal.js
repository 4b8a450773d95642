// A real terminal, through a tmux server of its own.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { scratchFolder, until } from './scratch.js';
import { SHIPPER } from './shipper.js';

const TMUX = fileURLToPath(new URL('../../.tools/conda/bin/tmux', import.meta.url));

/** Starts `shipper <args>`. When it ends, the screen shows `exit <status>`. */
export async function shipperInTerminal({ cwd, env }, args) {
  const socket = join(scratchFolder(), 'tmux');
  const options = { cwd, env: { ...env, LANG: 'C.UTF-8' }, extendEnv: false };
  const tmux = (...rest) => execa(TMUX, ['-S', socket, '-f', '/dev/null', ...rest], options);

  const script = 'trap : INT; "$@"; echo "exit $?"; read -r _';
  const command = ['sh', '-c', script, 'sh', process.execPath, SHIPPER, ...args];
  await tmux('new-session', '-d', '-x', '100', '-y', '200', ...command);

  const screen = async () => (await tmux('capture-pane', '-p', '-J')).stdout;

  async function see(text, timeoutMs) {
    await until(async () => (await screen()).includes(text), timeoutMs).catch(async () => {
      throw new Error(`The screen never showed "${text}":\n${(await screen()).trim()}`);
    });
    return screen();
  }

  return {
    see,
    /** Waits for the prompt, then presses keys by their tmux names or types text. */
    async on(prompt, ...keys) {
      await see(prompt);
      for (const key of keys) await tmux('send-keys', key);
    },
    close: () => tmux('kill-session'),
  };
}
