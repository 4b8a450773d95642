import { connect } from '../../src/github/http/client.js';
import { startGitHub } from '../support/github/index.js';

/** A stand-in that is closed, and checked for violations, when the test file ends. */
export function standIn(options) {
  const starting = startGitHub(options);
  afterAll(async () => (await starting).close());
  return starting;
}

export function connectTo(github, access = {}) {
  const { apiUrl, serverUrl, owner, repo } = github;
  const token = github.token();
  return connect({ token, apiUrl, serverUrl, owner, repo, retryDelayMs: 1, ...access });
}

/** Gives a function that lists the REST requests made from now on. */
export function watchRequests(github) {
  const start = github.requests.length;

  return (operation) =>
    github.requests
      .slice(start)
      .filter((request) => request.kind === 'rest')
      .filter((request) => !operation || request.operation === operation);
}

export function refusal(code, words) {
  return { name: 'Refusal', code, message: expect.stringMatching(words) };
}
