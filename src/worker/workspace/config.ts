// A workspace's git configuration. Shipper's own git reads no other. The agent's git also reads the
// user's, so whatever there could change a commit is set back to git's default here.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Author } from '../../core/runs/holder.js';
import { SHIPPER } from '../../git/git.js';

export const NO_USER_CONFIG = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_ATTR_NOSYSTEM: '1',
};

const DEFAULTS = {
  core: {
    autocrlf: 'false',
    safecrlf: 'false',
    eol: 'lf',
    symlinks: 'true',
    ignoreCase: 'false',
    ignoreStat: 'false',
    checkStat: 'default',
    trustCtime: 'true',
    sparseCheckout: 'false',
    splitIndex: 'false',
    fsmonitor: 'false',
    attributesFile: '/dev/null',
    excludesFile: '/dev/null',
    hooksPath: '.git/hooks',
  },
  commit: { gpgSign: 'false', cleanup: 'default' },
  tag: { gpgSign: 'false' },
  i18n: { commitEncoding: 'UTF-8', logOutputEncoding: 'UTF-8' },
  status: { showUntrackedFiles: 'normal' },
  apply: { whitespace: 'warn' },
  merge: { ff: 'true', default: 'text', renormalize: 'false', verifySignatures: 'false' },
  rerere: { enabled: 'false' },
  gc: { auto: '0' },
  maintenance: { auto: 'false' },
};

const LFS_ON = {
  'filter "lfs"': {
    process: 'git-lfs filter-process',
    clean: 'git-lfs clean -- %f',
    smudge: 'git-lfs smudge -- %f',
    required: 'true',
  },
  // A workspace has no server, so an older version of a file comes out as its pointer.
  lfs: { skipDownloadErrors: 'true' },
};
const LFS_OFF = { 'filter "lfs"': { process: '', clean: '', smudge: '', required: 'false' } };

export async function configure(gitDir: string, lfs: boolean, author?: Author): Promise<void> {
  const file = join(gitDir, 'config');

  // What git has found out about the file system comes last, so that it counts.
  await writeFile(file, configFor(lfs, author) + (await readFile(file, 'utf8')));
}

function configFor(lfs: boolean, { name, email }: Author = SHIPPER): string {
  const sections = { ...DEFAULTS, ...(lfs ? LFS_ON : LFS_OFF), user: { name, email } };
  const line = ([key, value]: [string, string]) =>
    `\t${key} = "${value.replace(/["\\]/g, '\\$&')}"\n`;

  return Object.entries(sections)
    .map(
      ([section, values]) => `[${section}]\n${Object.entries<string>(values).map(line).join('')}`,
    )
    .join('');
}
