// Who is asked for a review, and whose review no longer counts.
import { HttpError } from '../errors.js';
import { record, touch } from './issues.js';

export function requestReviews(repository, pull, { reviewers = [], teams = [] }, by) {
  const { site, settings, fullName } = repository;
  const logins = reviewers.map((login) => site.accounts.get(login.toLowerCase())?.login ?? login);

  if (logins.includes(pull.author)) {
    throw new HttpError(422, 'Review cannot be requested from pull request author.');
  }
  if (
    !logins.every((login) => repository.roleOf(login)) ||
    !teams.every((team) => settings.teams.includes(team))
  ) {
    throw new HttpError(
      422,
      `Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${fullName} repository.`,
    );
  }

  for (const reviewer of [
    ...logins.map((login) => ({ login })),
    ...teams.map((team) => ({ team })),
  ]) {
    const same = ({ login, team }) => login === reviewer.login && team === reviewer.team;
    if (pull.reviewRequests.some(same)) continue;

    pull.reviewRequests.push({ id: site.nextId(), ...reviewer });
    record(repository, pull, by, { event: 'review_requested', reviewer });
  }
  return pull;
}

export function dropReviewRequests(repository, pull, { reviewers = [], teams = [] }) {
  pull.reviewRequests = pull.reviewRequests.filter(
    ({ login, team }) => !reviewers.includes(login) && !teams.includes(team),
  );
  touch(repository, pull);
  return pull;
}

export function dismissReview(repository, pull, review, message, by) {
  const state = review.state.toLowerCase();
  if (!['approved', 'changes_requested'].includes(state)) {
    throw new HttpError(422, 'Validation Failed', [
      `Can not dismiss a ${state} pull request review`,
    ]);
  }

  review.state = 'DISMISSED';
  const dismissed = { state, review_id: review.id, dismissal_message: message };
  record(repository, pull, by, { event: 'review_dismissed', dismissed_review: dismissed });
  return review;
}

export function dismissStaleApprovals(repository, pull) {
  if (!repository.protections.get(pull.base)?.dismissStale) return;

  for (const review of pull.reviews.filter(({ state }) => state === 'APPROVED')) {
    dismissReview(repository, pull, review, null, pull.author);
  }
}
