// What the remote's URL says about where the repository lives. Asks no server.

import type { Git } from '../git/git.js';
import { cloneUrl } from '../github/remote-url.js';
import { isEnterpriseServer, parseRemote } from '../github/remote-url.js';

export type Hosting =
  | { kind: 'none' }
  | { kind: 'other'; remoteUrl: string }
  | { kind: 'cloud' | 'enterprise-server'; remoteUrl: string; webUrl: string };

export async function hostingOf(
  git: Git,
  remote: string,
  env: NodeJS.ProcessEnv,
): Promise<Hosting> {
  const remoteUrl = await cloneUrl(git, remote);
  if (!remoteUrl) return { kind: 'none' };

  const parsed = parseRemote(remoteUrl);
  if (!parsed) return { kind: 'other', remoteUrl };

  const { serverUrl, apiUrl, owner, repo } = parsed;
  const kind = isEnterpriseServer(env.GITHUB_API_URL || apiUrl) ? 'enterprise-server' : 'cloud';
  return { kind, remoteUrl, webUrl: `${serverUrl}/${owner}/${repo}` };
}
