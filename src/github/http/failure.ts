// Why a request failed, and what a person can do about it.

import * as z from 'zod';
import { messageOf, Refusal } from '../../core/refusal.js';

export interface Request {
  /** The method and the path. */
  name: string;
  repeatable: boolean;
  oftenAbsent?: boolean;
}

interface Rejection {
  kind: 'rejection';
  status: number;
  reason: string;
  /** What the request needs, as GitHub lists it: `issues=write; pull_requests=write`. */
  permissions?: string;
}

type Failure =
  Rejection | { kind: 'rate-limit'; waitMs: number } | { kind: 'outage'; reason: string };

const errorSchema = z.object({
  response: z.object({
    status: z.number(),
    headers: z.record(z.string(), z.string().optional()),
    data: z
      .object({
        message: z.string(),
        errors: z.array(z.union([z.string(), z.object({ message: z.string() })])).catch([]),
      })
      .catch({ message: 'no reason given', errors: [] }),
  }),
});

type Response = z.infer<typeof errorSchema>['response'];

/** GitHub's advice for a rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;

export function readFailure(error: unknown): Failure {
  const response = errorSchema.safeParse(error).data?.response;
  if (!response) return { kind: 'outage', reason: rootCause(error) };

  const { status, headers, data } = response;
  if (status >= 500 || status === 408) return { kind: 'outage', reason: `status ${status}` };

  const waitMs = rateLimitWait(response);
  if (waitMs !== undefined) return { kind: 'rate-limit', waitMs };

  const details = data.errors.map(messageOf);
  const reason = [data.message, ...details]
    .join(': ')
    .replace(/\s+/g, ' ')
    .replace(/\.? ?$/, '');
  return {
    kind: 'rejection',
    status,
    reason,
    permissions: headers['x-accepted-github-permissions'],
  };
}

/** GitHub's "no", if that is what this error from the client stands for. */
export function rejectionOf(error: unknown): Rejection | undefined {
  if (!(error instanceof Refusal) || error.code !== 'github_error') return undefined;

  const failure = readFailure(error.cause);
  return failure.kind === 'rejection' ? failure : undefined;
}

/** GitHub now and then says this of a good token, or of something that exists. */
export function isDoubtful({ oftenAbsent }: Request, { status, reason }: Rejection): boolean {
  if (status === 401) return true;

  const isSpecific = /upgrade to github|label does not exist/i.test(reason);
  return (status === 403 || status === 404) && !oftenAbsent && !isSpecific;
}

/** Whether the same request may well succeed later. */
export function passesWithTime(error: unknown): boolean {
  if (!(error instanceof Refusal) || error.code !== 'github_error' || !error.cause) return false;
  return readFailure(error.cause).kind !== 'rejection';
}

export function isRateLimit(error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  return isRateLimit(error.cause) || readFailure(error.cause).kind === 'rate-limit';
}

/** The request's result, or undefined if GitHub rejects it with one of these statuses. */
export async function tolerating<T>(
  statuses: number[],
  request: Promise<T>,
): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    const rejection = rejectionOf(error);
    if (rejection && statuses.includes(rejection.status)) return undefined;
    throw error;
  }
}

export function unlessGone<T>(request: Promise<T>): Promise<T | undefined> {
  return tolerating([404, 410], request);
}

export function explain({ name, repeatable }: Request, failure: Failure): string {
  switch (failure.kind) {
    case 'outage': {
      const doubt = repeatable
        ? ''
        : ' The request may have taken effect, so it was not sent again.';
      const fix = "Check the network and GitHub's status page, then try again.";
      return `GitHub did not answer ${name} (${failure.reason}).${doubt} ${fix}`;
    }
    case 'rate-limit': {
      const minutes = Math.max(1, Math.ceil(failure.waitMs / 60_000));
      const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
      return `GitHub's rate limit stopped ${name}. Try again in ${wait}.`;
    }
    case 'rejection':
      return `GitHub refused ${name} (${failure.status}: ${failure.reason}).${fixFor(failure)}`;
  }
}

function fixFor({ status, permissions }: Rejection): string {
  const needed = permissions
    ?.replaceAll('=', ': ')
    .split(/\s*;\s*/)
    .join('` or `');

  switch (status) {
    case 401:
      return ' The token is wrong or has expired. Replace it, or run `gh auth login`.';
    case 403:
      return needed
        ? ` Give the token the permission \`${needed}\`. In a workflow, add it under \`permissions\`.`
        : " Check the token's permissions. In a workflow, they are under `permissions`.";
    case 404:
      return ' Check that it exists, and that the token has access to this repository.';
    default:
      return '';
  }
}

function rateLimitWait({ status, headers, data }: Response): number | undefined {
  if (status !== 403 && status !== 429) return undefined;

  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;

  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) {
    // By GitHub's clock, since this machine's may differ.
    const now = Date.parse(headers.date ?? '') || Date.now();
    return Math.max(0, reset * 1000 - now);
  }
  return status === 429 || /rate limit/i.test(data.message) ? UNSTATED_WAIT_MS : undefined;
}

/** "fetch failed" says nothing; the error at the bottom names the refused port or unknown host. */
function rootCause(error: unknown): string {
  const cause = typeof error === 'object' && error !== null && 'cause' in error && error.cause;
  return (cause ? rootCause(cause) : '') || messageOf(error);
}
