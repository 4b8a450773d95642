// Which of the machine's files can be read in the sandbox: the system and the toolchains. A list of
// what to hide would miss someone's credentials, or a socket such as Docker's.

import { constants, existsSync, lstatSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { installationsIn } from '../environment.js';
import { hasCode } from '../error-code.js';
import { contains, realPath, type View } from './mounts.js';

const SYSTEM = '/bin /etc /lib /lib32 /lib64 /nix/store /opt /sbin /sys /usr'.split(' ');

/** What shows that a folder is one toolchain's own, and not a project with a `bin` of scripts. */
const SIGNS_OF_A_TOOLCHAIN = [
  'include/node pyvenv.cfg conda-meta lib/jvm.cfg jre/lib bin/m2.conf pkg/tool lib/rustlib',
  'lib/ruby Cellar bin/cache/dart-sdk',
].flatMap((paths) => paths.split(' '));

const LIBRARIES = ['lib', 'lib64', 'libexec', 'include'];

export interface Site {
  /** The job's whole environment. */
  env: NodeJS.ProcessEnv;
  checkout: string;
  /** The job's other folders, such as its outcome. */
  privateFolders: string[];
}

export function machineView(site: Site, readPaths: string[]): View {
  const { env } = site;
  const home = env.HOME ?? homedir();
  const hidden = [home, tmpdir(), site.checkout, ...site.privateFolders, ...runnerFolders(env)];

  // These hold much more than a toolchain, and so does any folder above them.
  const shared = [...hidden, '/run', '/var'].map(realPath);
  const isToolchain = (path: string) =>
    isAbsolute(path) && !shared.some((folder) => contains(realPath(path), folder));

  const programFolders = [...(env.PATH ?? '').split(delimiter), dirname(process.execPath)];
  const ownFolders = programFolders.filter((folder) => isToolchain(folder) && !isSystem(folder));
  const installations = [
    ...ownFolders.flatMap((folder) => withInstallation(folder, home)),
    ...installationsIn(env),
    join(home, '.rustup'),
  ];
  const toolchains = [...new Set(installations)].filter(isToolchain);
  const around = ownFolders.map((folder) => dirname(folder)).filter(isToolchain);

  const chosen = readPaths.map((path) => path.replace(/^~/, home));

  return {
    read: [...SYSTEM, ...toolchains, process.execPath, ...chosen],
    hide: [
      ...hidden,
      ...[...toolchains, ...around].flatMap(dotFilesIn),
      ...(process.getuid?.() === 0 ? privateFilesIn('/etc') : []),
    ],
  };
}

/** A program that npm installed needs the packages beside it. */
export function withPackages(path: string): string[] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(realPath(path));
  return packages ? [path, packages[0]] : [path];
}

/** Programs in `bin` need the rest of their installation, or at least its libraries. */
function withInstallation(folder: string, home: string): string[] {
  const [name, parent] = [basename(folder), dirname(folder)];

  // These belong to a version manager, or to npm.
  if (name === 'shims' || folder.endsWith('/node_modules/.bin')) return [folder, parent];
  if (name !== 'bin') return [folder];
  if (isInstallation(parent)) return [folder, parent, ...librariesOf(parent)];

  // A folder such as ~/.local keeps every program's private data in `share`.
  const isCommon = realPath(dirname(parent)) === realPath(home) && basename(parent).startsWith('.');
  const isProject = existsSync(join(parent, '.git'));
  const shared = isCommon || realPath(parent) === realPath(home) ? [] : [join(parent, 'share')];

  // pipx and its like link each program to an installation of its own.
  const linked = entriesOf(folder)
    .filter((entry) => entry.isSymbolicLink())
    .map((entry) => dirname(dirname(realPath(join(folder, entry.name)))));

  return [
    folder,
    ...(isProject ? [] : [...librariesOf(parent), ...shared]),
    ...[...new Set(linked)].filter(isInstallation),
  ];
}

/** Others, such as one in /opt, may belong to an application with secrets beside it. */
function isSystem(folder: string): boolean {
  return /^(?:\/usr)?\/s?bin\/?$/.test(folder);
}

function isInstallation(folder: string): boolean {
  return SIGNS_OF_A_TOOLCHAIN.some((path) => existsSync(join(folder, path)));
}

function librariesOf(folder: string): string[] {
  return LIBRARIES.map((name) => join(folder, name));
}

/** Such as `.env`, `.git` and `.npmrc`. Only in `node_modules` do they hold programs. */
function dotFilesIn(folder: string): string[] {
  if (basename(folder) === 'node_modules') return [];

  return entriesOf(folder)
    .filter((entry) => entry.name.startsWith('.') && !entry.isSymbolicLink())
    .map((entry) => join(folder, entry.name));
}

/** Those that not everyone may read, such as the machine's own keys. Root could, even in the sandbox. */
export function privateFilesIn(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    const mode = lstatSync(path, { throwIfNoEntry: false })?.mode ?? constants.S_IROTH;

    if (!(mode & constants.S_IROTH)) return [path];
    return entry.isDirectory() ? privateFilesIn(path) : [];
  });
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EACCES')) return [];
    throw error;
  }
}

/** A self-hosted runner may be installed in /opt, with its own credentials above its work folder. */
function runnerFolders({ RUNNER_TEMP }: NodeJS.ProcessEnv): string[] {
  if (!RUNNER_TEMP) return [];

  const installation = dirname(dirname(RUNNER_TEMP));
  return existsSync(join(installation, '.runner')) ? [RUNNER_TEMP, installation] : [RUNNER_TEMP];
}
