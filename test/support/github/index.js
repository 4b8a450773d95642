import { accessControls } from './controls/access.js';
import { actionsControls } from './controls/actions.js';
import { payloadControls } from './controls/payloads.js';
import { peopleControls } from './controls/people.js';
import { pullControls } from './controls/pulls.js';
import { reviewControls } from './controls/reviews.js';
import { rewindControls } from './controls/rewind.js';
import { Repository } from './model/repository.js';
import { Site } from './model/site.js';
import { startServer } from './server.js';
import { appPageService } from './services/app-manifests.js';
import { artifactService } from './services/artifacts.js';
import { attachmentControls, attachmentService } from './services/attachments.js';
import { blobService } from './services/blobs.js';
import { gitService } from './services/git.js';
import { lfsService } from './services/lfs.js';
import { restService } from './services/rest.js';

/** GitHub on loopback. README.md describes the options and the controls. */
export async function startGitHub(options = {}) {
  const site = new Site(options);
  const server = await startServer(site, [
    appPageService,
    artifactService,
    attachmentService,
    gitService,
    lfsService,
    restService,
  ]);

  // Storage has an origin of its own, so that clients treat a redirect to it as they really would.
  const storage = await startServer(site, [blobService]);

  site.apiUrl = `http://127.0.0.1:${server.port}`;
  site.serverUrl = `http://github.localhost:${server.port}`;
  site.blobUrl = `http://127.0.0.1:${storage.port}`;

  function addRepository(repositoryOptions) {
    const repository = new Repository(site, repositoryOptions);

    return {
      ...accessControls(repository),
      ...peopleControls(repository),
      ...attachmentControls(repository),
      ...pullControls(repository),
      ...reviewControls(repository),
      ...actionsControls(repository),
      ...rewindControls(site, repository),
      payloads: payloadControls(repository),
    };
  }

  const logged = (operation) => site.requests.filter((entry) => entry.operation === operation);

  return {
    ...addRepository(options),
    addRepository,
    apiUrl: site.apiUrl,
    serverUrl: site.serverUrl,

    apps: () => site.apps,
    requests: site.requests,
    violations: site.violations,
    pushes: () => logged('git/push'),
    fetches: () => logged('git/fetch'),

    expireToken: (token) => void (site.tokens.get(token).expiresAt = -Infinity),
    fault: (fault) => site.faults.add(fault),

    down(kind) {
      const on = (entry) => entry.kind === (kind ?? entry.kind);
      return site.faults.add({ on, times: Infinity, answer: 503 }).remove;
    },

    async close() {
      await Promise.all([server.close(), storage.close()]);

      const violations = site.violations.splice(0);
      if (violations.length > 0) {
        throw new Error(`The GitHub stand-in found violations:\n${violations.join('\n')}`);
      }
    },
  };
}
