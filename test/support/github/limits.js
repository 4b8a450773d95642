import { errorReply, secondaryLimitReply } from './replies.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

const WRITE_LIMITS = [
  { span: MINUTE, most: 80 },
  { span: HOUR, most: 500 },
];

/** The rate limit of one account, or of all the `GITHUB_TOKEN`s of one repository. */
export class Budget {
  #now;
  #limit;
  #resource;
  #used = 0;
  #resetAt = 0;
  #writes = [];

  constructor(now, limit, resource) {
    this.#resource = resource;
    this.#now = now;
    this.#limit = limit;
  }

  /** The reply to a request that is over a limit. */
  refusal(writes) {
    if (this.isSpent()) {
      return errorReply(403, 'API rate limit exceeded for installation.', this.headers());
    }
    return writes ? this.writeRefusal() : undefined;
  }

  isSpent() {
    return this.state().remaining === 0;
  }

  writeRefusal() {
    const waits = WRITE_LIMITS.map(
      ({ span, most }) => (this.#writes.at(-most) ?? -Infinity) + span - this.#now(),
    );
    const wait = Math.max(...waits);
    return wait > 0 ? secondaryLimitReply(403, Math.ceil(wait / 1000)) : undefined;
  }

  spend(writes, cost = 1) {
    this.#renew();
    this.#used += cost;
    if (writes) this.#writes.push(this.#now());
  }

  state() {
    this.#renew();
    const remaining = Math.max(0, this.#limit - this.#used);
    return { limit: this.#limit, used: this.#used, remaining, resetAt: this.#resetAt };
  }

  headers() {
    const { limit, used, remaining, resetAt } = this.state();

    return {
      'x-ratelimit-limit': limit,
      'x-ratelimit-used': used,
      'x-ratelimit-remaining': remaining,
      'x-ratelimit-reset': Math.ceil(resetAt / 1000),
      'x-ratelimit-resource': this.#resource,
    };
  }

  #renew() {
    if (this.#now() < this.#resetAt) return;
    this.#used = 0;
    this.#resetAt = this.#now() + HOUR;
  }
}
