// The context of an Actions job: the real store and adapters, on the simulated clock.

import { createScratchRepository } from '../../src/git/scratch-repository.js';
import { openRemote } from '../../src/operations/wiring/open-remote.js';
import { ACTIONS_LOGIN } from '../../src/text/marker.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';
import { remoteInMemory } from './remote-in-memory.js';

const GIT_READS = {
  store: ['read', 'list', 'listActive', 'listCounted'],
  code: ['tips', 'defaultBranch'],
};

/** `init` turns the dashboard on. With the default of four workers, their time would be the limit, and not GitHub. */
const SETTINGS = { sandbox: false, dashboard: true, caps: { parallelWorkers: 8 } };

export async function prepareJobs({ github, calendar, inMemory }) {
  const { apiUrl, serverUrl, owner, repo } = github;
  const checkout = scratchFolder();
  writeFiles(checkout, { '.shipper/settings.json': JSON.stringify(SETTINGS) });
  const gitDir = await createScratchRepository(scratchFolder());

  // A real job waits out a limit of up to a minute. Here it cannot, which is the harder case.
  const patience = { retryDelayMs: 1, rateLimitWaitMs: 0 };
  const access = { apiUrl, serverUrl, owner, repo, token: github.token(), login: ACTIONS_LOGIN };
  const parts = { access: { ...access, ...patience }, gitDir, checkout, env: {}, warn() {} };

  const memory = inMemory && remoteInMemory(await openRemote(parts), github);
  const counts = { gitReads: 0, pushes: 0 };
  const outcomes = new Map();
  const records = new Map();

  function counted(port, methods) {
    const view = Object.create(port);
    for (const name of methods) {
      view[name] = (...args) => {
        counts.gitReads += 1;
        return port[name](...args);
      };
    }
    return view;
  }

  async function open(runId) {
    const context = await openRemote(parts);
    const { store, code } = memory || context;

    async function write(change) {
      counts.pushes += 1;
      const isWritten = await store.write(change);
      if (isWritten) records.set(change.record.id, change.record);
      return isWritten;
    }

    async function writeEach(writes) {
      counts.pushes += 1;
      await store.writeEach(writes);

      for (const { record } of writes) records.set(record.id, (await store.read(record.id)).record);
    }

    async function runner(name) {
      const real = await context.runner(name);
      return { ...real, collect: (id, holder) => collect(real, id, holder) };
    }

    // Outcomes are handed over in memory. Another run's costs two requests: to find it and fetch it.
    async function collect(real, id, holder) {
      if (holder.place.runId !== runId) {
        await Promise.all([1, 2].map(() => real.collect(id, holder)));
      }
      const outcome = outcomes.get(holder.nonce);
      return outcome ? { kind: 'outcome', outcome } : { kind: 'missing' };
    }

    return {
      ...context,
      store: Object.assign(counted(store, GIT_READS.store), { write, writeEach }),
      code: counted(code, GIT_READS.code),
      runner,
      clock: {
        ...context.clock,
        now: () => new Date(calendar.now).toISOString(),
        async sleep() {},
      },
    };
  }

  return { open, counts, outcomes, records };
}
