// Finds and ends all the processes of a holder. The CLI's fast path uses it, so it loads no library.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Receipt } from '../../core/runs/outcome.js';
import { hasCode } from '../error-code.js';
import { type Mark, markingPrefix, markOf } from './mark.js';
import { type Process, processTable, type ProcessTable } from './table.js';

interface Scan {
  members: Process[];
  /** The process groups that hold members and nothing else. */
  ownGroups: Set<number>;
}

/** What outlasts this is stuck in the kernel, or is another user's. */
const KILL_TIMEOUT_MS = 5000;
const MAX_FREEZES = 20;
const GRACE_POLL_MS = 50;

/** What to say in place of "none is left", where a process could have hidden. */
export const NONE_FOUND =
  'No process of it was found, but Shipper cannot be sure: here, one that detaches and clears its environment is out of sight.';

/** Whether the resource limit marks even a process that leaves its parent and its environment. */
export function findsEveryProcess(table = processTable()): boolean {
  return table.name === '/proc' && markingPrefix(markOf('any')).length > 0;
}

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
    return this.scan().members.map(({ pid }) => pid);
  }

  /** Returns the pids that it signalled. */
  signal(signal: NodeJS.Signals): number[] {
    const scan = this.scan();
    signalAll(scan, signal);
    return scan.members.map(({ pid }) => pid);
  }

  /** Asks the tree to end, and kills what is left after the grace period, or once `hurry` aborts. */
  async terminate(graceMs: number, hurry?: AbortSignal): Promise<Receipt> {
    const deadline = Date.now() + graceMs;
    let remaining = hurry?.aborted ? [] : this.signal('SIGTERM');

    while (remaining.length > 0 && !hurry?.aborted && Date.now() < deadline) {
      await sleep(GRACE_POLL_MS);
      remaining = this.find();
    }
    return this.kill();
  }

  async kill(): Promise<Receipt> {
    const deadline = Date.now() + KILL_TIMEOUT_MS;

    let scan = this.freeze();
    while (scan.members.length > 0 && Date.now() < deadline) {
      signalAll(scan, 'SIGKILL');
      await sleep(5);
      scan = this.scan();
    }
    // Nothing is left frozen, however long the scans took.
    signalAll(scan, 'SIGKILL');

    const survivors = scan.members.map(({ pid }) => pid);
    const byLimit = findsEveryProcess(this.table);
    const signs = `${byLimit ? 'resource-limit mark, ' : ''}environment marker and descent`;
    return { survivors, method: `${signs}, through ${this.table.name}` };
  }

  /** A frozen process can neither fork nor orphan its children while the rest are looked for. */
  private freeze(): Scan {
    const frozen = new Set<number>();

    for (let round = 0; ; round++) {
      const scan = this.scan();
      const allFrozen = scan.members.every(({ pid }) => frozen.has(pid));
      if (allFrozen || round === MAX_FREEZES) return scan;

      signalAll(scan, 'SIGSTOP');
      for (const { pid } of scan.members) frozen.add(pid);
    }
  }

  private scan(): Scan {
    const all = this.table.list(this.mark);
    const living = new Map(all.map(({ pid, started }) => [pid, started]));
    const groups = new Set(all.map(({ group }) => group));

    // A pid is not reused while a group bears it, so a leader that has gone still names its group.
    const stillOurs = ([pid, started]: [number, string | undefined]) =>
      living.has(pid) ? living.get(pid) === started : groups.has(pid);
    const known = new Map([...this.known].filter(stillOurs));

    const others = all.filter(({ pid }) => pid !== process.pid);

    // A child may be listed before its parent, so go round until the tree stops growing.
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

/** Takes a fresh scan, never remembered pids, which may have been reused. */
function signalAll({ members, ownGroups }: Scan, signal: NodeJS.Signals): void {
  // A signal to a group also reaches a child that was forked a moment ago.
  for (const group of ownGroups) send(-group, signal);
  for (const { pid, group } of members) {
    if (!ownGroups.has(group)) send(pid, signal);
  }
}

function send(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch (error) {
    // It has gone, or may not be signalled. The next scan tells which.
    if (!hasCode(error, 'ESRCH', 'EPERM')) throw error;
  }
}
