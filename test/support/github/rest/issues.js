import { found, HttpError } from '../errors.js';
import * as issues from '../model/issues.js';
import { isPull } from '../model/pulls.js';
import { eventView, issueView, labelsView } from '../views/issues.js';
import { changedSince, fits, inState, paged, sorted } from './lists.js';

const issueIn = ({ repository, params }) => issues.findIssue(repository, params.issue_number);
const namesOf = (labels) => labels.map((label) => label.name ?? label);

/** The issue endpoints serve pull requests too, under the other permission. */
export function onIssue(level, issueOf = issueIn) {
  return (call) => `${isPull(issueOf(call)) ? 'pull_requests' : 'issues'}:${level}`;
}

export const issueOperations = {
  'issues/get': {
    needs: onIssue('read'),
    answer: (call) => ({ data: issueView(call.repository, issueIn(call)) }),
  },

  'issues/list-for-repo': {
    needs: 'issues:read',
    unsupported: ['milestone', 'assignee', 'type', 'mentioned', 'issue_field_values'],
    answer(call) {
      const { repository, query } = call;
      const labels = query.labels?.split(',') ?? [];

      const chosen = changedSince(inState(repository.issues, query.state), query.since)
        .filter((issue) => !issue.deleted && fits(query.creator, issue.author))
        .filter((issue) => labels.every((label) => issue.labels.includes(label)));

      const ordered = sorted(chosen, query.sort ?? 'created', query.direction ?? 'desc');
      return paged(call, ordered, (issue) => issueView(repository, issue));
    },
  },

  'issues/create': {
    needs: 'issues:write',
    answer({ repository, body, login }) {
      const fields = { ...body, labels: namesOf(body.labels ?? []) };
      return {
        status: 201,
        data: issueView(repository, issues.openIssue(repository, fields, login)),
      };
    },
  },

  'issues/update': {
    needs: onIssue('write'),
    answer(call) {
      const { repository, body, login } = call;
      const issue = issues.editIssue(repository, issueIn(call), body, login);

      if (body.state_reason === 'duplicate' && body.duplicate_issue_id) {
        const original = repository.issues.find(({ id }) => id === body.duplicate_issue_id);
        issue.duplicateOf = found(original).number;
      }
      if (body.state) issues.setState(repository, issue, body.state, login, body.state_reason);
      if (body.labels) {
        const names = namesOf(body.labels);
        const dropped = issue.labels.filter((name) => !names.includes(name));
        for (const name of dropped) issues.removeLabel(repository, issue, name, login);
        issues.addLabels(repository, issue, names, login);
      }
      return { data: issueView(repository, issue) };
    },
  },

  'issues/list-events': {
    needs: onIssue('read'),
    answer(call) {
      const events = call.repository.events.filter(({ on }) => on === call.params.issue_number);
      return paged(call, events, (event) => eventView(call.repository, event));
    },
  },

  'issues/list-labels-on-issue': {
    needs: onIssue('read'),
    answer: (call) => paged(call, labelsView(call.repository, issueIn(call)), (label) => label),
  },

  'issues/add-labels': {
    needs: onIssue('write'),
    answer(call) {
      const { repository, body, login } = call;
      const issue = issues.addLabels(
        repository,
        issueIn(call),
        namesOf(body.labels ?? body),
        login,
      );
      return { data: labelsView(repository, issue) };
    },
  },

  'issues/remove-label': {
    needs: onIssue('write'),
    answer(call) {
      const { repository, params, login } = call;
      const issue = issues.removeLabel(repository, issueIn(call), params.name, login);
      return { data: labelsView(repository, issue) };
    },
  },

  'issues/list-labels-for-repo': {
    needs: 'issues:read',
    answer: (call) => paged(call, call.repository.labels, (label) => label),
  },

  'issues/create-label': {
    needs: 'issues:write',
    answer({ repository, body }) {
      if (issues.labelNamed(repository, body.name)) {
        const errors = [{ resource: 'Label', code: 'already_exists', field: 'name' }];
        throw new HttpError(422, 'Validation Failed', errors);
      }
      return { status: 201, data: issues.createLabel(repository, body) };
    },
  },

  'issues/delete-label': {
    needs: 'issues:write',
    answer({ repository, params }) {
      const label = found(issues.labelNamed(repository, params.name));

      repository.labels = repository.labels.filter((other) => other !== label);
      for (const issue of repository.issues) {
        issue.labels = issue.labels.filter((name) => name !== label.name);
      }
      return { status: 204 };
    },
  },
};
