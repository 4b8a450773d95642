import * as z from 'zod';
import { messageOf } from '../../core/refusal.js';

export const verdictSchema = z.object({
  /** Only a `problem` stops Shipper. What is `unchecked` may be one, or not. */
  status: z.enum(['ok', 'warning', 'problem', 'unchecked']),
  message: z.string(),
  fix: z.string().optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;

export interface Finding extends Verdict {
  check: string;
  /** The address of the live trial's run, if that is where it comes from. */
  run?: string;
}

export const ok = (message: string): Verdict => ({ status: 'ok', message });

const withFix =
  (status: Verdict['status']) =>
  (message: string, fix: string): Verdict => ({ status, message, fix });

export const warning = withFix('warning');
export const problem = withFix('problem');
export const unchecked = withFix('unchecked');

/** A refusal says the cause in its first sentence, and then the fix. */
export function failure(error: unknown, status: Verdict['status']): Verdict {
  const whole = messageOf(error);
  const [, message = whole, fix] =
    /^([^]*)\n(.+)$/.exec(whole) ?? /^(.+?\.) ([A-Z].+)$/.exec(whole) ?? [];

  return { status, message, fix: fix ?? 'Fix that, then run `shipper doctor` again.' };
}
