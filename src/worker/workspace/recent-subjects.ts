import type { Holder } from '../../core/runs/holder.js';
import type { Workspace } from './workspace.js';

const SHOWN = 15;

/** Newest first. Merges are left out, because a tool words those. */
export async function recentSubjects({ git }: Workspace, { base }: Holder): Promise<string[]> {
  const options = ['--no-merges', `--max-count=${SHOWN}`, '--no-commit-header', '--format=%s'];
  const subjects = await git.run(['rev-list', ...options, base.revision, '--']);

  return subjects.split('\n').filter(Boolean);
}
