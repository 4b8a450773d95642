// How a turn over the protocol has ended.

import { RequestError, type StopReason } from '@agentclientprotocol/sdk';
import type { ProgramEnd } from '../../core/ports/program.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import type { Cli, TurnEnd } from '../agent.js';
import { modelFailure } from '../model-failure.js';
import { crash, failure, interruption } from '../turn-end.js';
import { ProgramEnded } from './connection.js';
import { causeOf, type ModelError, resetTimeIn } from './errors.js';
import { AUTHENTICATION_REQUIRED } from './session.js';

interface Ending {
  ran: ProgramEnd;
  /** What cut the dialogue short. */
  error?: unknown;
  /** From the saved conversation. */
  modelError?: ModelError;
  stopReason?: StopReason;
  report: unknown;
}

export function endOf(agent: Cli | { name: string }, ending: Ending): TurnEnd {
  const { ran, error, stopReason, report } = ending;
  const { name } = agent;

  const interrupted = interruption(name, ran);
  if (interrupted) return interrupted;
  if (error instanceof ProgramEnded) return crash(`${name} did not finish its turn. It`, ran);

  // The work is done, even if the model then failed to say a last word.
  if (report !== undefined) return { kind: 'finished', report };

  const modelError = ending.modelError ?? (error instanceof RequestError && modelErrorIn(error));
  if (modelError) {
    const { words } = modelError;
    const cause = causeOf(modelError);
    const passes = cause === 'usage_limit' || cause === 'model_unavailable';

    return modelFailure(agent, cause, words, passes ? resetTimeIn(words) : undefined);
  }

  if (error instanceof Refusal) return failure('invalid_settings', error.message);
  if (error) return failure('agent_failed', `${name} failed. ${messageOf(error)}`);
  if (stopReason === 'refusal') return failure('agent_failed', `${name} refused to go on.`);

  return { kind: 'finished', report };
}

/** Some agents give the model's HTTP status as the error's code. */
function modelErrorIn({ code, message, data }: RequestError): ModelError {
  const words = data === undefined ? message : `${message} ${JSON.stringify(data)}`;
  return { status: code === AUTHENTICATION_REQUIRED ? 401 : code, words };
}
