// Who may command Shipper, and who Shipper is.

import type { Tracker } from '../core/ports/forge.js';
import { messageOf, Refusal } from '../core/refusal.js';
import { ACTIONS_LOGIN } from '../text/marker.js';
import { REPEATABLE, type GitHub } from './http/client.js';
import { unlessGone } from './http/failure.js';

export type Accounts = Pick<Tracker, 'canWrite' | 'self'>;

export type User = { login: string; type?: string } | null | undefined;

/** A bridge or a hosted bot runs for days, and must notice that access was given or taken away. */
const PERMISSION_LIFETIME_MS = 60_000;

export function gitHubAccounts({ known, octokit, repo }: GitHub): Accounts {
  const permissions = new Map<string, { canWrite: boolean; until: number }>();

  async function askViewer(): Promise<string> {
    try {
      // REST has no such question for an app's token.
      const query = 'query { viewer { login } }';
      const { viewer } = await octokit.graphql<{ viewer: { login: string } }>(query, REPEATABLE);
      return viewer.login;
    } catch (error) {
      const message = `Cannot find out whose token this is. ${messageOf(error)}`;
      throw new Refusal('github_error', message, { cause: error });
    }
  }

  return {
    async canWrite(username) {
      const kept = permissions.get(username.toLowerCase());
      if (kept && kept.until > Date.now()) return kept.canWrite;

      const reply = await unlessGone(
        octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }),
      );
      const canWrite = ['admin', 'write'].includes(reply?.data.permission ?? 'none');

      const until = Date.now() + PERMISSION_LIFETIME_MS;
      permissions.set(username.toLowerCase(), { canWrite, until });
      return canWrite;
    },

    self: async () => (known.login ??= await askViewer()),
  };
}

/** GitHub shows a deleted account as `ghost`. */
export function loginOf(user: User): string {
  return user?.login ?? 'ghost';
}

export function isBot(user: User): boolean {
  return user?.type === 'Bot' || loginOf(user).endsWith('[bot]');
}

export async function isShipper(accounts: Accounts, login: string): Promise<boolean> {
  return login === ACTIONS_LOGIN || login === (await accounts.self());
}
