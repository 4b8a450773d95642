export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** The simulated clock. Each task runs to its end, in real time, while this clock stands still. */
export class Calendar {
  start = Date.parse('2030-01-01T00:00:00Z');
  now = this.start;
  /** Latest first. */
  #tasks = [];

  after(ms, task) {
    const at = this.now + ms;
    const index = this.#tasks.findLastIndex((other) => other.at > at);
    this.#tasks.splice(index + 1, 0, { at, task });
  }

  every(ms, task) {
    this.after(ms, async () => {
      this.every(ms, task);
      await task();
    });
  }

  async runUntil(isOver) {
    while (!isOver()) {
      const { at, task } = this.#tasks.pop();
      this.now = at;
      await task();
    }
  }
}
