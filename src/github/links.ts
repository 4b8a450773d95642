// Writes GitHub's dependencies and sub-issues.

import type { Tracker } from '../core/ports/forge.js';
import { REPEATABLE, type GitHub } from './client.js';
import { tolerating, unlessGone } from './failure.js';
import { readLinks } from './graphql/links.js';

/** The token may not, the server has no such links, or GitHub does not allow this one. */
const REFUSED = [403, 404, 410, 422];

export function gitHubLinks(github: GitHub): Pick<Tracker, 'linksOf' | 'link' | 'removeBlocker'> {
  const { repo } = github;
  const { issues } = github.octokit.rest;

  /** The other issue is named by its id, and not by its number. */
  async function idOf(issue_number: number): Promise<number | undefined> {
    return (await unlessGone(issues.get({ ...repo, issue_number })))?.data.id;
  }

  return {
    linksOf: (numbers) => readLinks(github, numbers),

    async link(issue_number, { issue, kind }) {
      const id = await idOf(issue);
      if (id === undefined) return false;

      const target = { ...repo, ...REPEATABLE, issue_number };
      const request: Promise<object> =
        kind === 'blocker'
          ? issues.addBlockedByDependency({ ...target, issue_id: id })
          : issues.addSubIssue({ ...target, sub_issue_id: id });
      return (await tolerating(REFUSED, request)) !== undefined;
    },

    async removeBlocker(issue_number, blocker) {
      const issue_id = await idOf(blocker);
      if (issue_id === undefined) return;

      await unlessGone(issues.removeDependencyBlockedBy({ ...repo, issue_number, issue_id }));
    },
  };
}
