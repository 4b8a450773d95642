import { clockTime } from '../../text/figures.js';
import { millisecondsSince, type Context } from '../context.js';

/** Until this time, the little that is left of a rate limit is for people's commands. */
export async function nearLimitUntil(context: Context): Promise<string | undefined> {
  if (!context.settings.mirror) return undefined;

  const until = (await context.forge()).nearLimitUntil?.();
  return until && millisecondsSince(context, until) < 0 ? until : undefined;
}

export function nearLimitText(until: string): string {
  return `GitHub's rate limit is nearly used up until ${clockTime(until)}, and the rest is kept for people's commands.`;
}
