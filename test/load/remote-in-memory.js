/** Reads and writes records with no git process, which saves most of the time. Code is pushed. */
export function remoteInMemory({ repository, code }, github) {
  const stored = new Map();
  const pushed = new Map();

  const records = () => [...stored.values()].map(({ record }) => record);
  const tipOf = (name) => (name === 'main' ? github.tip(name) : pushed.get(`refs/heads/${name}`));

  async function write({ record, previous, moves = [] }) {
    if (stored.get(record.id) !== previous) return false;

    for (const { ref, to } of moves) {
      await repository.git.run(['push', repository.remote, `${to}:${ref}`]);
      pushed.set(ref, to);
    }
    stored.set(record.id, { record: JSON.parse(JSON.stringify(record)) });
    return true;
  }

  return {
    store: {
      write,
      read: async (id) => stored.get(id),
      list: async () => ({ records: records(), unreadable: [] }),
      listActive: async () =>
        records().filter(({ holder, run }) => holder || run?.status === 'queued'),
    },
    code: {
      admit: code.admit,
      finish: code.finish,
      defaultBranch: async () => 'main',
      tips: async (names) =>
        new Map(names.map((name) => [name, tipOf(name)]).filter(([, tip]) => tip)),
    },
  };
}
