import { GitError } from '../../git/git.js';
import { EarlyExit } from '../early-exit.js';

const DETAIL_CHARACTERS = 2000;

/** An agent would take what is missing for deleted, and a check would fail for the wrong reason. */
export function incomplete(what: string, detail: string, fix: string): EarlyExit {
  const parts = [`The workspace is not whole: ${what}.`, detail.slice(0, DETAIL_CHARACTERS), fix];
  return EarlyExit.failed('workspace_incomplete', parts.filter(Boolean).join('\n\n'));
}

export async function failingAs(
  what: string,
  fix: string,
  fetch: () => Promise<void>,
): Promise<void> {
  try {
    await fetch();
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw incomplete(`${what} could not be fetched`, error.stderr, fix);
  }
}
