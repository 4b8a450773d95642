const CLOSING =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:([\w.-]+\/[\w.-]+)?#|GH-|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/)(\d+)\b/gi;

/** The issues of this repository that the text names after a closing keyword. */
export function issuesNamedIn({ fullName, issues }, text) {
  const named = [...text.matchAll(CLOSING)]
    .filter(
      ([, short, long]) => (short ?? long ?? fullName).toLowerCase() === fullName.toLowerCase(),
    )
    .map((match) => issues[match[3] - 1]);

  return [...new Set(named)].filter((issue) => issue && issue.head === undefined);
}

/** A description's keywords count only on a pull request to the default branch. */
export function issuesClosedBy(repository, pull) {
  return pull.base === repository.defaultBranch ? issuesNamedIn(repository, pull.body ?? '') : [];
}
