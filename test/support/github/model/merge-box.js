// What GitHub's merge box says of a pull request.
import { resultsOf } from './checks.js';
import { commitsOf } from './pulls.js';
import { needsPullRequest } from './rules.js';
import { threadsOf } from './threads.js';

const blocked = (message) => ({ state: 'blocked', message });

/** As a client reads it, which uses up one read of a delay. */
export function readMergeability(repository, pull) {
  const delayed = pull.unknownReads > 0;
  if (delayed) pull.unknownReads -= 1;
  if (delayed || pull.state !== 'open') return { mergeable: null, state: 'unknown' };

  if (!repository.bare.mergedTree(pull.baseSha, pull.headSha)) {
    return { mergeable: false, state: 'dirty' };
  }
  if (pull.draft) return { mergeable: true, state: 'draft' };

  const results = [...resultsOf(repository, pull.headSha).values()];
  const unblocked = results.every((result) => result === 'passing') ? 'clean' : 'unstable';
  return { mergeable: true, state: unmetRules(repository, pull)[0]?.state ?? unblocked };
}

export function unmetRules(repository, pull) {
  const rules = repository.protections.get(pull.base);
  if (!rules) return [];

  return [unmetChecks, outOfDate, unmetReviews, openThreads, unsignedCommits]
    .map((judge) => judge(repository, pull, rules))
    .filter(Boolean);
}

/** `null` where no approval is required and nobody stands in the way. */
export function reviewDecision(repository, pull) {
  const rules = repository.protections.get(pull.base);
  if (!rules || !needsPullRequest(rules)) return null;

  if (writersWho(repository, pull, 'CHANGES_REQUESTED') > 0) return 'CHANGES_REQUESTED';
  if (rules.reviews === 0) return null;
  return writersWho(repository, pull, 'APPROVED') < rules.reviews ? 'REVIEW_REQUIRED' : 'APPROVED';
}

export const lastOfEach = (reviews) => [
  ...new Map(reviews.map((one) => [one.author, one])).values(),
];

/** The last word of each reviewer, unless it was dismissed. A mere comment changes none. */
export function verdictsOn(pull) {
  const decisive = pull.reviews.filter(({ state }) => !['COMMENTED', 'PENDING'].includes(state));
  return lastOfEach(decisive).filter(({ state }) => state !== 'DISMISSED');
}

function writersWho(repository, pull, verdict) {
  return verdictsOn(pull).filter(
    ({ author, state }) => state === verdict && repository.canWrite(author),
  ).length;
}

function unmetChecks(repository, pull, { checks }) {
  const results = resultsOf(repository, pull.headSha);
  const states = checks.map((name) => results.get(name) ?? 'expected');
  return checksMessage(checks, states);
}

function checksMessage(checks, states) {
  const unmet = states.filter((state) => state !== 'passing');
  if (unmet.length === 0) return undefined;

  if (unmet.length === 1) {
    return blocked(`Required status check "${checks[states.indexOf(unmet[0])]}" is ${unmet[0]}.`);
  }
  const verdict = new Set(unmet).size === 1 ? `are ${unmet[0]}` : 'have not succeeded';
  return blocked(`${unmet.length} of ${checks.length} required status checks ${verdict}.`);
}

/** GitHub's refusal does not name this cause: it calls the checks expected, though they passed. */
function outOfDate({ bare }, pull, { strict, queue, checks }) {
  if (!strict || queue || bare.contains(pull.headSha, pull.baseSha)) return undefined;

  const expected = checksMessage(
    checks,
    checks.map(() => 'expected'),
  );
  const message = expected?.message ?? 'The head branch is not up to date with the base branch.';
  return { state: 'behind', message };
}

function unmetReviews(repository, pull, { reviews }) {
  const decision = reviewDecision(repository, pull);

  if (decision === 'CHANGES_REQUESTED') {
    const count = writersWho(repository, pull, decision);
    const counted = count === 1 ? '1 review' : `${count} reviews`;
    return blocked(`${counted} requesting changes by reviewers with write access.`);
  }
  if (decision !== 'REVIEW_REQUIRED') return undefined;

  const counted = reviews === 1 ? '1 approving review is' : `${reviews} approving reviews are`;
  return blocked(`At least ${counted} required by reviewers with write access.`);
}

function openThreads(repository, pull, { resolveThreads, classic }) {
  const pending = pull.reviews.filter(({ state }) => state === 'PENDING').map(({ id }) => id);
  const isOpen = ({ resolvedBy, reviewId }) => !resolvedBy && !pending.includes(reviewId);
  if (!resolveThreads || !threadsOf(pull).some(isOpen)) return undefined;

  return blocked(
    classic
      ? 'All comments must be resolved.'
      : 'A conversation must be resolved before this pull request can be merged.',
  );
}

function unsignedCommits(repository, pull, { signatures }) {
  const met =
    !signatures || commitsOf(repository, pull).every((sha) => repository.verified.has(sha));
  return met ? undefined : blocked('Commits must have verified signatures.');
}
