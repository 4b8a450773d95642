import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Workspace } from './workspace.js';

/**
 * Runs an installer so that what it leaves is never taken for the agent's work. Its new files stay,
 * but are ignored; files that it changed, such as a lock file, are put back.
 */
export function ignoreInstallOutput(
  workspace: Workspace,
  install: () => Promise<void>,
): Promise<void> {
  const { git, gitDir } = workspace;

  return workspace.withEverythingStaged(async (env) => {
    await install();

    const list = (...options: string[]) => git.run(['ls-files', '-z', ...options], { env });
    const [added, changed] = await Promise.all([
      list('--others', '--directory', '--no-empty-directory', '--exclude-standard'),
      list('--modified'),
    ]);

    const patterns = added.split('\0').filter(Boolean).map(literalPattern);
    await appendFile(join(gitDir, 'info/exclude'), patterns.join(''));

    if (changed) {
      await git.run(['checkout-index', '--force', '-z', '--stdin'], { env, input: changed });
    }
  });
}

function literalPattern(path: string): string {
  const escaped = path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?');
  return `/${escaped}\n`;
}
