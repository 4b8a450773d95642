// Finds the repository and a token for a clone.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf, Refusal } from '../core/refusal.js';
import { requestTimeoutIn } from '../settings/request-timeout.js';
import type { GitHubAccess } from './http/client.js';
import {
  apiUrlOf,
  GITHUB_URL,
  isGitHubCloud,
  keepsTokenPrivate,
  parseRemote,
  type Remote,
} from './remote-url.js';

interface Clone {
  remoteUrl: string;
  env: NodeJS.ProcessEnv;
}

const CLOUD_TOKENS = ['GITHUB_TOKEN', 'GH_TOKEN'];
const SERVER_TOKENS = ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN'];

/** Long enough to unlock a keychain. */
const GH_TIMEOUT_MS = 20_000;

export async function findAccess({ remoteUrl, env }: Clone): Promise<GitHubAccess> {
  const { owner, repo, ...remote } = parseRemote(remoteUrl) ?? namedRepository(env);
  const { serverUrl, apiUrl } = serverIn(env, remote.serverUrl);
  const requestTimeoutMs = requestTimeoutIn(env);
  const token = await findToken(new URL(serverUrl), env);

  return { token, apiUrl, serverUrl, owner, repo, requestTimeoutMs };
}

/** For a job or a hosted bot, which is given its token and has no clone. */
export function accessWith(token: string, env: NodeJS.ProcessEnv): GitHubAccess {
  const { owner, repo } = namedRepository(env);
  return { token, ...serverIn(env), owner, repo, requestTimeoutMs: requestTimeoutIn(env) };
}

/** Both get the token, so a remote cannot choose one of them while a person has named the other. */
export function serverIn(env: NodeJS.ProcessEnv, ofRemote = GITHUB_URL) {
  const apiUrl = urlIn(env, 'GITHUB_API_URL');
  const besideApi = apiUrl && new URL(apiUrl).origin.replace('//api.', '//');
  const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? besideApi ?? ofRemote;

  return { serverUrl, apiUrl: apiUrl ?? apiUrlOf(serverUrl) };
}

function namedRepository(env: NodeJS.ProcessEnv): Omit<Remote, 'apiUrl'> {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(env.GITHUB_REPOSITORY ?? '') ?? [];
  if (owner && repo) return { serverUrl: GITHUB_URL, owner, repo };

  // The remote's URL is left out, because it may hold a password.
  throw new Refusal(
    'not_a_repository',
    "This clone's remote is not a GitHub repository. Change its URL, or set GITHUB_REPOSITORY to " +
      '`owner/name`. To work without GitHub, set `mirror` to false in .shipper/settings.json.',
  );
}

function urlIn(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const url = env[name]?.trim();
  if (!url) return undefined;

  if (!URL.canParse(url) || !keepsTokenPrivate(new URL(url))) {
    throw new Refusal('invalid_input', `${name} must be a URL that starts with https://.`);
  }
  return url.replace(/\/+$/, '');
}

/** Anyone can give a clone a remote, so a variable's token goes only to GitHub or to a named host. */
async function findToken(server: URL, env: NodeJS.ProcessEnv): Promise<string> {
  const { host } = server;
  const isNamed =
    ['GITHUB_SERVER_URL', 'GITHUB_API_URL'].some((name) => urlIn(env, name)) ||
    env.GH_HOST?.trim().toLowerCase() === host;

  const isCloud = isGitHubCloud(server);
  const names = isCloud ? CLOUD_TOKENS : isNamed ? [...SERVER_TOKENS, ...CLOUD_TOKENS] : [];
  const token = names.map((name) => env[name]?.trim()).find(Boolean) ?? (await askGh(host, env));
  if (token) return token;

  const fix =
    isCloud || isNamed
      ? 'Run `gh auth login`, or set GITHUB_TOKEN.'
      : `If that is your GitHub Enterprise Server, run \`gh auth login --hostname ${host}\`, or set GH_HOST to ${host} so that GITHUB_TOKEN may go there.`;
  throw new Refusal(
    'no_token',
    `Shipper has no token for ${host}. ${fix} ` +
      'To work without GitHub, set `mirror` to false in .shipper/settings.json.',
  );
}

/** Only for a login that it has stored: given a variable, it would answer for any host. */
async function askGh(host: string, given: NodeJS.ProcessEnv): Promise<string | undefined> {
  const tokens = [...CLOUD_TOKENS, ...SERVER_TOKENS];
  const env = Object.fromEntries(Object.entries(given).filter(([name]) => !tokens.includes(name)));

  try {
    const args = ['auth', 'token', '--hostname', host];
    const { stdout } = await promisify(execFile)('gh', args, { env, timeout: GH_TIMEOUT_MS });
    return stdout.trim();
  } catch (error) {
    if (isMissingOrLoggedOut(error)) return undefined;

    throw new Refusal(
      'no_token',
      `Shipper has no token for ${host}, because \`gh auth token\` did not finish: ${messageOf(error).trim()}\n` +
        'Run `gh auth login`, or set GITHUB_TOKEN.',
      { cause: error },
    );
  }
}

/** `code` is the exit status if `gh` ran to its end, and null if it was too slow. */
function isMissingOrLoggedOut(error: unknown): boolean {
  const code = typeof error === 'object' && error !== null && 'code' in error && error.code;
  return code === 'ENOENT' || typeof code === 'number';
}
