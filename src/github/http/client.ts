import { getOctokit } from '@actions/github';
import { retriesOfRefusal } from './retry.js';
import { seesRepository, throwQueryErrors } from '../graphql/errors.js';
import { withRetries } from './retry.js';
import { transport, type Sink } from './transport.js';

export interface GitHubAccess {
  token: string;
  apiUrl: string;
  serverUrl: string;
  owner: string;
  repo: string;
  /** Who the token posts as, if that is known without a request. */
  login?: string;
  /** GitHub has already accepted the token. */
  isProven?: boolean;
  requestTimeoutMs?: number;
  /** The pause before the first retry. It shrinks with `requestTimeoutMs` unless it is given. */
  retryDelayMs?: number;
  /** The longest that one request waits, in all, for rate limits to pass. */
  rateLimitWaitMs?: number;
}

type Octokit = ReturnType<typeof getOctokit>;

/** Every request has a time limit, is retried where that is safe, and fails as a `Refusal`. */
export interface GitHub {
  access: GitHubAccess;
  octokit: Octokit;
  repo: { owner: string; repo: string };
  /** Streams a file of any size from this path of the repository. A retry calls `sink` anew. */
  download(path: string, sink: Sink): Promise<void>;
  /** GitHub's own clock, as its latest reply showed it. */
  time(): string | undefined;
  /** How far that clock is ahead of this machine's. */
  skewMs: () => number;
  nearLimitUntil: () => string | undefined;
  known: Known;
}

/** What earlier replies have shown, and need not be asked again. */
interface Known {
  login?: string;
  /** GraphQL's ids, by what REST calls the same thing. */
  issues: Map<number, string>;
  comments: Map<number, string>;
  labels: Map<string, string>;
  /** Whether an issue was open, as a read of another has just shown. */
  open: Map<number, boolean>;
  workflows?: { disabled: string[]; until: number };
}

/** Spread into a POST that does no harm when it is sent twice, so that it may be retried. */
export const REPEATABLE = { request: { repeatable: true } };

/** Spread into a request to which 403 or 404 is an everyday answer, so that it is not asked twice. */
export const OFTEN_ABSENT = { request: { oftenAbsent: true } };

export const API_VERSION = { 'x-github-api-version': '2022-11-28' };

export const FULL_PAGE = { per_page: 100 };

/** GitHub itself gives up on a request after ten seconds. */
export const REQUEST_TIMEOUT_MS = 15_000;

/** What GitHub usually asks for after a burst of writes. */
const RATE_LIMIT_WAIT_MS = 60_000;

export function connect(access: GitHubAccess): GitHub {
  const { token, apiUrl, owner, repo } = access;
  const timeoutMs = access.requestTimeoutMs ?? REQUEST_TIMEOUT_MS;
  const retryLimits = {
    retryDelayMs: access.retryDelayMs ?? Math.min(1000, timeoutMs / 15),
    rateLimitWaitMs: access.rateLimitWaitMs ?? RATE_LIMIT_WAIT_MS,
  };

  const { fetchWhole, fetchInto, time, skewMs, nearLimitUntil } = transport(apiUrl, timeoutMs);
  const octokit = getOctokit(token, {
    baseUrl: apiUrl,
    userAgent: 'shipper-client',
    request: { fetch: fetchWhole },
  });

  let { isProven } = access;

  octokit.hook.wrap('request', (send, options) => {
    const { method, url } = octokit.request.endpoint.parse(options);
    const repeatable = method !== 'POST' || options.request.repeatable === true;
    const name = `${method} ${new URL(url).pathname}`;

    const oftenAbsent = options.request.oftenAbsent === true;
    const limits = { ...retryLimits, refusals: () => retriesOfRefusal({ ...access, isProven }) };
    Object.assign(options.headers, API_VERSION);

    return withRetries({ name, repeatable, oftenAbsent }, limits, async (wasRefused) => {
      const reply = await send(options);
      if (/^POST (\/api)?\/graphql$/.test(name)) {
        isProven ||= seesRepository(reply);
        throwQueryErrors(reply, { mayLackSubject: wasRefused });
      } else {
        isProven = true;
      }
      return reply;
    });
  });

  return {
    access,
    octokit,
    repo: { owner, repo },
    time,
    skewMs,
    nearLimitUntil,
    known: {
      login: access.login,
      issues: new Map(),
      comments: new Map(),
      labels: new Map(),
      open: new Map(),
    },
    async download(path, sink) {
      const request = { fetch: fetchInto(sink) };
      await octokit.request(`GET /repos/{owner}/{repo}/${path}`, { owner, repo, request });
    },
  };
}
