// Finds the repository and a token for a clone.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf, Refusal } from '../core/refusal.js';
import { requestTimeoutIn } from '../settings/request-timeout.js';
import type { GitHubAccess } from './http/client.js';
import { apiUrlOf, GITHUB_URL, parseRemote, type Remote } from './remote-url.js';

interface Clone {
  remoteUrl: string;
  env: NodeJS.ProcessEnv;
}

/** Long enough to unlock a keychain. */
const GH_TIMEOUT_MS = 20_000;

export async function findAccess({ remoteUrl, env }: Clone): Promise<GitHubAccess> {
  const { owner, repo, ...remote } = parseRemote(remoteUrl) ?? namedRepository(env);
  const { serverUrl, apiUrl } = serverIn(env, remote.serverUrl);
  const requestTimeoutMs = requestTimeoutIn(env);
  const token = await findToken(new URL(serverUrl).host, env);

  return { token, apiUrl, serverUrl, owner, repo, requestTimeoutMs };
}

export function serverIn(env: NodeJS.ProcessEnv, otherwise = GITHUB_URL) {
  const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? otherwise;
  return { serverUrl, apiUrl: urlIn(env, 'GITHUB_API_URL') ?? apiUrlOf(serverUrl) };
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

  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Refusal('invalid_input', `${name} must be a URL that starts with https://.`);
  }
  return url.replace(/\/+$/, '');
}

async function findToken(host: string, env: NodeJS.ProcessEnv): Promise<string> {
  const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || (await askGh(host, env));
  if (token) return token;

  throw new Refusal(
    'no_token',
    `Shipper has no token for ${host}. Run \`gh auth login\`, or set GITHUB_TOKEN. ` +
      'To work without GitHub, set `mirror` to false in .shipper/settings.json.',
  );
}

async function askGh(host: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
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
