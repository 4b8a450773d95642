import type { ElicitRequestFormParams, ElicitResult } from '@modelcontextprotocol/sdk/types.js';
import { resolveIssue } from '../operations/record/find.js';
import type { Clone, Surroundings } from '../operations/wiring/open-clone.js';
import type { Reply } from '../text/mcp/reply.js';

export type Bridge = Omit<Surroundings, 'warn'>;

/** Shows the client's user a form. It may outlast the call's time limit, but not a cancellation. */
export type ShowForm = (form: ElicitRequestFormParams) => Promise<ElicitResult>;

/** What is known of a call so far. It is read when the call fails or runs out of time. */
export interface SoFar {
  issue?: number;
  /** A true result to give in place of the final one. */
  interim?: Reply;
}

/** One tool call, as its handler sees it. */
export interface Call {
  clone: Clone;
  /** Aborts when nobody waits for the result any more. It ends waits, and never a change. */
  signal: AbortSignal;
  soFar: SoFar;
  progress(message: string): void;
  /** Absent if the client has no forms. */
  showForm?: ShowForm;
  env: NodeJS.ProcessEnv;
}

export async function issueOf({ clone, soFar }: Call, reference: string | number): Promise<number> {
  soFar.issue = await resolveIssue(clone, reference);
  return soFar.issue;
}

/** A client's reason may draw on a private conversation, and a mirrored record is pushed to GitHub. */
export function storedReason({ clone }: Call, reason: string): string {
  return clone.settings.mirror ? '' : reason;
}
