import { git } from './scratch.js';

/**
 * Has the repository in `bench.folder` fetch straight from the stand-in's disk, which takes a third
 * of the processes. Pushes still go over HTTP and meet GitHub's rules. Not for a test of fetching:
 * the stand-in cannot count, refuse or fail these reads.
 */
export function withDiskReads(bench) {
  const { bare, gitUrl } = bench.github;

  git(bench.folder, 'config', `url.${bare}.insteadOf`, gitUrl);
  git(bench.folder, 'config', `url.${gitUrl}.pushInsteadOf`, gitUrl);
  return bench;
}
