import { FULL_PAGE, type GitHub } from '../http/client.js';

/** Tells the lines that can take an inline comment: GitHub refuses a whole review for one other. */
export async function readDiffLines({ octokit, repo }: GitHub, pull: number) {
  const query = { ...repo, ...FULL_PAGE, pull_number: pull };
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, query);

  // A binary file has no patch, and nor has one whose diff is very large.
  const hunks = new Map(files.map(({ filename, patch }) => [filename, hunksOf(patch ?? '')]));

  return (path: string, line: number): boolean =>
    hunks.get(path)?.some(({ first, count }) => line >= first && line < first + count) ?? false;
}

/** The lines that each hunk covers in the new file. */
function hunksOf(patch: string) {
  const headers = patch.matchAll(/^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/gm);
  return [...headers].map(([, first, count]) => ({
    first: Number(first),
    count: Number(count ?? 1),
  }));
}
