// Who may command Shipper, and who Shipper is.

import type { Tracker } from '../core/ports/forge.js';
import type { Written } from '../core/ports/snapshot.js';
import { messageOf, Refusal } from '../core/refusal.js';
import { ACTIONS_LOGIN, markerOf } from '../text/marker.js';
import { FULL_PAGE, REPEATABLE, type GitHub } from './http/client.js';
import { tolerating, unlessGone } from './http/failure.js';

export type Accounts = Pick<Tracker, 'canWrite' | 'writersAmong' | 'self'>;

export type User = { login: string; type?: string } | null | undefined;

/** A bridge or a hosted bot runs for days, and must notice that access was given or taken away. */
const PERMISSION_LIFETIME_MS = 60_000;

/** So many people are asked about one by one. For a crowd, the list of writers costs less. */
const ASKED_SINGLY = 10;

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

  async function canWrite(username: string): Promise<boolean> {
    const kept = permissions.get(username.toLowerCase());
    if (kept && kept.until > Date.now()) return kept.canWrite;

    const reply = await unlessGone(
      octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }),
    );
    const canWrite = ['admin', 'write'].includes(reply?.data.permission ?? 'none');

    const until = Date.now() + PERMISSION_LIFETIME_MS;
    permissions.set(username.toLowerCase(), { canWrite, until });
    return canWrite;
  }

  /** The list may lack a member whom the token cannot see, so the latest few are asked about too. */
  async function writersAmong(logins: string[]): Promise<string[]> {
    const people = [...new Set(logins)];
    const listed = people.length > ASKED_SINGLY ? await listWriters() : undefined;

    const writers = people.filter((login) => listed?.includes(login));
    const others = people.filter((login) => !writers.includes(login));

    for (const login of listed ? others.slice(-ASKED_SINGLY) : others) {
      if (await canWrite(login)) writers.push(login);
    }
    return writers;
  }

  async function listWriters(): Promise<string[] | undefined> {
    const query = { ...repo, ...FULL_PAGE, permission: 'push' } as const;
    const listing = octokit.paginate(octokit.rest.repos.listCollaborators, query);

    const people = await tolerating([403, 404], listing);
    return people?.filter((each) => each.permissions?.push).map(({ login }) => login);
  }

  return { canWrite, writersAmong, self: async () => (known.login ??= await askViewer()) };
}

/** GitHub shows a deleted account as `ghost`. */
export function loginOf(user: User): string {
  return user?.login ?? 'ghost';
}

export function isBot(user: User): boolean {
  return user?.type === 'Bot' || loginOf(user).endsWith('[bot]');
}

/** The newest with this marker. Anyone can type a marker, so the author has to be Shipper too. */
export async function findOwn(accounts: Accounts, posts: Written[], key: string) {
  for (const post of posts.toReversed()) {
    if (markerOf(post.body) !== key) continue;
    if (post.author === ACTIONS_LOGIN || post.author === (await accounts.self())) return post;
  }
  return undefined;
}
