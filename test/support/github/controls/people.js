import * as issues from '../model/issues.js';
import { mergePull } from '../model/merge.js';
import { findPull, isPull, openPull } from '../model/pulls.js';
import { replyInThread, submitReview } from '../model/reviews.js';

const who = (options) => options?.by ?? 'maintainer';

/** What people do on issues and pull requests. */
export function peopleControls(repository) {
  const issue = (number) => issues.findIssue(repository, number);
  const pull = (number) => findPull(repository, number);
  const comment = (id) => issues.findComment(repository, id);

  const setState = (state) => (number, options) =>
    issues.setState(repository, issue(number), state, who(options), options?.reason);

  return {
    issue,
    issues: () => repository.issues.filter((one) => !isPull(one)),
    openIssue: (options) =>
      issues.openIssue(repository, { title: 'An issue', ...options }, who(options)),
    editIssue: (number, options) =>
      issues.editIssue(repository, issue(number), options, who(options)),
    closeIssue: setState('closed'),
    reopenIssue: setState('open'),

    addLabel: (number, name, options) =>
      issues.addLabels(repository, issue(number), [name], who(options)),
    removeLabel: (number, name, options) =>
      issues.removeLabel(repository, issue(number), name, who(options)),

    comments: (number) => repository.comments.filter(({ on }) => on === (number ?? on)),
    comment: (number, body, options) =>
      issues.addComment(repository, issue(number), body, who(options)),
    editComment: (id, body) => issues.editComment(repository, comment(id), body),
    deleteComment: (id) => issues.deleteComment(repository, comment(id)),
    react: (id, content, options) =>
      issues.react(repository, comment(id), content, who(options)).reaction,

    pull,
    pulls: () => repository.issues.filter(isPull),
    openPull(options) {
      const fields = { title: 'A change', base: repository.defaultBranch, ...options };
      return openPull(repository, fields, who(options));
    },
    closePull: setState('closed'),
    mergePull: (number, options = {}) => mergePull(repository, pull(number), options, who(options)),
    delayMergeability: (number, reads = 1) => void (pull(number).unknownReads = reads),

    review: (number, options) =>
      submitReview(repository, pull(number), { event: 'COMMENT', ...options }, who(options)),
    replyInThread: (number, commentId, body, options) =>
      replyInThread(repository, pull(number), commentId, body, who(options)),
  };
}
