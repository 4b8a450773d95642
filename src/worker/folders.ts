import { join } from 'node:path';

/** What a holder keeps in its scratch folder. */
export function foldersIn(scratchDir: string) {
  return {
    workspace: join(scratchDir, 'workspace'),
    /** The clean checkouts and the reports of a verification. */
    verify: join(scratchDir, 'verify'),
    stateDir: join(scratchDir, 'state'),
    contextDir: join(scratchDir, 'context'),
    progress: join(scratchDir, 'progress.json'),
  };
}

export type Folders = ReturnType<typeof foldersIn>;
