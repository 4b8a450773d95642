import { memoryStore } from '../support/memory-store.js';

/** Reads and writes records with no git process, which saves most of the time. Code is pushed. */
export function remoteInMemory({ repository, code }, github) {
  const pushed = new Map();
  const tipOf = (name) => (name === 'main' ? github.tip(name) : pushed.get(`refs/heads/${name}`));

  return {
    store: memoryStore(repository, { onMove: ({ ref, to }) => pushed.set(ref, to) }),
    code: {
      admit: code.admit,
      finish: code.finish,
      landedRefs: async () => [],
      defaultBranch: async () => 'main',
      tips: async (names) =>
        new Map(names.map((name) => [name, tipOf(name)]).filter(([, tip]) => tip)),
    },
  };
}
