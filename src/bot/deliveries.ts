// The hosted bot's queue. Each delivery starts git processes and makes requests, so a burst waits.

import PQueue from 'p-queue';

const AT_ONCE = 8;
const MOST_WAITING = 1000;

export class Deliveries {
  private readonly queue = new PQueue({ concurrency: AT_ONCE });

  /** Commands go first, and have places of their own. False if there is no room. */
  add(handle: () => Promise<void>, { isCommand }: { isCommand: boolean }): boolean {
    const priority = isCommand ? 1 : 0;
    if (this.queue.sizeBy({ priority }) >= MOST_WAITING) return false;

    void this.queue.add(handle, { priority });
    return true;
  }

  finished(): Promise<void> {
    return this.queue.onIdle();
  }
}
