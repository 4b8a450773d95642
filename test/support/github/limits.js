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
  #used = 0;
  #resetAt = 0;
  #writes = [];

  constructor(now, limit) {
    this.#now = now;
    this.#limit = limit;
  }

  /** The reply to a request that is over a limit. */
  refusal(writes) {
    this.#renew();
    if (this.#used >= this.#limit) {
      return errorReply(403, 'API rate limit exceeded for installation.', this.headers());
    }
    if (!writes) return undefined;

    const waits = WRITE_LIMITS.map(
      ({ span, most }) => (this.#writes.at(-most) ?? -Infinity) + span - this.#now(),
    );
    const wait = Math.max(...waits);
    return wait > 0 ? secondaryLimitReply(403, Math.ceil(wait / 1000)) : undefined;
  }

  spend(writes) {
    this.#renew();
    this.#used += 1;
    if (writes) this.#writes.push(this.#now());
  }

  headers() {
    return {
      'x-ratelimit-limit': this.#limit,
      'x-ratelimit-used': this.#used,
      'x-ratelimit-remaining': Math.max(0, this.#limit - this.#used),
      'x-ratelimit-reset': Math.ceil(this.#resetAt / 1000),
      'x-ratelimit-resource': 'core',
    };
  }

  #renew() {
    if (this.#now() < this.#resetAt) return;
    this.#used = 0;
    this.#resetAt = this.#now() + HOUR;
  }
}
