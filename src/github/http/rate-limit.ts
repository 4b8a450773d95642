// Every reply tells how much is left of its rate limit. REST and GraphQL each have their own.

import type { Headers } from 'undici';

/** This share of a limit is kept for people's commands, and for work that has begun. */
const RESERVE = 0.15;

export function rateLimits() {
  const lowUntil = new Map<string, number>();

  return {
    note(headers: Headers): void {
      const resource = headers.get('x-ratelimit-resource');
      if (!resource) return;

      const figure = (name: string) => Number(headers.get(`x-ratelimit-${name}`));
      if (figure('remaining') < figure('limit') * RESERVE) lowUntil.set(resource, figure('reset'));
      else lowUntil.delete(resource);
    },

    nearLimitUntil: (): string | undefined =>
      lowUntil.size > 0 ? new Date(Math.max(...lowUntil.values()) * 1000).toISOString() : undefined,
  };
}
