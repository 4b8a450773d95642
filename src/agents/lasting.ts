// A provider charges a tenth for a prefix that it has cached. So all that comes before the prompt
// is the same in every step, and what an agent needs again after compaction is in a file.

import type { Turn } from './agent.js';

/** Holds the path of that file, which differs from one worker to the next. */
export const PROMPT_VARIABLE = 'SHIPPER_PROMPT';

export function promptVariables({ promptFile }: Turn): Record<string, string> {
  return promptFile ? { [PROMPT_VARIABLE]: promptFile } : {};
}

export function afterCompaction(file: string): string {
  return (
    `If your conversation has been compacted, read ${file} again. It has the instructions of your ` +
    'step, the issue, the answers, the notes and the rules of the workspace, word for word.'
  );
}
