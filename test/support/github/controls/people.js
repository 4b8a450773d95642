import * as issues from '../model/issues.js';
import { isPull } from '../model/pulls.js';
import { crossReferences } from '../model/references.js';
import * as relations from '../model/relations.js';

export const who = (options) => options?.by ?? 'maintainer';

/** What people do on issues, and in the conversation of a pull request. */
export function peopleControls(repository) {
  const issue = (number) => issues.findIssue(repository, number);
  const comment = (id) => issues.findComment(repository, id);

  const setState = (state) => (number, options) =>
    issues.setState(repository, issue(number), state, who(options), options?.reason);

  const relate = (change) => (number, other) => change(repository, issue(number), issue(other));

  return {
    issue,
    issues: () => repository.issues.filter((one) => !isPull(one) && !one.deleted),
    openIssue: (options) =>
      issues.openIssue(repository, { title: 'An issue', ...options }, who(options)),
    editIssue: (number, options) =>
      issues.editIssue(repository, issue(number), options, who(options)),
    closeIssue: setState('closed'),
    closePull: setState('closed'),
    reopenIssue: setState('open'),
    deleteIssue: (number) => issues.deleteIssue(repository, issue(number)),
    crossReferences: (number) => crossReferences(repository, issue(number)),
    postsBy: (login) => postsBy(repository, login),
    labels: () => repository.labels.map(({ name }) => name),

    addLabel: (number, name, options) =>
      issues.addLabels(repository, issue(number), [name], who(options)),
    removeLabel: (number, name, options) =>
      issues.removeLabel(repository, issue(number), name, who(options)),

    comments: (number) => repository.comments.filter(({ on }) => on === (number ?? on)),
    comment: (number, body, options) =>
      issues.addComment(repository, issue(number), body, who(options)),
    editComment: (id, body, { by } = {}) => issues.editComment(repository, comment(id), body, by),
    hideComment: (id, reason = 'spam') => Object.assign(comment(id), { hiddenAs: reason }),
    deleteComment: (id) => issues.deleteComment(repository, comment(id)),
    react: (id, content, options) =>
      issues.react(repository, comment(id), content, who(options)).reaction,

    addSubIssue: relate(relations.addSubIssue),
    removeSubIssue: relate(relations.removeSubIssue),
    addBlocker: relate(relations.addBlocker),
    removeBlocker: relate(relations.removeBlocker),
  };
}

/** What has notified people: issues, pull requests, comments and reviews. An edit does not. */
function postsBy({ issues: all, comments }, login) {
  const reviews = all.flatMap((issue) => issue.reviews ?? []);
  return [...all, ...comments, ...reviews].filter(({ author }) => author === login);
}
