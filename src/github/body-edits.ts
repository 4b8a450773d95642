import { messageOf, Refusal } from '../core/refusal.js';
import { REPEATABLE, type GitHub } from './client.js';

const QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { lastEditedAt } }
}`;

interface Reply {
  repository: { issue: { lastEditedAt: string | null } };
}

/** REST has only `updated_at`, which every comment moves too. */
export async function bodyEditedAt({ octokit, repo }: GitHub, number: number) {
  try {
    const { repository } = await octokit.graphql<Reply>(QUERY, { ...repo, number, ...REPEATABLE });
    return repository.issue.lastEditedAt ?? undefined;
  } catch (error) {
    const message = `Cannot find out when #${number} was edited. ${messageOf(error)}`;
    throw new Refusal('github_error', message, { cause: error });
  }
}
