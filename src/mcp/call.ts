import { resolveIssue } from '../operations/find.js';
import type { Clone, Surroundings } from '../operations/open-clone.js';
import type { Reply } from '../text/mcp/reply.js';

export type Site = Omit<Surroundings, 'warn'>;

/** What is known of a call so far. It is read when the call fails or runs out of time. */
export interface Notes {
  issue?: number;
  /** A true result to give in place of the final one. */
  interim?: Reply;
}

/** One tool call, as its handler sees it. */
export interface Call {
  clone: Clone;
  /** Aborts when nobody waits for the result any more. It ends waits, and never a change. */
  signal: AbortSignal;
  notes: Notes;
  progress(message: string): void;
}

export async function issueOf({ clone, notes }: Call, reference: string | number): Promise<number> {
  notes.issue = await resolveIssue(clone, reference);
  return notes.issue;
}
