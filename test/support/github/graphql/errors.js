import { allows, forbidden } from '../model/tokens.js';

/** An entry of a reply's `errors`, such as GitHub itself would give. */
export class QueryError extends Error {
  constructor(type, message) {
    super(message);
    this.type = type;
  }
}

export function resolved(value, what) {
  if (!value) throw new QueryError('NOT_FOUND', `Could not resolve to ${what}.`);
  return value;
}

/** The error, if the token lacks a permission. In a list, it stands for that item alone. */
export function denial({ grant, repository }, ...needs) {
  if (needs.every((need) => allows(grant, repository, need))) return undefined;
  return new QueryError('FORBIDDEN', forbidden(grant).message);
}

export function demand(scope, ...needs) {
  const error = denial(scope, ...needs);
  if (error) throw error;
}
