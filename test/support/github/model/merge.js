import { HttpError } from '../errors.js';
import { issuesClosedBy, issuesNamedIn } from './closing.js';
import { markVerified, writeSignedCommit } from './commits.js';
import { record, setState } from './issues.js';
import { unmetRules } from './merge-box.js';
import { branchesMoved, commitsOf, follow, headRefOf } from './pulls.js';
import { joinQueue, leaveQueue, QUEUE_BOT, queueOf } from './queue.js';
import { NO_RULES, queueMethod } from './rules.js';
import { ACTIONS_BOT } from './tokens.js';

const METHOD_NAMES = { merge: 'Merge commits', squash: 'Squash merges', rebase: 'Rebase merges' };

const rulesFor = (repository, pull) => repository.protections.get(pull.base) ?? NO_RULES;
const treeOf = ({ bare }, pull) =>
  pull.state === 'open' && bare.mergedTree(pull.baseSha, pull.headSha);

export function mergePull(repository, pull, { method = 'merge', sha, title, message }, by) {
  const rules = rulesFor(repository, pull);

  const tree = treeOf(repository, pull);
  if (!tree) throw new HttpError(405, 'Pull Request is not mergeable');

  if (sha && sha !== pull.headSha) {
    throw new HttpError(409, 'Head branch was modified. Review and try the merge again.');
  }
  if (
    ![repository.settings, rules].every(
      ({ mergeMethods }) => mergeMethods?.includes(method) ?? true,
    )
  ) {
    throw new HttpError(405, `${METHOD_NAMES[method]} are not allowed on this repository.`);
  }
  if (pull.draft) throw new HttpError(405, 'Pull Request is still a draft');

  const reasons = new Set(unmetRules(repository, pull).map((unmet) => unmet.message));
  if (rules.queue) reasons.add('Changes must be made through the merge queue');
  if (reasons.size > 0) throw new HttpError(405, refusalOf(rules, [...reasons]));

  if (rules.signatures && method === 'rebase') {
    const words =
      'Base branch requires signed commits. Rebase merges cannot be automatically signed by GitHub';
    throw new HttpError(405, words);
  }
  return land(repository, pull, { method, tree, title, message }, by);
}

function refusalOf({ classic }, reasons) {
  return classic
    ? reasons.join(' ')
    : ['Repository rule violations found', ...reasons, ''].join('\n\n');
}

export function enqueue(repository, pull, { sha, jump = false }, by) {
  const refuse = (reason) => new HttpError(422, `Pull request ${reason}`);

  if (!rulesFor(repository, pull).queue) throw refuse('targets a branch that has no merge queue');
  if (pull.state !== 'open') throw refuse('is closed');
  if (pull.queued) throw refuse('is already in the queue');
  if (pull.draft) throw refuse('is in draft');
  if (sha && sha !== pull.headSha) {
    throw refuse('expected head oid does not match the current head oid');
  }
  if (!treeOf(repository, pull)) throw refuse('has merge conflicts');

  const [unmet] = unmetRules(repository, pull);
  if (unmet) throw refuse(unmet.message);
  return joinQueue(repository, pull, jump, by);
}

/** Merges the first in the queue by the queue's own method, or ejects it if it has come to conflict. */
export function advanceQueue(repository, branch) {
  const [pull] = queueOf(repository, branch);
  if (!pull) throw new Error(`Nothing is in the merge queue of ${branch}.`);

  // What `GITHUB_TOKEN` queues starts no `merge_group` run, so its checks never report.
  if (pull.queued.by === ACTIONS_BOT) return leaveQueue(repository, pull, 'checks_timed_out');

  const tree = treeOf(repository, follow(repository, pull));
  leaveQueue(repository, pull, tree ? 'merged' : 'merge_conflict');
  if (!tree) return pull;

  const method = queueMethod(rulesFor(repository, pull));
  return land(repository, pull, { method, tree }, QUEUE_BOT);
}

/** Checks that the base can be merged into the head, and gives the function that does it. */
export function planBranchUpdate(repository, pull, expected, by) {
  const { bare } = repository;
  const { headSha, baseSha } = pull;
  const ref = headRefOf(pull);

  if (expected !== undefined && expected !== headSha) {
    throw new HttpError(422, 'expected head sha didn’t match current head ref.');
  }
  if (pull.fork && !pull.maintainerCanModify) {
    throw new HttpError(422, "user doesn't have permission to update head repository");
  }
  if (pull.state !== 'open') throw new HttpError(422, 'The pull request is closed.');
  if (bare.contains(headSha, baseSha)) {
    throw new HttpError(422, 'There are no new commits on the base branch.');
  }

  const tree = treeOf(repository, pull);
  if (!tree) throw new HttpError(422, 'merge conflict between base and head');

  return () => {
    if (bare.tip(ref) !== headSha) return;

    const message = `Merge branch '${pull.base}' into ${pull.head}`;
    const to = writeSignedCommit(repository, { tree, parents: [headSha, baseSha], message }, by);
    bare.git(['update-ref', ref, to, headSha]);
    branchesMoved(repository, [{ ref, from: headSha, to }]);
  };
}

function land(repository, pull, order, by) {
  const { bare, settings } = repository;

  const commit = mergeCommit(repository, pull, order);
  if (!commit) throw new HttpError(405, "This branch can't be rebased");

  const ref = `refs/heads/${pull.base}`;
  bare.git(['update-ref', ref, commit, pull.baseSha]);

  record(repository, pull, by, { event: 'merged', commit_id: commit });
  setState(repository, pull, 'closed', by);
  Object.assign(pull, { merged: true, mergedBy: by, mergeSha: commit, mergeMethod: order.method });

  if (pull.base === repository.defaultBranch) {
    const named = issuesNamedIn(repository, messagesIn(bare, pull.baseSha, commit));
    for (const issue of [...issuesClosedBy(repository, pull), ...named]) {
      setState(repository, issue, 'closed', by);
    }
  }
  if (settings.deleteBranchOnMerge && !pull.fork) bare.git(['update-ref', '-d', headRefOf(pull)]);

  branchesMoved(repository, [{ ref, from: pull.baseSha, to: commit }]);
  return pull;
}

function mergeCommit(repository, pull, { method, tree, title, message }) {
  const { bare, owner } = repository;
  const { number, baseSha, headSha } = pull;
  if (method === 'rebase') return bare.rebase(baseSha, headSha);

  const parents = method === 'squash' ? [baseSha] : [baseSha, headSha];
  const [subject, body] =
    method === 'squash'
      ? squashWords(repository, pull)
      : [`Merge pull request #${number} from ${pull.fork ?? owner}/${pull.head}`, pull.title];

  const commit = bare.commitTree(
    tree,
    parents,
    `${title ?? subject}\n\n${message ?? body}`,
    pull.author,
  );
  markVerified(repository, commit, { byGitHub: true });
  return commit;
}

function squashWords(repository, pull) {
  const { bare, settings } = repository;
  const messages = messagesIn(bare, pull.baseSha, pull.headSha);

  const byCommit =
    settings.squashTitle === 'COMMIT_OR_PR_TITLE' && commitsOf(repository, pull).length === 1;
  const [first, ...rest] = messages.split('\n');
  const bodies = {
    COMMIT_MESSAGES: byCommit ? rest.join('\n').trim() : messages,
    PR_BODY: pull.body,
  };

  return [
    `${byCommit ? first : pull.title} (#${pull.number})`,
    bodies[settings.squashMessage] ?? '',
  ];
}

const messagesIn = (bare, from, to) =>
  bare.git(['log', '--reverse', '--format=%B', `${from}..${to}`]);
