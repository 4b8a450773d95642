// An agent only names why its model gave no answer. The worker decides whether to wait for it.

import type { Cli, TurnEnd } from './agent.js';
import { failure } from './turn-end.js';

export type ModelCause =
  | 'authentication'
  /** Only a payment mends it. */
  | 'out_of_credit'
  /** A plan's allowance for some hours or days is used up. It comes back by itself. */
  | 'usage_limit'
  /** An overload, a rate limit by the minute, or an outage. */
  | 'model_unavailable'
  | 'agent_failed';

/** The first retry may succeed with a refreshed login. */
export const MAX_REFUSED_CREDENTIALS = 2;

const MAX_QUOTED_CHARACTERS = 4000;

/** A failure to get an answer from the model: its cause, the fix, and the CLI's own words. */
export function modelFailure(
  cli: Cli | { name: string },
  cause: ModelCause,
  words: string,
  resetsAt?: string,
): TurnEnd {
  const explanations = {
    authentication: `${cli.name} could not sign in: its credential is missing or was refused. ${howToSignIn(cli)}`,
    out_of_credit: `The account that ${cli.name} uses is out of credit.`,
    usage_limit: `The account that ${cli.name} uses is at its usage limit.`,
    model_unavailable: `${cli.name} could not get an answer from its model.`,
    agent_failed: `${cli.name} failed.`,
  };
  const message = `${explanations[cause]} It said: ${words.slice(0, MAX_QUOTED_CHARACTERS)}`;

  return { ...failure(cause, message), ...(resetsAt && { resetsAt }) };
}

/** Neither the account nor an outage is the cause, so it may be what the model was sent. */
export function isRejection(end: TurnEnd): boolean {
  return end.kind === 'failed' && end.cause === 'agent_failed';
}

export function howToSignIn(agent: Cli | { name: string }): string {
  if (!('secrets' in agent)) {
    return "Set its key where the worker runs, and add the key's name to `agentEnv`.";
  }

  const { secrets, login } = agent;
  const names = secrets.map((name) => `\`${name}\``).join(' or ');
  return `Set the secret ${names}, or on your own machine run \`${login}\`.`;
}
