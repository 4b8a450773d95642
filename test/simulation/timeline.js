export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export const START = Date.parse('2030-01-01T00:00:00Z');

/** Simulated time. It wakes one sleeper at a time, and lets it run until it sleeps again. */
export class Timeline {
  now = START;
  /** Latest first. */
  #sleepers = [];

  after(ms, wake) {
    const at = this.now + ms;
    const index = this.#sleepers.findLastIndex((sleeper) => sleeper.at > at);
    this.#sleepers.splice(index + 1, 0, { at, wake });
  }

  sleep(ms) {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  async runUntil(isOver) {
    for (;;) {
      // A tick that is queued from a promise's callback runs once no such callback is left.
      await undefined;
      await new Promise(process.nextTick);
      if (isOver()) return;

      const { at, wake } = this.#sleepers.pop();
      this.now = at;
      wake();
    }
  }
}
