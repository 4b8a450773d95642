import { join } from 'node:path';

/** What a holder keeps in its scratch folder. */
export function foldersIn(scratchDir: string) {
  return {
    workspace: join(scratchDir, 'workspace'),
    /** The clean checkouts and the reports of a verification. */
    verify: join(scratchDir, 'verify'),
    /** For an install that shows which hosts the sandbox is to allow. */
    defaultBranch: join(scratchDir, 'default-branch'),
    stateDir: join(scratchDir, 'state'),
    contextDir: join(scratchDir, 'context'),
    progress: join(scratchDir, 'progress.json'),
  };
}

export type Folders = ReturnType<typeof foldersIn>;
