import { STATUS_CODES } from 'node:http';
import { errorReply, jsonReply, pointLimitReply, secondaryLimitReply } from './replies.js';

const NAMED_ANSWERS = [
  'hang',
  'lost',
  'dropped',
  'forbidden',
  'graphql-limit',
  'graphql-error',
  'graphql-missing',
];

export class Faults {
  #faults = new Set();

  add({ on = () => true, skip = 0, times = 1, ...effects }) {
    const { answer } = effects;
    if (![undefined, ...NAMED_ANSWERS].includes(answer) && !STATUS_CODES[answer]) {
      throw new Error(
        `A fault's answer is a status or one of ${NAMED_ANSWERS.join(', ')}, not ${answer}.`,
      );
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

/** The reply that takes the place of the work, if the fault has one. */
export function faultReply({ answer, retryAfter = 1 } = {}, now) {
  if (answer === 403 || answer === 429) return secondaryLimitReply(answer, retryAfter);
  if (typeof answer === 'number') return errorReply(answer, STATUS_CODES[answer]);

  if (answer === 'forbidden') return errorReply(403, 'Resource not accessible by integration');

  if (answer === 'graphql-missing') {
    const error = {
      type: 'NOT_FOUND',
      path: ['repository', 'issue'],
      message: 'Could not resolve',
    };
    return jsonReply(200, { data: { repository: { issue: null } }, errors: [error] });
  }
  if (answer === 'graphql-limit') {
    return pointLimitReply({
      'x-ratelimit-remaining': 0,
      'x-ratelimit-reset': Math.ceil(now / 1000) + retryAfter,
      'x-ratelimit-resource': 'graphql',
    });
  }
  if (answer !== 'graphql-error') return undefined;

  const message = 'Something went wrong while executing your query.';
  return jsonReply(200, { data: null, errors: [{ message }] });
}

function matches(on, entry) {
  if (typeof on === 'function') return on(entry);
  return typeof on === 'string' ? on === entry.operation : on.test(entry.operation);
}
