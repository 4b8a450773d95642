// Finds the hosts that a repository installs from. Shipper knows none itself, so mirrors work too.

import { basename } from 'node:path';
import { execa } from 'execa';
import type { Git } from '../../git/git.js';
import { entryFor, sandboxOptionsSchema } from '../../settings/sandbox.js';
import { findProgram } from '../../worker/process/find-program.js';
import { addressOf } from '../../worker/sandbox/connect.js';
import type { WorkingTree } from '../working-tree.js';

const ASKING_TIMEOUT_MS = 10_000;

/** The lines of each file that say where to download. Others link to home pages and sponsors. */
const DOWNLOAD_LINES: Record<string, RegExp> = {
  'package-lock.json': /"resolved": *"[^"]*/g,
  'npm-shrinkwrap.json': /"resolved": *"[^"]*/g,
  'yarn.lock': /^ +resol(?:ved|ution).*/gm,
  'pnpm-lock.yaml': /tarball: [^\s,}]*/g,
  '.npmrc': /^[^#;\n]*registry *=.*/gm,
  '.yarnrc.yml': /^ *npmRegistryServer:.*/gm,
  'uv.lock': /(?:registry|url|git) = "[^"]*/g,
  'poetry.lock': /^url = .*/gm,
  'requirements.txt': /^(?:-i|--(?:extra-)?index-url)\b.*/gm,
  'Cargo.lock': /^source = "(?:git|sparse)\+.*/gm,
  'Gemfile.lock': /^ +remote: .*/gm,
  'gradle-wrapper.properties': /^distributionUrl=.*/gm,
};

/** For the toolchains whose lock files may leave their usual host out. */
const QUESTIONS: Record<string, [string, ...string[]]> = {
  'package.json': ['npm', 'config', 'get', 'registry'],
  'go.mod': ['go', 'env', 'GOPROXY'],
};

export async function packageHosts(tree: WorkingTree, git: Git, env: NodeJS.ProcessEnv) {
  const listing = await git.run(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const paths = listing.split('\0');
  const names = new Set(paths.map((path) => basename(path)));

  const lines = Object.entries(DOWNLOAD_LINES).flatMap(([name, pattern]) =>
    paths
      .filter((path) => basename(path) === name)
      .flatMap((path) => tree.read(path)?.match(pattern) ?? []),
  );
  const answers = await Promise.all(
    Object.entries(QUESTIONS)
      .filter(([name]) => names.has(name))
      .map(([, question]) => ask(question, env)),
  );

  return [...new Set([...lines, ...answers].flatMap(hostsIn))].filter(isAllowable).sort();
}

/** Without a home or the user's variables, a toolchain answers as it will in the sandbox. */
async function ask([name, ...args]: [string, ...string[]], { PATH = '' }: NodeJS.ProcessEnv) {
  const program = findProgram(name, PATH, '/');
  if (!program) return '';

  const env = { PATH, HOME: '/dev/null', npm_config_update_notifier: 'false' };
  const options = { cwd: '/', env, extendEnv: false, reject: false, timeout: ASKING_TIMEOUT_MS };

  return (await execa(program, args, options)).stdout;
}

function hostsIn(text: string): string[] {
  // A Java properties file escapes its colons.
  const urls = text.replaceAll('\\:', ':').match(/https?:\/\/[^\s"',|/]+/g) ?? [];
  return urls.filter((url) => URL.canParse(url)).map((url) => entryFor(addressOf(new URL(url))));
}

/** An address may be a template, with a variable for its host. */
function isAllowable(host: string): boolean {
  return sandboxOptionsSchema.safeParse({ allowHosts: [host] }).success;
}
