// Records with no git process, for tests of rules. test/store holds the real store to its contract.

import { leasedPush } from '../../src/git/leased-push.js';
import { withDiskReads } from './disk-reads.js';

/** Refs that move with a record are really pushed, and `onMove` hears of each. */
export function memoryStore({ git, remote }, { onMove } = {}) {
  const stored = new Map();
  let writes = 0;

  const records = () => [...stored.values()].map(({ record }) => record);

  async function write({ record, previous, moves = [], onWritten }) {
    if (stored.get(record.id)?.commit !== previous?.commit) return false;
    stored.set(record.id, { record: JSON.parse(JSON.stringify(record)), commit: `${++writes}` });
    onWritten?.(stored.get(record.id));

    if (moves.length > 0) await git.run(leasedPush(remote, moves));
    for (const move of moves) onMove?.(move);
    return true;
  }

  return {
    write,
    writeEach: (writes) => Promise.all(writes.map(write)),
    pollMs: 20,
    read: async (id) => stored.get(id),
    list: async () => ({ records: records(), unreadable: [] }),
    listActive: async () =>
      records().filter(({ holder, run }) => holder || run?.status === 'queued'),
    listCounted: async () => records(),
    recount: async () => {},
    record: (id = 1) => stored.get(id)?.record,
  };
}

/** A mirrored pipeline for `withForgedWorker`. It comes without the CLI, which could not see its records. */
export async function withRecordsInMemory(bench) {
  const { folder, github, open, push } = withDiskReads(bench);
  const { repository, store: inGit } = await open();
  const store = memoryStore(repository);
  for (const record of (await inGit.list()).records) await store.write({ record });

  return {
    folder,
    github,
    push,
    record: store.record,
    open: async () => ({ ...(await open()), store }),
  };
}
