import { STATUS_CODES } from 'node:http';
import { errorReply, secondaryLimitReply } from './replies.js';

export class Faults {
  #faults = new Set();

  add({ on = () => true, skip = 0, times = 1, ...effects }) {
    const { answer } = effects;
    if (![undefined, 'hang', 'lost', 'dropped'].includes(answer) && !STATUS_CODES[answer]) {
      throw new Error(`A fault's answer is a status, 'hang', 'lost' or 'dropped', not ${answer}.`);
    }

    const remove = () => void this.#faults.delete(fault);
    const fault = { ...effects, on, skip, times, hits: 0, remove };
    this.#faults.add(fault);
    return fault;
  }

  /** The faults that apply to this request, which uses them up. */
  hit(entry) {
    const hit = [];

    for (const fault of this.#faults) {
      if (fault.hits >= fault.times || !matches(fault.on, entry)) continue;

      if (fault.skip > 0) {
        fault.skip -= 1;
      } else {
        fault.hits += 1;
        hit.push(fault);
      }
    }
    return hit;
  }
}

export function faultReply({ answer, retryAfter = 1 }) {
  if (answer === 403 || answer === 429) return secondaryLimitReply(answer, retryAfter);
  return errorReply(answer, STATUS_CODES[answer]);
}

function matches(on, entry) {
  if (typeof on === 'function') return on(entry);
  return typeof on === 'string' ? on === entry.operation : on.test(entry.operation);
}
