import type { IssueRecord } from '../core/record/record.js';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);

  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  return minutes >= 1 ? `${minutes} min` : `${Math.max(0, Math.round(seconds))} s`;
}

export function age(since: string, now: string): string {
  return duration((Date.parse(now) - Date.parse(since)) / 1000);
}

/** A time that stays true in a comment, as "5 minutes ago" would not. */
export function clockTime(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

export function shortSha(revision: string): string {
  return revision.slice(0, 7);
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(2)}`;
}

export function tokenCount(tokens: number): string {
  if (tokens >= 10_000_000) return `${Math.round(tokens / 1_000_000)}M tokens`;
  return `${tokens < 10_000 ? tokens : `${Math.round(tokens / 1000)}k`} tokens`;
}

/** Empty until a worker has run. The cost shows only where the agent reports one. */
export function spendOf({ spend }: IssueRecord): string {
  const tokens = spend.inputTokens + spend.outputTokens;

  return [
    spend.usd !== undefined && dollars(spend.usd),
    tokens > 0 && tokenCount(tokens),
    spend.runnerSeconds > 0 && `${duration(spend.runnerSeconds)} of runner time`,
  ]
    .filter(Boolean)
    .join(' · ');
}
