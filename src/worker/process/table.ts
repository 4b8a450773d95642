// The machine's living processes: from /proc on Linux, and from `ps` elsewhere.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { Refusal } from '../../core/refusal.js';
import type { Mark } from './mark.js';
import { lockLimits, readProc } from './proc.js';

export interface Process {
  pid: number;
  parent: number;
  group: number;
  /** Tells it from a later process with the same pid, even after a reboot. */
  started: string;
  /** By SIGSTOP or its like. */
  suspended: boolean;
}

export interface ProcessTable {
  name: '/proc' | 'ps';
  /** Zombies run nothing, so they are left out. */
  get(pid: number): Process | undefined;
  list(mark: Mark): (Process & { marked: boolean })[];
}

/** On a busy machine there is always one more new process. */
const MAX_LISTINGS = 50;

export function processTable(platform = process.platform): ProcessTable {
  if (platform === 'win32') {
    throw new Refusal(
      'unsupported',
      'Workers cannot run on Windows, because Shipper cannot make sure there that a worker has stopped. ' +
        'Run Shipper in WSL, or use a Linux or macOS runner.',
    );
  }
  return platform === 'linux' && existsSync('/proc/self/stat') ? procTable() : psTable();
}

function procTable(): ProcessTable {
  const boot = readProc('sys/kernel/random/boot_id').trim();
  // One kill scans the machine several times, and a process does not gain a mark in between.
  const verdicts = new Map<string, boolean>();

  function get(pid: number): Process | undefined {
    const stat = readProc(`${pid}/stat`);
    // The fields follow the program's name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const { 0: state, 1: parent, 2: group, 17: threads, 19: ticks } = fields;

    // A process whose first thread has ended shows as a zombie while its other threads run.
    const ended = (state === 'Z' || state === 'X') && Number(threads) <= 1;
    if (ticks === undefined || ended) return undefined;

    const started = `${boot}:${ticks}`;
    return { pid, parent: Number(parent), group: Number(group), started, suspended: state === 'T' };
  }

  function isMarked({ pid, group, started }: Process, mark: Mark): boolean {
    const key = `${mark.variable} ${pid} ${started}`;
    // Group 0 is the kernel's own threads.
    const verdict = group === 0 ? false : verdicts.get(key);
    if (verdict !== undefined) return verdict;

    const { soft, hard } = lockLimits(pid);
    const limited = soft === mark.soft || hard === mark.hard;
    const environment = limited ? '' : readProc(`${pid}/environ`);
    const marked = limited || `\0${environment}`.includes(`\0${mark.variable}=`);

    // An environment reads as empty in the middle of an exec, so that proves nothing.
    if (marked || environment) verdicts.set(key, marked);
    return marked;
  }

  function list(mark: Mark) {
    const seen = new Set<number>();
    const processes = [];

    // A process may fork and exit before it is read, so list again until nothing is new.
    for (let listing = 0; listing < MAX_LISTINGS; listing++) {
      const pids = readdirSync('/proc').map(Number);
      const unseen = pids.filter((pid) => pid > 0 && !seen.has(pid));
      if (unseen.length === 0) break;

      for (const pid of unseen) {
        seen.add(pid);
        const found = get(pid);
        if (found) processes.push({ ...found, marked: isMarked(found, mark) });
      }
    }
    return processes;
  }

  return { name: '/proc', get, list };
}

function psTable(): ProcessTable {
  return {
    name: 'ps',
    get: (pid) => ps(['-p', String(pid)])[0],
    list: (mark) =>
      // `e` shows each process's environment after its command.
      ps(['axeww']).map(({ command, ...found }) => ({
        ...found,
        marked: command.includes(` ${mark.variable}=`),
      })),
  };
}

function ps(selection: string[]) {
  const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'command'];
  const { stdout, error } = spawnSync(
    'ps',
    [...selection, ...columns.flatMap((column) => ['-o', `${column}=`])],
    { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' } },
  );
  if (error) {
    throw new Refusal('unsupported', `Shipper needs \`ps\` to find its workers: ${error.message}.`);
  }

  const rows = stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +([^Z ])\S* +(\w{3} .{15} \d{4}) (.*)$/gm);
  return [...rows].map(([, pid, parent, group, state, started = '', command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started,
    suspended: state === 'T',
    command,
  }));
}
