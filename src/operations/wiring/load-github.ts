/** Octokit takes longer to load than a local command takes to run, so it is loaded on first use. */
export const loadGitHub = () => import(/* webpackChunkName: 'github' */ './github.js');
