// Live progress: each step as it starts, and what a local worker writes to its log.

import { closeSync, openSync, readSync } from 'node:fs';
import type { IssueRecord } from '../core/record.js';
import type { Clone } from '../operations/open-clone.js';
import { shortened } from '../text/markdown.js';
import { foldersOf } from '../worker/local/folders.js';
import type { Terminal } from './terminal.js';

const PROGRESS_LINE = /^\[shipper\] (.*)$/gm;
const CHUNK_BYTES = 256 * 1024;

export function progressReporter(terminal: Terminal, clone: Clone, first: IssueRecord) {
  const say = (line: string) => terminal.progress(`S#${first.id} ${shortened(line, 160)}`);

  let reported = first.history.findLast(({ event }) => event !== 'claimed');
  let log: { path: string; offset: number } | undefined;
  let waitsForSlot = false;

  return ({ history, lastWorker, holder, run }: IssueRecord) => {
    const drain = () => {
      if (!log) return;
      const text = wholeLinesOf(log.path, log.offset);
      log.offset += text.length;
      for (const [, line = ''] of text.toString().matchAll(PROGRESS_LINE)) say(`  ${line}`);
    };
    drain();

    const known = history.findLastIndex(
      (entry) => JSON.stringify(entry) === JSON.stringify(reported),
    );
    for (const { event, detail = '' } of history.slice(known + 1)) {
      if (event === 'claimed') say(`${detail}: started`);
      if (event === 'accepted' || event === 'rejected') say(`${detail}: ${event}`);
    }
    reported = history.at(-1);

    if (run?.waitingForSlot && !waitsForSlot) say("waiting for another issue's worker to end");
    waitsForSlot = run?.waitingForSlot ?? false;

    if (holder && lastWorker?.place.runner === 'local') {
      const path = foldersOf(clone.repository.gitDir, lastWorker.nonce).log;
      if (log?.path !== path) log = { path, offset: 0 };
    }
  };
}

/** At most a chunk at a time, so that a flood of output costs the watcher nothing. */
function wholeLinesOf(path: string, offset: number): Buffer {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let file: number | undefined;

  try {
    file = openSync(path, 'r');
    const read = buffer.subarray(0, readSync(file, buffer, 0, CHUNK_BYTES, offset));
    return read.subarray(
      0,
      read.lastIndexOf('\n') + 1 || (read.length === CHUNK_BYTES ? CHUNK_BYTES : 0),
    );
  } catch {
    // The worker has not opened its log yet.
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
