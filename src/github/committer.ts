// GitHub signs a commit that a bot makes through its API, if the request names no author.

import type { CommitContent, Committer } from '../core/ports/committer.js';
import { Refusal } from '../core/refusal.js';
import { REPEATABLE, type GitHub } from './http/client.js';
import { rulesOf } from './pulls/branch-rules.js';
import { isEnterpriseServer } from './remote-url.js';

/** REST tells neither whose an App's token is, nor a non-administrator what protection demands. */
const QUERY = `query ($owner: String!, $repo: String!, $base: String!) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $base) {
      refUpdateRule { requiresSignatures }
      rules(first: 100) { nodes { type } }
    }
  }
}`;

interface Reply {
  viewer: { login: string; databaseId: number };
  repository: {
    ref: {
      refUpdateRule: { requiresSignatures: boolean } | null;
      rules: { nodes: { type: string }[] } | null;
    } | null;
  };
}

export function gitHubCommitter(github: GitHub): Committer {
  const { octokit, repo } = github;

  async function create(content: CommitContent) {
    const { data } = await octokit.rest.git.createCommit({ ...repo, ...content, ...REPEATABLE });
    return data;
  }

  return {
    async identify({ base, head }) {
      // Only REST tells the rules for a branch that does not exist yet.
      const [{ viewer, repository }, ofHead] = await Promise.all([
        octokit.graphql<Reply>(QUERY, { ...repo, base: `refs/heads/${base}`, ...REPEATABLE }),
        rulesOf(github, head),
      ]);

      const { login, databaseId } = viewer;
      const email = `${databaseId}+${login}@users.noreply.${mailHost(github)}`;
      const mustSign =
        repository.ref?.refUpdateRule?.requiresSignatures === true ||
        repository.ref?.rules?.nodes.some(({ type }) => type === 'REQUIRED_SIGNATURES') === true ||
        ofHead.some(({ type }) => type === 'required_signatures');

      return { author: { name: login, email }, mustSign };
    },

    async canSign(commit) {
      const { data } = await octokit.rest.git.getCommit({ ...repo, commit_sha: commit });
      const trial = await create({
        tree: data.tree.sha,
        parents: [commit],
        message: 'Try signing',
      });
      return trial.verification.verified;
    },

    async sign(content) {
      const { sha, verification } = await create(content);
      if (verification.verified) return sha;

      throw new Refusal(
        'unsupported',
        `GitHub did not sign for this token (${verification.reason}). It signs only for a GitHub App or \`GITHUB_TOKEN\`.`,
      );
    },
  };
}

function mailHost({ access: { apiUrl, serverUrl } }: GitHub): string {
  const { hostname } = new URL(serverUrl);
  return isEnterpriseServer(apiUrl) || hostname.endsWith('.ghe.com') ? hostname : 'github.com';
}
