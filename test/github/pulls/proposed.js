let branches = 0;

/** A new branch with one commit. Its message keeps it apart from another of the same second and files. */
export function branchOn(github, files) {
  const name = `shipper/${++branches}`;
  const revision = github.commit({
    branch: name,
    from: 'main',
    message: `Begin ${name}`,
    files: files ?? { [`file-${branches}.txt`]: 'one\ntwo\n' },
  });
  return { name, base: 'main', revision };
}

/** An open pull request of Shipper's, and as much of a record as the port reads. */
export function proposed(github, { files, ...options } = {}) {
  const branch = branchOn(github, files);
  const { number } = github.openPull({
    head: branch.name,
    base: 'main',
    title: 'Add a flag',
    by: 'github-actions[bot]',
    ...options,
  });

  const record = { id: 1, branch, commits: [], pullRequest: { number } };
  return { number, sha: branch.revision, branch, record };
}
