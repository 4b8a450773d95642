import { accountWith, readCommit } from '../model/commits.js';
import { userView } from './accounts.js';
import { nodeId } from './ids.js';

export function gitCommitView(repository, sha) {
  const { tree, parents, ...commit } = readCommit(repository, sha);

  return {
    ...commit,
    node_id: nodeId('C', sha),
    html_url: `${repository.htmlUrl}/commit/${sha}`,
    tree: { sha: tree },
    parents: parents.map((parent) => ({ sha: parent })),
  };
}

export function commitView(repository, sha) {
  const commit = gitCommitView(repository, sha);

  function account({ email }) {
    const login = accountWith(repository.site, email);
    return login ? userView(repository, login) : null;
  }
  return {
    ...commit,
    commit,
    author: account(commit.author),
    committer: account(commit.committer),
  };
}
