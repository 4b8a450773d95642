import { join } from 'node:path';

/** What a holder keeps in its scratch folder. */
export function foldersIn(scratchDir: string) {
  return {
    workspace: join(scratchDir, 'workspace'),
    /** The base branch, for finding out whether a check already fails there. */
    baseline: join(scratchDir, 'baseline'),
    stateDir: join(scratchDir, 'state'),
    contextDir: join(scratchDir, 'context'),
    progress: join(scratchDir, 'progress.json'),
  };
}

export type Folders = ReturnType<typeof foldersIn>;
