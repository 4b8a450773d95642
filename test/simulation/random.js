/** A seeded source of every choice in a schedule. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed, 0x2c1b3c6d);
  }

  /** From 0 up to 1: a counter, put through MurmurHash3's finaliser. */
  fraction() {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  /** One key of `{ key: weight }`. */
  weighted(weights) {
    const entries = Object.entries(weights);
    let left = this.fraction() * entries.reduce((sum, [, weight]) => sum + weight, 0);

    return entries.find(([, weight]) => (left -= weight) < 0)[0];
  }
}
