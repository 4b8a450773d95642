import type { Comment, Issue, Tracker } from '../../core/ports/forge.js';
import { withoutTokens } from '../../text/tokens.js';
import { gitHubAccounts, isBot, loginOf } from '../accounts.js';
import { gitHubPages } from './attachments.js';
import { FULL_PAGE, REPEATABLE, type GitHub } from '../http/client.js';
import { editIssue } from './edit.js';
import { tolerating, unlessGone } from '../http/failure.js';
import { readConversation } from '../pulls/conversation.js';
import { readBacklog } from './backlog.js';
import { readIssue } from './read.js';
import { readPull } from '../pulls/read.js';
import { gitHubLinks } from './links.js';

type Issues = GitHub['octokit']['rest']['issues'];
type IssueData = Awaited<ReturnType<Issues['get']>>['data'];
type CommentData = Awaited<ReturnType<Issues['getComment']>>['data'];

const ACKNOWLEDGEMENT = 'rocket';
const MAX_PAGES = 10;

/** `dashboard` gives that issue's number, if one is kept. */
export function gitHubTracker(
  github: GitHub,
  dashboard?: () => Promise<number | undefined>,
): Tracker {
  const { octokit, repo } = github;
  const { actions, issues, pulls, reactions } = octokit.rest;

  const onIssue = (number: number) => ({ ...repo, issue_number: number });
  const onComment = (id: number) => ({ ...repo, comment_id: id });

  function changedSince(time: string) {
    // GitHub keeps whole seconds, so a fraction would hide what changed later in that second.
    const since = time.replace(/\.\d+/, '');
    return { ...repo, ...FULL_PAGE, since, sort: 'updated', direction: 'desc' } as const;
  }

  const tracker: Tracker = {
    ...gitHubAccounts(github),
    ...gitHubLinks(github),

    async issue(number) {
      const reply = await unlessGone(issues.get(onIssue(number)));

      // A token that cannot see the repository gets the same 404 as for a deleted issue.
      if (!reply) await octokit.rest.repos.get(repo);

      // A transferred issue redirects to its number in another repository.
      return reply?.data.number === number ? issueOf(reply.data) : undefined;
    },

    async issueConversation(number, pull, branch) {
      return readIssue(github, number, { pull, branch, dashboard: await dashboard?.() });
    },

    conversation: (number) => readConversation(github, number),
    pull: (number) => readPull(github, number),
    pages: gitHubPages(github),

    async createIssue(title, body) {
      const { data } = await issues.create({
        ...repo,
        title: withoutTokens(title),
        body: withoutTokens(body),
      });
      return issueOf(data);
    },

    async closeIssue(number, closing) {
      const original =
        closing?.reason === 'duplicate'
          ? await unlessGone(issues.get(onIssue(closing.of)))
          : undefined;

      const why = { state_reason: closing?.reason, duplicate_issue_id: original?.data.id };
      await unlessGone(issues.update({ ...onIssue(number), state: 'closed', ...why }));
    },

    async updateIssue(number, body) {
      await issues.update({ ...onIssue(number), body });
    },

    async isOpen(number) {
      const seen = github.known.open.get(number);

      github.known.open.delete(number);
      return seen ?? (await tracker.issue(number))?.open ?? false;
    },

    async reopenIssue(number) {
      await unlessGone(issues.update({ ...onIssue(number), state: 'open' }));
    },

    backlog: (title) => readBacklog(github, title),

    async openIssues() {
      const { data } = await issues.listForRepo({ ...repo, ...FULL_PAGE, state: 'open' });
      const open = data.map(issueOf).filter((issue) => !issue.isPullRequest);
      return open.reverse();
    },

    async issuesSince(time) {
      const query = { ...changedSince(time), state: 'all' } as const;
      const changed = await newest(octokit.paginate.iterator(issues.listForRepo, query));
      return changed.map(issueOf);
    },

    async commentsSince(time) {
      const pages = octokit.paginate.iterator(issues.listCommentsForRepo, changedSince(time));
      const changed = await newest(pages);
      return changed.map(commentOf);
    },

    async comments(number) {
      const all = await octokit.paginate(issues.listComments, { ...onIssue(number), ...FULL_PAGE });
      return all.map(commentOf);
    },

    async createComment(number, body) {
      const { data } = await issues.createComment({ ...onIssue(number), body });
      return commentOf(data);
    },

    async updateComment(id, body) {
      await issues.updateComment({ ...onComment(id), body });
    },

    async deleteComment(id) {
      await unlessGone(issues.deleteComment(onComment(id)));
    },

    async isDeleted({ id, inline }) {
      const request: Promise<object> = inline
        ? pulls.getReviewComment(onComment(id))
        : issues.getComment(onComment(id));
      if (await unlessGone(request)) return false;

      // A token that cannot see the repository gets the same 404.
      await octokit.rest.repos.get(repo);
      return true;
    },

    async acknowledge(id) {
      const reaction = { ...onComment(id), ...REPEATABLE, content: ACKNOWLEDGEMENT } as const;
      await unlessGone(reactions.createForIssueComment(reaction));
    },

    async addLabels(number, labels) {
      const { data } = await issues.addLabels({ ...onIssue(number), ...REPEATABLE, labels });
      return data.map((label) => label.name);
    },

    async removeLabel(number, name) {
      await unlessGone(issues.removeLabel({ ...onIssue(number), name }));
    },

    edit: (number, edit) => editIssue(github, tracker, number, edit),

    async createLabel(label) {
      // It exists already.
      await tolerating([422], issues.createLabel({ ...repo, ...REPEATABLE, ...label }));
    },

    time: () => Promise.resolve(github.time()),

    async isPaused() {
      // Asking for the one variable would make 404 the usual answer, and a stray one look like it.
      const listing = octokit.paginate(actions.listRepoVariables, { ...repo, per_page: 30 });
      const variables = (await tolerating([403, 404], listing)) ?? [];

      // A workflow's `==` ignores case too.
      return variables.some(
        ({ name, value }) => name === 'SHIPPER_PAUSED' && value.toLowerCase() === 'true',
      );
    },
  };
  return tracker;
}

/** Takes pages that run from new to old, and gives their items from old to new. */
async function newest<T extends { id: number }>(pages: AsyncIterable<{ data: T[] }>): Promise<T[]> {
  // By id, because a change between two requests pushes an item on to the next page.
  const items = new Map<number, T>();
  let pagesRead = 0;

  for await (const { data } of pages) {
    for (const item of data) items.set(item.id, item);
    if (++pagesRead === MAX_PAGES) break;
  }
  return [...items.values()].reverse();
}

function issueOf(data: IssueData): Issue {
  return {
    number: data.number,
    title: withoutTokens(data.title),
    body: withoutTokens(data.body ?? ''),
    author: loginOf(data.user),
    open: data.state === 'open',
    isPullRequest: data.pull_request !== undefined,
    labels: data.labels.flatMap((label) =>
      typeof label === 'string' ? label : (label.name ?? []),
    ),
    draft: data.draft,
    createdAt: data.created_at,
    updatedAt: data.updated_at,
  };
}

function commentOf(data: CommentData): Comment {
  return {
    id: data.id,
    on: Number(data.issue_url.split('/').at(-1)),
    author: loginOf(data.user),
    fromBot: isBot(data.user),
    body: withoutTokens(data.body ?? ''),
    createdAt: data.created_at,
    updatedAt: data.updated_at,
    acknowledged: (data.reactions?.[ACKNOWLEDGEMENT] ?? 0) > 0,
  };
}
