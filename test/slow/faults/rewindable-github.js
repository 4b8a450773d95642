// The GitHub stand-in, put together so that its state can be saved and gone back to.

import { cpSync, rmSync } from 'node:fs';
import { accessControls } from '../../support/github/controls/access.js';
import { actionsControls } from '../../support/github/controls/actions.js';
import { payloadControls } from '../../support/github/controls/payloads.js';
import { peopleControls } from '../../support/github/controls/people.js';
import { Repository } from '../../support/github/model/repository.js';
import { Site } from '../../support/github/model/site.js';
import { startServer } from '../../support/github/server.js';
import { artifactService } from '../../support/github/services/artifacts.js';
import { blobService } from '../../support/github/services/blobs.js';
import { gitService } from '../../support/github/services/git.js';
import { restService } from '../../support/github/services/rest.js';
import { scratchFolder } from '../../support/scratch.js';

export async function startRewindableGitHub(options) {
  const site = new Site(options);
  const server = await startServer(site, [artifactService, gitService, restService]);
  const storage = await startServer(site, [blobService]);

  site.apiUrl = `http://127.0.0.1:${server.port}`;
  site.serverUrl = `http://github.localhost:${server.port}`;
  site.blobUrl = `http://127.0.0.1:${storage.port}`;

  const repository = new Repository(site, options);
  const { folder } = repository.bare;

  return {
    ...accessControls(repository),
    ...peopleControls(repository),
    ...actionsControls(repository),
    payloads: payloadControls(repository),
    requests: site.requests,
    violations: site.violations,
    fault: (fault) => site.faults.add(fault),
    close: () => Promise.all([server.close(), storage.close()]),

    /** Gives the function that goes back to this moment. */
    save() {
      const undo = remember(repository, new Set());
      const copy = scratchFolder();
      cpSync(folder, copy, { recursive: true });

      return () => {
        for (const step of undo) step();
        rmSync(folder, { recursive: true, maxRetries: 5 });
        cpSync(copy, folder, { recursive: true });
      };
    },
  };
}

/** Objects are restored in place, because the controls and the runs hold on to them. */
function remember(value, seen) {
  const canChange = value && typeof value === 'object' && !ArrayBuffer.isView(value);
  if (!canChange || seen.has(value)) return [];
  seen.add(value);

  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return [() => refill(value, entries), ...entries.flatMap(([, part]) => remember(part, seen))];
}

function refill(value, entries) {
  if (value instanceof Map) {
    value.clear();
    for (const [key, part] of entries) value.set(key, part);
    return;
  }

  if (Array.isArray(value)) value.length = 0;
  for (const key of Object.keys(value)) delete value[key];
  Object.assign(value, Object.fromEntries(entries));
}
