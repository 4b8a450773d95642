// Finds and ends all the processes of a holder. The CLI's fast path uses it, so it loads no library.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Receipt } from '../../core/outcome.js';
import { markingPrefix, markOf, type Mark } from './mark.js';
import { processTable, type Process, type ProcessTable } from './table.js';

/** What outlasts this is stuck in the kernel, or is another user's. */
const KILL_PATIENCE_MS = 5000;
const MAX_FREEZES = 20;

/** The pids of the holder's living processes. */
export function findTree(nonce: string): number[] {
  return new ProcessTree(nonce).find();
}

export function killTree(nonce: string): Promise<Receipt> {
  return new ProcessTree(nonce).kill();
}

/** The processes that carry a nonce's mark, and those that descend from them. */
export class ProcessTree {
  readonly mark: Mark;

  /** The start of each member, by pid, so that one is still known after its parent has gone. */
  private known = new Map<number, string | undefined>();

  constructor(
    nonce: string,
    private readonly table: ProcessTable = processTable(),
  ) {
    this.mark = markOf(nonce);
  }

  /** Counts in a process that has just been started, and the group that it leads. */
  adopt(pid: number): void {
    this.known.set(pid, this.table.get(pid)?.started);
  }

  find(): number[] {
    return this.survey().members.map(({ pid }) => pid);
  }

  /** Signals only what it has just seen in the tree, never a remembered pid. Returns those pids. */
  signal(signal: NodeJS.Signals): number[] {
    const { members, ownGroups } = this.survey();

    // A signal to a group also reaches a child that was forked a moment ago.
    for (const group of ownGroups) send(-group, signal);
    for (const { pid, group } of members) {
      if (!ownGroups.has(group)) send(pid, signal);
    }
    return members.map(({ pid }) => pid);
  }

  async kill(): Promise<Receipt> {
    const deadline = Date.now() + KILL_PATIENCE_MS;

    let survivors = this.freeze();
    while (survivors.length > 0 && Date.now() < deadline) {
      survivors = this.signal('SIGKILL');
      if (survivors.length > 0) await sleep(5);
    }

    const byLimit = this.table.name === '/proc' && markingPrefix(this.mark).length > 0;
    const signs = `${byLimit ? 'resource-limit mark, ' : ''}environment marker and descent`;
    return { survivors, method: `${signs}, through ${this.table.name}` };
  }

  /** A frozen process can neither fork nor orphan its children while the rest are looked for. */
  private freeze(): number[] {
    let frozen: number[] = [];

    for (let round = 0; round < MAX_FREEZES; round++) {
      const before = new Set(frozen);
      frozen = this.signal('SIGSTOP');
      if (frozen.every((pid) => before.has(pid))) break;
    }
    return frozen;
  }

  private survey(): { members: Process[]; ownGroups: Set<number> } {
    const all = this.table.list(this.mark);
    const living = new Map(all.map(({ pid, started }) => [pid, started]));
    const groups = new Set(all.map(({ group }) => group));

    // A pid is not reused while a group bears it, so a leader that has gone still names its group.
    const stillOurs = ([pid, started]: [number, string | undefined]) =>
      living.has(pid) ? living.get(pid) === started : groups.has(pid);
    const known = new Map([...this.known].filter(stillOurs));

    const others = all.filter(({ pid }) => pid !== process.pid);
    for (let size = -1; size !== known.size;) {
      size = known.size;
      for (const { pid, parent, group, started, marked } of others) {
        if (marked || known.has(parent) || known.has(group)) known.set(pid, started);
      }
    }
    this.known = known;

    const members = others.filter(({ pid }) => known.has(pid));
    const ownGroups = new Set(members.map(({ group }) => group).filter((group) => group > 1));
    for (const { pid, group } of all) {
      if (!known.has(pid)) ownGroups.delete(group);
    }
    return { members, ownGroups };
  }
}

function send(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch {
    // It has gone, or may not be signalled. The next survey tells which.
  }
}
