import type { Git } from '../git/git.js';
import { GITHUB_URL, parseRemote } from './remote-url.js';

/**
 * A remote's address. `url.….insteadOf` turns a short name such as `gh:` into the real address, but
 * can also send github.com through a mirror, which has no API.
 */
export async function cloneUrl(git: Git, remote: string): Promise<string | undefined> {
  const written = await git.ask(['config', '--get', `remote.${remote}.url`]);
  if (!written || parseRemote(written)?.serverUrl === GITHUB_URL) return written;

  const real = await git.run(['ls-remote', '--get-url', '--', remote]);
  return parseRemote(real) ? real : written;
}
