// Live progress: each step as it starts, what a local worker says, and its latest output.

import type { IssueRecord } from '../core/record/record.js';
import { waitOfRun } from '../core/runs/run.js';
import { age } from '../text/figures.js';
import { shortened } from '../text/markdown.js';
import { foldersOf } from '../worker/local/folders.js';
import { LogTail } from './log-tail.js';
import type { Terminal } from './terminal.js';

/** What the worker itself says in its log, less the start and the end that are shown here anyway. */
const WORKER_LINE = /^\[shipper\] (?!Starting |The agent reported)(.*)/;

export class Progress {
  private shown: string | undefined;
  private tail: LogTail | undefined;
  private latestOutput = '';
  private waitsForSlot = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly gitDir: string,
    private readonly first: IssueRecord,
  ) {
    this.shown = JSON.stringify(first.history.findLast(({ event }) => event !== 'claimed'));
  }

  show(record: IssueRecord): void {
    const { holder, workers, run } = record;
    const lastWorker = workers.at(-1);
    const waitsForSlot = waitOfRun(run)?.reason === 'slot';
    this.showLog();
    this.showSteps(record);

    if (waitsForSlot && !this.waitsForSlot) {
      this.print("waits for another issue's worker to finish");
    }
    this.waitsForSlot = waitsForSlot;
    if (!holder) return;

    if (lastWorker?.place.runner === 'local') {
      const path = foldersOf(this.gitDir, lastWorker.nonce).log;
      if (this.tail?.path !== path) this.tail = new LogTail(path);
    }
    this.terminal.ticker(
      `    ${age(holder.since, new Date().toISOString())}  ${this.latestOutput}`,
    );
  }

  private showSteps({ history }: IssueRecord): void {
    const known = history.findLastIndex((entry) => JSON.stringify(entry) === this.shown);

    for (const { event, detail = '' } of history.slice(known + 1)) {
      if (event === 'claimed') this.print(detail);
      if (event === 'continuation_void') this.terminal.warn(detail);
      if (event === 'rejected') this.print(`${detail} sent it back`);
    }
    this.shown = JSON.stringify(history.at(-1));
  }

  private showLog(): void {
    for (const line of this.tail?.newLines() ?? []) {
      const [, message] = WORKER_LINE.exec(line) ?? [];

      if (message) this.terminal.progress(`    ${shortened(message, 160)}`);
      if (line.trim()) this.latestOutput = line.startsWith('[shipper]') ? '' : line.trim();
    }
  }

  private print(line: string): void {
    this.terminal.progress(`S#${this.first.id} ${line}`);
  }
}
