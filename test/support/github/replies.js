import { errorData } from './errors.js';

export function jsonReply(status, data, headers = {}) {
  if (data === undefined) return { status, headers };

  return {
    status,
    headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
    body: JSON.stringify(data),
  };
}

export function textReply(status, body, headers = {}) {
  return { status, headers: { 'content-type': 'text/plain', ...headers }, body };
}

export function errorReply(status, message, headers) {
  return jsonReply(status, errorData(status, message), headers);
}

export function secondaryLimitReply(status, retryAfter) {
  const message =
    'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
  return errorReply(status, message, { 'retry-after': retryAfter });
}

/** GraphQL's own limit is no HTTP error. */
export function pointLimitReply(headers) {
  const message = 'API rate limit already exceeded for installation.';
  const error = { type: 'RATE_LIMIT', code: 'graphql_rate_limit', message };
  return jsonReply(200, { errors: [error] }, headers);
}
