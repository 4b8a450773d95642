import { found, HttpError } from '../errors.js';
import { findIssue } from '../model/issues.js';
import * as relations from '../model/relations.js';
import { issueView } from '../views/issues.js';
import { paged } from './lists.js';

const issueIn = ({ repository, params }) => findIssue(repository, params.issue_number);

const listing = (find) => ({
  needs: 'issues:read',
  answer: (call) =>
    paged(call, find(call.repository, issueIn(call)), (issue) => issueView(call.repository, issue)),
});

/** The other issue is named by its id, and not by its number. */
const changing = (field, status, change) => ({
  needs: 'issues:write',
  answer(call) {
    const { repository, params, body } = call;
    if (repository.settings.lacks.includes(field)) throw new HttpError(404, 'Not Found');

    const id = body.sub_issue_id ?? body.issue_id ?? params.issue_id;
    const other = found(repository.issues.find((issue) => issue.id === id));

    const issue = change(repository, issueIn(call), other, { replace: body.replace_parent });
    return { status, data: issueView(repository, issue) };
  },
});

export const relationOperations = {
  'issues/list-sub-issues': listing(relations.subIssuesOf),
  'issues/add-sub-issue': changing('subIssues', 201, relations.addSubIssue),
  'issues/remove-sub-issue': changing('subIssues', 200, relations.removeSubIssue),

  'issues/get-parent': {
    needs: 'issues:read',
    answer(call) {
      const parent = relations.parentOf(call.repository, issueIn(call));
      if (!parent) throw new HttpError(404, 'No parent issue found');
      return { data: issueView(call.repository, parent) };
    },
  },

  'issues/list-dependencies-blocked-by': listing(relations.blockedBy),
  'issues/list-dependencies-blocking': listing(relations.blocking),
  'issues/add-blocked-by-dependency': changing('blockedBy', 201, relations.addBlocker),
  'issues/remove-dependency-blocked-by': changing('blockedBy', 200, relations.removeBlocker),
};
