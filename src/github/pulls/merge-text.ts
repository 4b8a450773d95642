// The subject and the message of the commit that a merge makes.

import type { MergeMethod } from '../../core/ports/snapshot.js';
import { issueOfBranch } from '../../core/pulls/branch-name.js';
import {
  addressOf,
  safeMessage,
  withoutSkipMarkers,
  withTrailer,
} from '../../text/commit-message.js';
import { withoutMarks } from '../../text/marked-part.js';
import { asTyped } from '../../text/neutralise.js';
import { withoutEvidence } from '../../text/pull-request.js';
import { FULL_PAGE, type GitHub } from '../http/client.js';

interface Pull {
  number: number;
  /** As they are on GitHub now. */
  title: string;
  body: string;
  branch: string;
}

/** Without a message GitHub writes its own, as the repository's settings say. That is left to it if it is safe. */
export async function mergeText(
  github: GitHub,
  pull: Pull,
  method: MergeMethod,
): Promise<{ commit_title: string; commit_message?: string }> {
  const ownIssue = issueOfBranch(pull.branch);
  const subject = { commit_title: `${forGit(pull.title, ownIssue)} (#${pull.number})` };
  if (method === 'rebase') return subject;

  const { octokit, repo } = github;
  const [{ data: settings }, commits] = await Promise.all([
    octokit.rest.repos.get(repo),
    method === 'squash'
      ? octokit.paginate(octokit.rest.pulls.listCommits, {
          ...repo,
          ...FULL_PAGE,
          pull_number: pull.number,
        })
      : [],
  ]);

  // Nothing has checked the message of a commit that belongs to no account.
  const messages = commits.map(({ author, commit: { message } }) => ({
    given: message,
    safe: ownIssue && !author ? safeMessage(message, ownIssue) : forGit(message, ownIssue),
  }));
  const parts = {
    COMMIT_MESSAGES: messages,
    PR_BODY: [
      { given: pull.body, safe: forGit(withoutEvidence(withoutMarks(pull.body)), ownIssue) },
    ],
    PR_TITLE: [{ given: pull.title, safe: forGit(pull.title, ownIssue) }],
    BLANK: [],
  }[
    method === 'squash'
      ? (settings.squash_merge_commit_message ?? 'COMMIT_MESSAGES')
      : (settings.merge_commit_message ?? 'PR_TITLE')
  ];
  if (parts.every(({ given, safe }) => given === safe)) return subject;

  // GitHub credits the authors of a squash only in a message of its own.
  const credits = commits.flatMap(({ author, commit }) => {
    const { name, email } = commit.author ?? {};
    return author && name && email ? [`Co-authored-by: ${addressOf({ name, email })}`] : [];
  });
  const text = parts.map(({ safe }) => (parts.length > 1 ? `* ${safe}` : safe)).join('\n\n');

  return { ...subject, commit_message: credits.reduce(withTrailer, text).trim() };
}

/** A closing keyword that is live on GitHub is a person's, and stays. One that Shipper broke must not come back. */
function forGit(text: string, ownIssue?: number): string {
  const typed = asTyped(text);
  return typed === text ? withoutSkipMarkers(text) : safeMessage(typed, ownIssue);
}
