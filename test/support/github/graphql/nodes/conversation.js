// What an issue and a pull request have in common: a title, labels, comments and a timeline.
import { Violation } from '../../errors.js';
import { isPull } from '../../model/pulls.js';
import { labelsView, pageOf } from '../../views/issues.js';
import { actorNode, identity, reviewerNode, userNode } from './accounts.js';
import { ordered, writingFields } from './writing.js';

export const labelNode = ({ id, ...label }) => ({ ...identity('Label', 'LA', id), ...label });

/** The type of each event that REST names, and its own fields. */
const EVENTS = {
  labeled: ['LabeledEvent', ({ label }) => ({ label: labelNode(label) })],
  unlabeled: ['UnlabeledEvent', ({ label }) => ({ label: labelNode(label) })],
  renamed: [
    'RenamedTitleEvent',
    ({ rename }) => ({ previousTitle: rename.from, currentTitle: rename.to }),
  ],
  closed: ['ClosedEvent'],
  reopened: ['ReopenedEvent'],
  merged: ['MergedEvent', ({ commit_id: sha }, scope) => ({ commit: () => scope.commitNode(sha) })],
  ready_for_review: ['ReadyForReviewEvent'],
  convert_to_draft: ['ConvertToDraftEvent'],
  base_ref_changed: [
    'BaseRefChangedEvent',
    ({ from, to }) => ({ previousRefName: from, currentRefName: to }),
  ],
  review_requested: [
    'ReviewRequestedEvent',
    ({ reviewer }, scope) => ({ requestedReviewer: () => reviewerNode(scope, reviewer) }),
  ],
  review_dismissed: [
    'ReviewDismissedEvent',
    ({ dismissed_review: review }) => ({
      previousReviewState: review.state.toUpperCase(),
      dismissalMessage: review.dismissal_message,
    }),
  ],
  added_to_merge_queue: [
    'AddedToMergeQueueEvent',
    (_, scope, by) => ({ enqueuer: () => userNode(scope, by) }),
  ],
  removed_from_merge_queue: [
    'RemovedFromMergeQueueEvent',
    ({ reason, sha }, scope) => ({ reason, beforeCommit: () => scope.commitNode(sha) }),
  ],
};

const itemTypeOf = (typename) => typename.replaceAll(/\B[A-Z]/g, '_$&').toUpperCase();

const ITEM_TYPES = [
  'ISSUE_COMMENT',
  'PULL_REQUEST_REVIEW',
  ...Object.values(EVENTS).map(([typename]) => itemTypeOf(typename)),
];

export function conversationFields(scope, issue, reviews = () => []) {
  const { repository } = scope;
  const own = (items) => items.filter(({ on }) => on === issue.number);
  const comments = () => own(repository.comments).map((one) => commentNode(scope, issue, one));
  const events = () => own(repository.events).map((event) => eventNode(scope, event));

  return {
    ...writingFields(scope, issue),
    number: issue.number,
    title: issue.title,
    url: pageOf(repository, issue),
    closed: issue.state === 'closed',
    closedAt: issue.closedAt,
    locked: false,
    labels: () => labelsView(repository, issue).map(labelNode),
    comments: ({ orderBy }) => ordered(comments(), orderBy, { UPDATED_AT: 'updatedAt' }),

    timelineItems({ itemTypes, since }) {
      const unknown = (itemTypes ?? ['all types']).find((type) => !ITEM_TYPES.includes(type));
      if (unknown) throw new Violation(`the stand-in does not model a timeline with ${unknown}`);

      return [...comments(), ...reviews(), ...events()]
        .filter(({ __typename }) => itemTypes.includes(itemTypeOf(__typename)))
        .filter(({ createdAt }) => !since || Date.parse(createdAt) >= Date.parse(since))
        .sort((one, other) => one.databaseId - other.databaseId);
    },
  };
}

export function commentNode(scope, issue, comment) {
  return {
    ...identity('IssueComment', 'IC', comment.id),
    ...writingFields(scope, comment),
    url: `${pageOf(scope.repository, issue)}#issuecomment-${comment.id}`,
    pullRequest: () => (isPull(issue) ? scope.subjectNode(issue) : null),
  };
}

function eventNode(scope, { id, by, at, details }) {
  const [typename, ownFields] = EVENTS[details.event];

  return {
    ...identity(typename, 'E', id),
    actor: () => actorNode(scope, by),
    createdAt: at,
    ...ownFields?.(details, scope, by),
  };
}
