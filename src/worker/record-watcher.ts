// A worker learns of a stop, and of new notes, by reading its record.

import pTimeout from 'p-timeout';
import type { IssueRecord } from '../core/record/record.js';
import { messageOf } from '../core/refusal.js';
import { EarlyExit } from './early-exit.js';
import type { Job } from './job.js';

type Watched = Pick<Job, 'id' | 'nonce' | 'store' | 'interrupt' | 'nudges'>;

export class RecordWatcher {
  private readonly stopping = new AbortController();
  private readonly killing = new AbortController();
  private readonly closing = new AbortController();
  private timer?: NodeJS.Timeout;
  private lastReadFailed = false;

  readonly stop = this.stopping.signal;
  readonly kill = this.killing.signal;

  constructor(
    private readonly job: Watched,
    private latest: IssueRecord,
    private readonly log: (line: string) => void,
  ) {
    const untilClosed = { signal: this.closing.signal };
    job.nudges?.addEventListener('nudge', () => void this.refresh(), untilClosed);
    job.interrupt.addEventListener('abort', () => this.end(true), untilClosed);

    if (job.interrupt.aborted) this.end(true);
    this.update(latest);
    this.pollLater();
  }

  /** The newest record that could be read. A failed read is no reason to end the work. */
  async refresh(): Promise<IssueRecord> {
    try {
      const stored = await this.job.store.read(this.job.id);

      if (!stored) this.end(true);
      else if (stored.record.version >= this.latest.version) this.update(stored.record);
      this.lastReadFailed = false;
    } catch (error) {
      // Every poll tries again, so one line is enough for a whole outage.
      if (!this.lastReadFailed && !this.closing.signal.aborted) {
        this.log(
          `Could not check for a stop or new notes, and will try again: ${messageOf(error)}`,
        );
      }
      this.lastReadFailed = true;
    }
    return this.latest;
  }

  throwIfStopped(): void {
    this.stop.throwIfAborted();
  }

  /** For waiting on the network, which must not hold up a stop. */
  async unlessStopped<T>(start: () => Promise<T>): Promise<T> {
    this.throwIfStopped();
    return pTimeout(start(), { milliseconds: Infinity, signal: this.stop });
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.timer);
  }

  private pollLater(): void {
    if (this.closing.signal.aborted) return;

    const poll = () => void this.refresh().then(() => this.pollLater());
    this.timer = setTimeout(poll, this.job.store.pollMs);
  }

  private update(record: IssueRecord): void {
    this.latest = record;

    if (record.holder?.nonce !== this.job.nonce) this.end(true);
    else if (record.holder.stop) this.end(record.holder.stop.force);
  }

  private end(atOnce: boolean): void {
    if (atOnce) this.killing.abort();
    this.stopping.abort(EarlyExit.stopped());
  }
}
