// A call can run out of time before it has a result of any kind, as when the remote hangs. It then
// gets an id that `dsh_wait` takes like a run's, so that even a late refusal is heard. This is all
// that the bridge holds between calls, and the id names the issue for a bridge that has lost it.

import { randomBytes } from 'node:crypto';
import { paragraphs } from '../text/markdown.js';
import { lines, type Reply } from '../text/mcp/reply.js';
import { KEEP_WAITING } from '../text/mcp/run.js';
import { within } from './time-limit.js';

const late = new Map<string, Promise<Reply>>();

export function keepLate(working: Promise<Reply>, issue: number | undefined): Reply {
  const id = ['call', issue, randomBytes(6).toString('hex')].filter(Boolean).join('-');
  late.set(id, working);
  return unfinished(id);
}

/** Undefined unless this bridge holds that call. Its result is given once, to a caller who waits. */
export async function collectLate(id: string, waitMs: number, signal: AbortSignal) {
  const working = late.get(id);
  if (!working) return undefined;

  const reply = await within(waitMs, working);
  if (reply && !signal.aborted) late.delete(id);
  return reply ?? unfinished(id);
}

export function isLate(id: string): boolean {
  return late.has(id);
}

export function issueOfCall(id: string): number | undefined {
  const [, issue] = /^call-(\d+)-\w+$/.exec(id) ?? [];
  return issue === undefined ? undefined : Number(issue);
}

export function unfinished(id: string): Reply {
  return {
    text: paragraphs(
      lines('Status: running', `Run: ${id}`),
      `There is no result yet, so do not repeat the request. ${KEEP_WAITING}`,
    ),
    data: { status: 'running', run_id: id },
  };
}
