// The git remote: records and branches, behind the Store and Code ports.

import { MoveRefused } from '../../../src/core/ports/store.js';

export class Remote {
  #world;
  #stored = new Map();
  #refs = new Map();
  #pushes = new Map();

  constructor(world) {
    this.#world = world;
    this.#refs.set('refs/heads/main', world.newCommit());
  }

  record(id) {
    return this.#stored.get(id)?.record;
  }

  records() {
    return [...this.#stored.values()].map(({ record }) => record).sort((a, b) => a.id - b.id);
  }

  put(record) {
    const stored = { record: JSON.parse(JSON.stringify(record)), commit: this.#world.serial() };
    this.#stored.set(record.id, stored);
    return stored;
  }

  tip(branch) {
    return this.#refs.get(`refs/heads/${branch}`);
  }

  pushedAt(commit) {
    return this.#pushes.get(commit);
  }

  move(ref, to) {
    this.#pushes.set(to, this.#world.timestamp());
    this.#refs.set(ref, to);
    this.#world.pulls.noticePushes();
  }

  store() {
    const isActive = ({ holder, run }) => holder || run?.status === 'queued';

    return {
      read: (_, id) => this.#stored.get(id),
      list: () => ({ records: this.records(), unreadable: [] }),
      listActive: () => this.records().filter(isActive),
      listCounted: () => this.records(),
      recount: () => {},
      write: (actor, write) => this.#write(actor, write),
      writeEach: (actor, writes) => writes.forEach((write) => this.#write(actor, write)),
    };
  }

  orders() {
    let stored = {};

    return {
      read: () => stored,
      write: (_, value, from) => {
        if (stored.commit !== from) return undefined;

        stored = { value: JSON.parse(JSON.stringify(value)), commit: this.#world.serial() };
        return stored.commit;
      },
    };
  }

  code() {
    return {
      defaultBranch: () => 'main',
      landedRefs: () => [],
      tips: (_, names) =>
        new Map(names.map((name) => [name, this.tip(name)]).filter(([, tip]) => tip)),
      admit: (_, { bundle }) =>
        bundle === 'protected'
          ? { admitted: false, reason: 'It changes a protected path.', keepable: true }
          : { admitted: true },
      finish: (_, { work }) => work,
    };
  }

  #write(actor, { record, previous, moves = [], onWritten }) {
    const current = this.#stored.get(record.id);
    if (current?.commit !== previous?.commit) {
      this.#world.reached.add('a conflict between writers');
      return false;
    }
    if (moves.some(({ ref, from }) => this.#refs.get(ref) !== from)) {
      throw new MoveRefused('stale info');
    }

    const stored = this.put(record);
    for (const { ref, to } of moves) this.move(ref, to);

    this.#world.ledger.written(actor, current?.record, stored.record);
    onWritten?.(stored);
    return true;
  }
}
