import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WITH_LFS_CONTENT, type Workspace } from './workspace.js';

const NEW_FILES = ['--others', '--directory', '--no-empty-directory', '--exclude-standard'];

/**
 * Runs an installer so that what it leaves is never taken for the agent's work. Its new files stay,
 * but are ignored; files that it changed, such as a lock file, are put back.
 */
export function ignoreInstallOutput<T>(
  workspace: Workspace,
  install: () => Promise<T>,
): Promise<T> {
  const { git, gitDir } = workspace;

  return workspace.withEverythingStaged(async (env) => {
    const result = await install();

    const list = (...options: string[]) => git.run(['ls-files', '-z', ...options], { env });
    const [added, changed] = await Promise.all([list(...NEW_FILES), list('--modified')]);

    const patterns = added.split('\0').filter(Boolean).map(literalPattern);
    await appendFile(join(gitDir, 'info/exclude'), patterns.join(''));

    if (changed) {
      await git.run(['checkout-index', '--force', '-z', '--stdin'], {
        env: { ...env, ...WITH_LFS_CONTENT },
        input: changed,
      });
    }
    await ignoreInSubmodules(workspace);
    return result;
  });
}

/** Git writes these lists itself, because in the sandbox a submodule's folder could lead anywhere. */
async function ignoreInSubmodules(workspace: Workspace): Promise<void> {
  await workspace.inEverySubmodule(
    'git reset --quiet --hard; ' +
      'exclude=$(git rev-parse --git-path info/exclude); mkdir -p "${exclude%/*}"; ' +
      String.raw`git -c core.quotePath=false ls-files ${NEW_FILES.join(' ')} | ` +
      String.raw`sed 's/[][\\*? ]/\\&/g; s|^|/|' >>"$exclude"`,
  );
}

export function literalPattern(path: string): string {
  const escaped = path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?');
  return `/${escaped}\n`;
}
