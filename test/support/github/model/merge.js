import { HttpError } from '../errors.js';
import { resultsOf } from './checks.js';
import { record, setState } from './issues.js';
import { branchesMoved, isPull } from './pulls.js';

const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+([\w.-]+\/[\w.-]+)?#(\d+)/gi;
const METHOD_NAMES = { merge: 'Merge commits', squash: 'Squash merges', rebase: 'Rebase merges' };

export function mergeability(repository, pull) {
  if (pull.state !== 'open') return { mergeable: null, state: 'unknown' };
  if (!repository.bare.mergedTree(pull.baseSha, pull.headSha)) {
    return { mergeable: false, state: 'dirty' };
  }

  const results = [...resultsOf(repository, pull.headSha).values()];
  const unblocked = results.every((result) => result === 'passing') ? 'clean' : 'unstable';
  return { mergeable: true, state: obstacle(repository, pull)?.state ?? unblocked };
}

export function mergePull(repository, pull, { method = 'merge', sha, title, message }, by) {
  const { bare, settings } = repository;

  const tree = pull.state === 'open' && bare.mergedTree(pull.baseSha, pull.headSha);
  if (!tree) throw new HttpError(405, 'Pull Request is not mergeable');

  if (sha && sha !== pull.headSha) {
    throw new HttpError(409, 'Head branch was modified. Review and try the merge again.');
  }
  if (!settings.mergeMethods.includes(method)) {
    throw new HttpError(405, `${METHOD_NAMES[method]} are not allowed on this repository.`);
  }

  const blocked = obstacle(repository, pull);
  if (blocked) throw new HttpError(405, blocked.message);

  const commit = mergeCommit(repository, pull, { method, tree, title, message });
  if (!commit) throw new HttpError(405, "This branch can't be rebased");

  const ref = `refs/heads/${pull.base}`;
  bare.git(['update-ref', ref, commit, pull.baseSha]);

  record(repository, pull, by, { event: 'merged', commit_id: commit });
  setState(repository, pull, 'closed', by);
  Object.assign(pull, { merged: true, mergedBy: by, mergeSha: commit, mergeMethod: method });

  if (pull.base === repository.defaultBranch) closeNamedIssues(repository, pull, by);
  if (settings.deleteBranchOnMerge) bare.git(['update-ref', '-d', `refs/heads/${pull.head}`]);

  branchesMoved(repository, [{ ref, from: pull.baseSha, to: commit }]);
  return pull;
}

function mergeCommit({ bare, owner }, pull, { method, tree, title, message }) {
  const { number, baseSha, headSha } = pull;
  if (method === 'rebase') return bare.rebase(baseSha, headSha);

  const [parents, subject, body] =
    method === 'squash'
      ? [[baseSha], `${pull.title} (#${number})`, messagesIn(bare, baseSha, headSha)]
      : [
          [baseSha, headSha],
          `Merge pull request #${number} from ${owner}/${pull.head}`,
          pull.title,
        ];

  return bare.commitTree(tree, parents, `${title ?? subject}\n\n${message ?? body}`, pull.author);
}

const messagesIn = (bare, from, to) =>
  bare.git(['log', '--reverse', '--format=%B', `${from}..${to}`]);

function closeNamedIssues(repository, pull, by) {
  const text = `${pull.body}\n${messagesIn(repository.bare, pull.baseSha, pull.mergeSha)}`;

  for (const [, where = repository.fullName, number] of text.matchAll(CLOSING)) {
    const issue = where === repository.fullName && repository.issues[number - 1];
    if (issue && !isPull(issue)) setState(repository, issue, 'closed', by);
  }
}

function obstacle(repository, pull) {
  if (pull.draft) return { state: 'draft', message: 'Pull Request is still a draft' };

  const rules = repository.protections.get(pull.base);
  if (!rules) return undefined;

  const preface = rules.classic ? '' : 'Repository rule violations found\n\n';
  const blocked = (message, state = 'blocked') => ({ state, message: preface + message });

  const results = resultsOf(repository, pull.headSha);
  const unmet = rules.checks.find((name) => results.get(name) !== 'passing');
  if (unmet) {
    return blocked(`Required status check "${unmet}" is ${results.get(unmet) ?? 'expected'}.`);
  }

  if (rules.strict && !repository.bare.contains(pull.headSha, pull.baseSha)) {
    return blocked('The head branch is not up to date with the base branch.', 'behind');
  }

  const verdicts = verdictsOn(repository, pull);
  const approvals = verdicts.filter((state) => state === 'APPROVED').length;
  if (approvals < rules.reviews) {
    const reviews = rules.reviews === 1 ? 'review is' : 'reviews are';
    return blocked(
      `At least ${rules.reviews} approving ${reviews} required by reviewers with write access.`,
    );
  }
  if (rules.reviews > 0 && verdicts.includes('CHANGES_REQUESTED')) {
    return blocked('Changes were requested by reviewers with write access.');
  }

  return rules.signatures ? blocked('Commits must have verified signatures.') : undefined;
}

/** The last word of each reviewer who has write access. */
function verdictsOn(repository, pull) {
  const decisive = pull.reviews.filter(
    ({ author, state }) => repository.canWrite(author) && !['COMMENTED', 'PENDING'].includes(state),
  );
  return [...new Map(decisive.map(({ author, state }) => [author, state])).values()];
}
