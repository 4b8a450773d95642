import { ACTIONS_LOGIN } from '../text/marker.js';

interface Token {
  token: string;
  login?: string;
  /** GitHub has already accepted it. */
  isProven?: boolean;
}

/**
 * How often a refusal of the token is tried again. An App's token can be refused for some seconds
 * after it was made, and three pauses that double outlast those.
 */
export function retriesOfRefusal({ token, login, isProven }: Token): number {
  return token.startsWith('ghs_') && login !== ACTIONS_LOGIN && !isProven ? 3 : 1;
}
