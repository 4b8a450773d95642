// Which of the machine's files can be read in the sandbox: the system and the toolchains. A list of
// what to hide would miss someone's credentials, or a socket such as Docker's.

import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { installationsIn } from '../environment.js';
import { contains, realPath, type View } from './mounts.js';

const SYSTEM = '/bin /etc /lib /lib32 /lib64 /nix/store /opt /sbin /sys /usr'.split(' ');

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
  const toolchains = [
    ...programFolders.flatMap((folder) => withInstallation(folder, home)),
    ...installationsIn(env),
    join(home, '.rustup'),
  ].filter(isToolchain);

  const chosen = readPaths.map((path) => path.replace(/^~/, home));

  return {
    read: [...SYSTEM, ...toolchains, process.execPath, ...chosen],
    hide: hidden,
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
  if (!['bin', '.bin', 'shims'].includes(name)) return [folder];

  // A folder such as ~/.cargo or ~/.docker keeps a login beside its programs.
  const mayHoldLogin =
    name === 'bin' &&
    basename(parent).startsWith('.') &&
    realPath(dirname(parent)) === realPath(home);

  return [folder, join(parent, 'lib'), ...(mayHoldLogin ? [] : [parent])];
}

/** A self-hosted runner may be installed in /opt, with its own credentials above its work folder. */
function runnerFolders({ RUNNER_TEMP }: NodeJS.ProcessEnv): string[] {
  if (!RUNNER_TEMP) return [];

  const installation = dirname(dirname(RUNNER_TEMP));
  return existsSync(join(installation, '.runner')) ? [RUNNER_TEMP, installation] : [RUNNER_TEMP];
}
