// Gives a workspace what a plain checkout lacks: its submodules, and the content of Git LFS files.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readConfig, type ConfigEntry } from '../../git/config.js';
import { hasCommits } from '../../git/fetch-commits.js';
import { Git } from '../../git/git.js';
import { readRemote } from '../../git/read-remote.js';
import { isShallow } from '../../git/repository.js';
import { configure } from './config.js';
import { connect, type Connection, type Source } from './connection.js';
import { failingAs, incomplete } from './incomplete.js';
import { pullLargeFiles, usesLfs } from './large-files.js';
import { POPULATED_REF, submodulesIn, type Submodule } from './submodules.js';
import type { Workspace } from './workspace.js';

const FETCH_TIMEOUT_MS = 20 * 60_000;

/** These say which servers get a request, and with it perhaps a credential. */
const ADDRESS_FILES = ['.gitmodules', '.lfsconfig'];

const SUBMODULE_FIX =
  'Check that its commit is pushed, and that git may read its repository. On Actions, a private ' +
  'one needs `SHIPPER_SUBMODULE_TOKEN`. To work without submodules, set `"submodules": false`.';

/** The workspace itself, or a submodule in it at any depth. */
interface Checkout {
  folder: string;
  /** The git directory that the user's clone would have for it. */
  twin: string;
  /** Settings that tell git where it came from, if its own configuration does not. */
  remote: ConfigEntry[];
}

export async function populate(source: Source, workspace: Workspace, base: string): Promise<void> {
  const { submodules, lfs, sandbox } = source.settings;
  const { path, git } = workspace;

  const hasSubmodules = submodules && existsSync(join(path, '.gitmodules'));
  if (!hasSubmodules && !(lfs && (await usesLfs(git)))) return;
  if (sandbox) await refuseNewAddresses(workspace, base);

  const connection = await connect(source);
  const remote: ConfigEntry[] = [['remote.origin.url', connection.origin]];
  await fill(source, connection, { folder: path, twin: source.repository.gitDir, remote });
}

async function fill(source: Source, connection: Connection, checkout: Checkout): Promise<void> {
  const { folder, twin, remote } = checkout;
  const git = connection.gitIn(folder, remote);

  if (source.settings.lfs && (await usesLfs(git))) await pullLargeFiles(git);
  if (!source.settings.submodules) return;

  for (const submodule of await submodulesIn(git)) {
    const inner = {
      folder: join(folder, submodule.path),
      twin: join(twin, 'modules', submodule.name),
      remote: [],
    };

    await failingAs(`the submodule \`${submodule.path}\``, SUBMODULE_FIX, async () => {
      await git.run(['--literal-pathspecs', 'submodule', 'init', '--', submodule.path]);
      await cloneSubmodule(connection, folder, submodule, inner.twin);
    });

    // `update = none` in .gitmodules leaves one out, as it does for a developer.
    if (!existsSync(join(inner.folder, '.git'))) continue;

    const own = connection.gitIn(inner.folder);
    await own.run(['update-ref', POPULATED_REF, 'HEAD']);
    if (source.settings.sandbox && existsSync(inner.twin)) await dropOtherBranches(own);
    await configure(await own.run(['rev-parse', '--absolute-git-dir']), source.settings.lfs);
    await fill(source, connection, inner);
  }
}

/** The user's own copy needs no network, and may have a commit that is not pushed yet. */
async function cloneSubmodule(
  connection: Connection,
  folder: string,
  { name, path, commit }: Submodule,
  twin: string,
): Promise<void> {
  const config: ConfigEntry[] = [['core.attributesFile', '/dev/null']];
  const update = [
    '--literal-pathspecs',
    'submodule',
    'update',
    '--quiet',
    '--no-recommend-shallow',
  ];

  if (!(await isWholeCopy(twin, commit))) {
    await readRemote(connection.gitIn(folder, config), [...update, '--', path], FETCH_TIMEOUT_MS);
    return;
  }

  const url = await connection.gitIn(folder).run(['config', `submodule.${name}.url`]);
  config.push(
    [`url.${pathToFileURL(twin).href}.insteadOf`, url],
    ['protocol.file.allow', 'always'],
  );
  await connection.gitIn(folder, config).run([...update, '--', path]);
}

/** A copy of the user's own has brought along the branches that they never pushed. */
async function dropOtherBranches(git: Git): Promise<void> {
  const format = '--format=delete %(refname)';
  const deletions = await git.run(['for-each-ref', format, 'refs/heads', 'refs/remotes']);
  if (!deletions) return;

  await git.run(['checkout', '--quiet', '--detach']);
  await git.run(['update-ref', '--no-deref', '--stdin'], { input: `${deletions}\n` });
  await git.run(['reflog', 'expire', '--expire=now', '--all']);
  await git.run(['gc', '--quiet', '--prune=now']);
}

async function isWholeCopy(gitDir: string, commit: string): Promise<boolean> {
  const copy = { gitDir, git: new Git(gitDir, { GIT_DIR: gitDir, GIT_WORK_TREE: gitDir }) };
  if (!existsSync(join(gitDir, 'HEAD')) || isShallow(copy)) return false;

  const promisors = await readConfig(copy.git, /^remote\..+\.promisor$/);
  return promisors.length === 0 && hasCommits(copy, [commit]);
}

/** Fetching happens outside the sandbox, so an earlier agent must not choose from where. */
async function refuseNewAddresses(workspace: Workspace, base: string): Promise<void> {
  const addsLines = async (commit: string) => {
    const args = ['diff-index', '-p', '--text', '--unified=0', commit, '--', ...ADDRESS_FILES];
    return /^@@ \S+ \+\d+(,[1-9]\d*)? @@/m.test(await workspace.git.run(args));
  };

  const untracked = await workspace.git.run(['ls-files', '--others', '--', ...ADDRESS_FILES]);
  const fork = await workspace.forkPoint(base, 'HEAD');
  if (!untracked && !((await addsLines(base)) && (await addsLines(fork)))) return;

  throw incomplete(
    'the branch adds to `.gitmodules` or `.lfsconfig`',
    'With the sandbox on, Shipper fetches only from the addresses that the base branch has.',
    'Merge that change into the base first.',
  );
}
