// The parts of a context that need GitHub's client. Load this module with `loadGitHub`.

import type { Committer } from '../../core/ports/committer.js';
import type { Forge } from '../../core/ports/forge.js';
import type { Runner } from '../../core/ports/runner.js';
import type { CiSettings } from '../../core/pulls/ci.js';
import { gitHubHourlySweep } from '../../github/actions/hourly-sweep.js';
import { actionsRunner } from '../../github/actions/runner.js';
import { gitHubArtifacts } from '../../github/artifacts/artifacts.js';
import { gitHubCommitter } from '../../github/committer.js';
import { connect, type GitHubAccess } from '../../github/http/client.js';
import { gitHubTracker } from '../../github/issues/tracker.js';
import { gitHubPulls } from '../../github/pulls/pull-requests.js';
import { readOutcome } from '../../worker/outcome/read.js';

export { artifactRefusal } from '../../github/artifacts/quota.js';
export {
  connectArtifacts,
  logArtifact,
  outcomeArtifact,
} from '../../github/artifacts/artifacts.js';

interface Options {
  workflow: string;
  ci: CiSettings;
  defaultBranch: () => Promise<string>;
  dashboard?: () => Promise<number | undefined>;
  env: NodeJS.ProcessEnv;
}

export function connectGitHub(
  access: GitHubAccess,
  { workflow, ci, defaultBranch, dashboard, env }: Options,
): { forge: Forge; committer: Committer; runner: Runner; skewMs: () => number } {
  const github = connect(access);
  const artifacts = gitHubArtifacts(github, env);

  return {
    forge: {
      tracker: gitHubTracker(github, dashboard),
      pulls: gitHubPulls(github, ci),
      hourlySweep: gitHubHourlySweep(github),
      nearLimitUntil: github.nearLimitUntil,
    },
    skewMs: github.skewMs,
    committer: gitHubCommitter(github),
    runner: actionsRunner(github, { workflow, defaultBranch, artifacts, readOutcome }),
  };
}
