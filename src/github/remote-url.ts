import type { Git } from '../git/git.js';

export interface Remote {
  serverUrl: string;
  apiUrl: string;
  owner: string;
  repo: string;
}

export const GITHUB_URL = 'https://github.com';

export const WHY_NOT_ON_ENTERPRISE_SERVER =
  'GitHub Enterprise Server does not have the artifact service that Shipper uses to pass work between jobs';

export const NO_ACTIONS_ON_ENTERPRISE_SERVER =
  `Workers cannot run on Actions: ${WHY_NOT_ON_ENTERPRISE_SERVER}. ` +
  'Set `runner` to `local` in .shipper/settings.json.';

/** Any other host may be an Enterprise Server. */
const OTHER_FORGES = /(^|\.)(gitlab\.com|bitbucket\.org|codeberg\.org|sr\.ht|azure\.com)$/;

/** People with two accounts name an SSH host `github.com-work` or `github-work`. */
const GITHUB_ALIASES = /^((www|ssh)\.github\.com|github(\.com)?([-_][\w-]+)?)$/;

/** The repository that a git remote names. Undefined for a path, and for what is not GitHub. */
export function parseRemote(url: string): Remote | undefined {
  const location = locate(url.trim());
  if (!location || OTHER_FORGES.test(location.hostname.toLowerCase())) return undefined;

  const [, owner, repo] = /^\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/*$/.exec(location.pathname) ?? [];
  if (!owner || !repo) return undefined;

  const serverUrl = serverOf(location);
  return { serverUrl, apiUrl: apiUrlOf(serverUrl), owner, repo };
}

export function apiUrlOf(serverUrl: string): string {
  const server = new URL(serverUrl);
  return isGitHubCloud(server) ? `https://api.${server.hostname}` : `${server.origin}/api/v3`;
}

export function isGitHubCloud({ hostname }: URL): boolean {
  return hostname === 'github.com' || hostname.endsWith('.ghe.com');
}

/** Plain HTTP is good only on this machine. */
export function keepsTokenPrivate({ protocol, hostname }: URL): boolean {
  const isLoopback = /(^|\.)localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(hostname);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}

export function isEnterpriseServer(apiUrl: string): boolean {
  return apiUrl.endsWith('/api/v3');
}

function locate(url: string): URL | undefined {
  // One letter before the colon is a Windows drive.
  const spelledOut = url.includes('://') ? url : url.replace(/^([^/:]{2,}):/, 'ssh://$1/');
  if (!URL.canParse(spelledOut)) return undefined;

  const location = new URL(spelledOut);
  return location.hostname && location.protocol !== 'file:' ? location : undefined;
}

function serverOf(location: URL): string {
  const host = location.hostname.toLowerCase();
  const isWeb = /^https?:$/.test(location.protocol);

  if ((isWeb ? /^(www\.)?github\.com$/ : GITHUB_ALIASES).test(host)) return GITHUB_URL;
  return keepsTokenPrivate(location) ? location.origin : `https://${host}`;
}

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
