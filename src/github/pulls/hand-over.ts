// Ends Shipper's draft, and asks for reviews.

import type { Tracker } from '../../core/ports/forge.js';
import type { Review } from '../../core/ports/snapshot.js';
import type { PostOf } from '../../core/projection/outbox.js';
import { markerOf, withMarker } from '../../text/marker.js';
import { neutralise } from '../../text/neutralise.js';
import { query } from '../graphql/query.js';
import { type GitHub, REPEATABLE } from '../http/client.js';
import { rejectionOf } from '../http/failure.js';

const MARK_READY = `mutation ($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;

const TEAM_FIX =
  "Check `pullRequests.reviewers` in the settings. The token must be able to read the organisation's " +
  'members, which `GITHUB_TOKEN` cannot. With an App, give it that permission and run `shipper init`.';

export async function handOver(github: GitHub, tracker: Tracker, post: PostOf<'hand-over'>) {
  const pull = await tracker.conversation(post.pull);
  if (pull?.state !== 'open') return;

  if (post.draft && pull.draft) await query(github, MARK_READY, { id: pull.nodeId });

  // With a personal token, its owner is the author, whom GitHub refuses to ask.
  const names = post.reviewers
    .map((name) => name.trim().replace(/^@/, ''))
    .filter((name) => !isSame(name, pull.author) && !hasApproved(name, pull.reviews));

  // GitHub asks nobody if it refuses one name, and a team is the likeliest to be refused.
  const reviewers = names.filter((name) => !name.includes('/'));
  const team_reviewers = names.flatMap((name) => name.split('/')[1] ?? []);

  const ofPeople = reviewers.length > 0 && (await requestReviews(github, post.pull, { reviewers }));
  const ofTeams =
    team_reviewers.length > 0 && (await requestReviews(github, post.pull, { team_reviewers }));

  const problems = [
    ofPeople &&
      `No person was asked for a review, because GitHub says "${ofPeople}". Check \`pullRequests.reviewers\` in the settings.`,
    ofTeams && `No team was asked for a review, because GitHub says "${ofTeams}". ${TEAM_FIX}`,
  ].filter(Boolean);
  if (problems.length === 0 || pull.comments.some(({ body }) => markerOf(body) === post.key)) {
    return;
  }

  await tracker.createComment(post.pull, withMarker(post.key, neutralise(problems.join('\n\n'))));
}

function isSame(login: string, other: string): boolean {
  return login.toLowerCase() === other.toLowerCase();
}

function hasApproved(login: string, reviews: Review[]): boolean {
  const verdicts = reviews.filter(
    ({ author, state }) => isSame(author, login) && state !== 'commented',
  );
  return verdicts.at(-1)?.state === 'approved';
}

/** Returns GitHub's reason if it refuses. */
async function requestReviews(
  { octokit, repo }: GitHub,
  pull: number,
  who: { reviewers?: string[]; team_reviewers?: string[] },
) {
  try {
    await octokit.rest.pulls.requestReviewers({
      ...repo,
      ...REPEATABLE,
      ...who,
      pull_number: pull,
    });
    return undefined;
  } catch (error) {
    const rejection = rejectionOf(error);
    if (rejection?.status !== 422) throw error;
    return rejection.reason;
  }
}
