// The ways for a turn to end that are the same for every agent.

import type { ProgramEnd } from '../core/ports/program.js';
import type { FailureCause } from '../core/runs/outcome.js';
import type { TurnEnd } from './agent.js';

/** After most other causes, a second attempt would only end the same way. */
const WORTH_RETRYING: FailureCause[] = ['agent_crashed', 'model_unavailable'];

export function failure(
  cause: FailureCause,
  message: string,
  retry = WORTH_RETRYING.includes(cause),
): Extract<TurnEnd, { kind: 'failed' }> {
  return { kind: 'failed', cause, message, retry };
}

/** The end of a turn whose program did not come to an exit of its own. */
export function interruption(name: string, ran: ProgramEnd): TurnEnd | undefined {
  if (ran.end === 'exited') return undefined;
  if (ran.end === 'unstartable') {
    return failure('agent_unstartable', `${name} could not be started: ${ran.tail}`);
  }
  return { kind: ran.end };
}

export function crash(name: string, ran: ProgramEnd): TurnEnd {
  const how = ran.signal ? `was ended by ${ran.signal}` : `exited with status ${ran.exitCode ?? 0}`;
  const output = ran.tail ? `Its last output:\n\n${ran.tail}` : 'It printed nothing.';

  return failure('agent_crashed', `${name} ${how}. ${output}`);
}
