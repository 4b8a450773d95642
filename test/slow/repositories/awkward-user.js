// A user whose git is set up in every way that could change a result.

import { join } from 'node:path';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

const HOOKS = ['pre-commit', 'commit-msg', 'pre-push', 'post-checkout', 'reference-transaction'];

const configIn = (home) => `
[core]
  autocrlf = true
  safecrlf = true
  eol = crlf
  symlinks = false
  fileMode = false
  ignoreCase = true
  ignoreStat = true
  abbrev = 4
  hooksPath = ${home}/template/hooks
[init]
  templateDir = ${home}/template
  defaultBranch = other
[color]
  ui = always
[diff]
  noprefix = true
  external = false
  ignoreSubmodules = all
[status]
  showUntrackedFiles = no
[i18n]
  commitEncoding = ISO-8859-1
  logOutputEncoding = UTF-16
[commit]
  gpgSign = true
[gpg]
  program = false
[log]
  showSignature = true
[merge]
  ff = only
  verifySignatures = true
[branch "main"]
  mergeOptions = --squash
[fetch]
  prune = true
  pruneTags = true
[push]
  followTags = true
  gpgSign = true
  pushOption = ci.skip
[submodule]
  recurse = true
[clone]
  defaultRemoteName = upstream
[lfs]
  fetchExclude = *
[filter "shout"]
  clean = tr a-z A-Z
`;

/** The variables of that user's shell. `more` is added to their configuration. */
export function awkwardUser(more) {
  const home = scratchFolder();

  writeFiles(home, {
    '.gitconfig': configIn(home) + more,
    '.config/git/ignore': '*.log\nadded.txt\n',
    '.config/git/attributes': 'added.txt filter=shout\nown.txt filter=shout\n',
    'template/info/exclude': '*.md\n',
    ...Object.fromEntries(HOOKS.map((name) => [`template/hooks/${name}`, '#!/bin/sh\nexit 1\n'])),
  });

  return {
    HOME: home,
    GIT_INDEX_FILE: join(home, 'index'),
    GIT_OBJECT_DIRECTORY: join(home, 'objects'),
    GIT_NAMESPACE: 'other',
    GIT_DEFAULT_HASH: 'sha256',
    GIT_ICASE_PATHSPECS: '1',
    GIT_LFS_SKIP_SMUDGE: '1',
  };
}
