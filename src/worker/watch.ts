// A worker learns of a stop, and of new notes, by reading its record.

import type { IssueRecord } from '../core/record.js';
import { Halt } from './halt.js';
import type { Job } from './work.js';

type Watched = Pick<Job, 'id' | 'nonce' | 'store' | 'interrupt' | 'nudges'>;

export class Watch {
  private readonly stopping = new AbortController();
  private readonly killing = new AbortController();
  private readonly closing = new AbortController();
  private timer?: NodeJS.Timeout;

  readonly stop = this.stopping.signal;
  readonly kill = this.killing.signal;

  constructor(
    private readonly job: Watched,
    private latest: IssueRecord,
  ) {
    const untilClosed = { signal: this.closing.signal };
    job.nudges?.addEventListener('nudge', () => void this.refresh(), untilClosed);
    job.interrupt.addEventListener('abort', () => this.end(true), untilClosed);

    if (job.interrupt.aborted) this.end(true);
    this.obey(latest);
    this.pollLater();
  }

  /** The newest record that could be read. A failed read is no reason to end the work. */
  async refresh(): Promise<IssueRecord> {
    try {
      const stored = await this.job.store.read(this.job.id);

      if (!stored) this.end(true);
      else if (stored.record.version >= this.latest.version) this.obey(stored.record);
    } catch {
      // The next poll tries again.
    }
    return this.latest;
  }

  throwIfStopped(): void {
    if (this.stop.aborted) throw Halt.stopped();
  }

  /** For waiting on the network, which must not hold up a stop. */
  async unlessStopped<T>(start: () => Promise<T>): Promise<T> {
    this.throwIfStopped();

    const settled = new AbortController();
    const stopped = new Promise<never>((_, reject) => {
      this.stop.addEventListener('abort', () => reject(Halt.stopped()), { signal: settled.signal });
    });

    return Promise.race([start(), stopped]).finally(() => settled.abort());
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

  private obey(record: IssueRecord): void {
    this.latest = record;

    if (record.holder?.nonce !== this.job.nonce) this.end(true);
    else if (record.holder.stop) this.end(record.holder.stop.force);
  }

  private end(atOnce: boolean): void {
    if (atOnce) this.killing.abort();
    this.stopping.abort();
  }
}
