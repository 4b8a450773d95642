import type { Cli, TurnEnd } from './agent.js';
import { failure } from './turn-end.js';

export type ModelCause = 'authentication' | 'out_of_credit' | 'model_unavailable' | 'agent_failed';

/** The first retry may succeed with a refreshed login. */
export const MAX_REFUSED_CREDENTIALS = 2;

const MAX_QUOTED_CHARACTERS = 4000;

/** A failure to get an answer from the model: its cause, the fix, and the CLI's own words. */
export function modelFailure(cli: Cli, cause: ModelCause, words: string): TurnEnd {
  const explanations = {
    authentication: `${cli.name} could not sign in: its credential is missing or was refused. ${howToSignIn(cli)}`,
    out_of_credit: `The account that ${cli.name} uses is out of credit, or at its usage limit.`,
    model_unavailable: `${cli.name} could not get an answer from its model. Try again later.`,
    agent_failed: `${cli.name} failed.`,
  };

  return failure(cause, `${explanations[cause]} It said: ${words.slice(0, MAX_QUOTED_CHARACTERS)}`);
}

export function howToSignIn({ secrets, login }: Cli): string {
  const names = secrets.map((name) => `\`${name}\``).join(' or ');
  return `Set the secret ${names}, or on your own machine run \`${login}\`.`;
}
