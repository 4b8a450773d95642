import { accountWith, readCommit } from '../../model/commits.js';
import { nodeId } from '../../views/ids.js';
import { demand, resolved } from '../errors.js';
import { userNode } from './accounts.js';
import { rollupNode, suiteNodes } from './checks.js';

export function commitNode(scope, sha) {
  demand(scope, 'contents:read');

  const { repository, site } = scope;
  const { commitNode: node } = scope;

  // Most queries want only the id, which needs no git process.
  let known;
  const commit = () => (known ??= readCommit(repository, sha));

  const gitActor = (role) => () => ({
    ...commit()[role],
    user: userNode(scope, accountWith(site, commit()[role].email)),
  });

  return {
    __typename: 'Commit',
    id: nodeId('C', sha),
    oid: sha,
    abbreviatedOid: sha.slice(0, 7),
    url: `${repository.htmlUrl}/commit/${sha}`,
    repository: scope.repositoryNode,
    message: () => commit().message,
    messageHeadline: () => headline(commit().message)[0],
    messageBody: () => headline(commit().message)[1],
    author: gitActor('author'),
    committer: gitActor('committer'),
    authoredDate: () => commit().author.date,
    committedDate: () => commit().committer.date,
    tree: () => ({ oid: commit().tree }),
    file: ({ path }) => ({ path, object: folderNode(repository.bare, sha, path) }),
    parents: () => commit().parents.map(node),
    signature: () => signatureNode(commit().verification),
    statusCheckRollup: () => rollupNode(scope, sha),
    checkSuites: () => suiteNodes(scope, sha),
  };
}

/** What a commit holds never changes, and reading it again would cost a process for each file. */
const folders = new Map();

/** Only a folder is modelled, with the text of its files. */
function folderNode(bare, sha, path) {
  const key = `${sha}:${path}`;
  if (!folders.has(key)) {
    const objectOf = ({ type, sha: oid }) =>
      type === 'blob'
        ? { __typename: 'Blob', text: bare.git(['cat-file', 'blob', oid]) }
        : { __typename: 'Tree' };
    folders.set(
      key,
      bare.list(sha, path)?.map((entry) => ({ name: entry.name, object: objectOf(entry) })),
    );
  }
  return { __typename: 'Tree', entries: resolved(folders.get(key), `a file for path '${path}'`) };
}

/** GitHub cuts a long subject, and the body then begins with the rest of it. */
function headline(message) {
  const [subject, ...lines] = message.split('\n');
  const body = lines.join('\n').trim();
  if (subject.length <= 72) return [subject, body];
  return [`${subject.slice(0, 69)}…`, `…${subject.slice(69)}\n\n${body}`.trim()];
}

function signatureNode({ verified, reason, signature, payload, byGitHub }) {
  if (reason === 'unsigned') return null;

  const state = reason.toUpperCase();
  return {
    __typename: 'GpgSignature',
    isValid: verified,
    state,
    signature,
    payload,
    wasSignedByGitHub: byGitHub,
  };
}
