import type { Decision } from '../core/questions/decisions.js';

/** Who took a decision, in words that never pass an agent's off as a person's. */
export function deciderOf({ by, delegated }: Decision): string {
  return delegated ? `an agent, for ${by}` : by;
}
