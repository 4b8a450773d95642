// Reads a repository's files for how it is installed and tested. Runs nothing.

import * as z from 'zod';
import type { WorkingTree } from '../working-tree.js';

export interface Toolchain {
  name: 'npm' | 'pnpm' | 'yarn' | 'uv' | 'cargo' | 'go';
  install?: string;
  test?: string;
  /** Workflow steps, as lines of YAML, for what GitHub's Ubuntu runner does not already have. */
  setUp: string[];
}

const SETUP_NODE = 'actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0';
const SETUP_GO = 'actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0';

const manifestSchema = z.object({
  packageManager: z.string().catch(''),
  scripts: z.object({ test: z.string() }).catch({ test: '' }),
  engines: z.object({ node: z.string() }).catch({ node: '' }),
});

type Manifest = z.infer<typeof manifestSchema>;

export function detectToolchains(tree: WorkingTree): Toolchain[] {
  return [node, uv, cargo, go].flatMap((detect) => detect(tree) ?? []);
}

function node(tree: WorkingTree): Toolchain | undefined {
  const manifest = readManifest(tree);
  if (!manifest) return undefined;

  const { name, install, setUp } = packageManager(tree, manifest);
  const script = manifest.scripts.test.trim();
  const isTest = script !== '' && !script.includes('no test specified');

  return {
    name,
    install,
    test: isTest ? `${name} test` : undefined,
    setUp: [...nodeVersion(tree, manifest), ...setUp],
  };
}

function readManifest(tree: WorkingTree): Manifest | undefined {
  const text = tree.read('package.json');
  if (text === undefined) return undefined;

  try {
    return manifestSchema.safeParse(JSON.parse(text.trim())).data;
  } catch (error) {
    // Nothing is guessed from a file that is not JSON. `init` then says that it found no checks.
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function packageManager(tree: WorkingTree, manifest: Manifest): Toolchain {
  const [, declared, version] = /^(\w+)@(\d+(?:\.\d+)*)/.exec(manifest.packageManager) ?? [];
  const locks = { pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock' };
  const uses = (name: keyof typeof locks) => (declared ? declared === name : tree.has(locks[name]));
  const frozen = (name: keyof typeof locks, flag: string) =>
    tree.has(locks[name]) ? `${name} install ${flag}` : `${name} install`;

  if (uses('pnpm')) {
    const setUp = [`- run: npm install --global pnpm${version ? `@${version}` : ''}`];
    return { name: 'pnpm', install: frozen('pnpm', '--frozen-lockfile'), setUp };
  }

  if (uses('yarn')) {
    const isClassic = version ? version.startsWith('1.') : !tree.has('.yarnrc.yml');
    const install = frozen('yarn', isClassic ? '--frozen-lockfile' : '--immutable');
    return { name: 'yarn', install, setUp: ['- run: corepack enable'] };
  }

  const isLocked = tree.has('package-lock.json') || tree.has('npm-shrinkwrap.json');
  return { name: 'npm', install: isLocked ? 'npm ci' : 'npm install', setUp: [] };
}

/** A repository that asks for no version gets the runner's own Node. */
function nodeVersion(tree: WorkingTree, { engines }: Manifest): string[] {
  const file =
    ['.nvmrc', '.node-version'].find((name) => tree.has(name)) ?? (engines.node && 'package.json');
  if (!file) return [];

  return action(SETUP_NODE, [`node-version-file: ${file}`, 'package-manager-cache: false']);
}

function uv(tree: WorkingTree): Toolchain | undefined {
  const project = tree.read('pyproject.toml') ?? '';
  const lock = tree.read('uv.lock');
  if (lock === undefined && !/^\[(project|tool\.uv)\]/m.test(project)) return undefined;
  if (lock === undefined && ['poetry.lock', 'pdm.lock'].some((name) => tree.has(name))) {
    return undefined;
  }

  // An extra, unlike a dependency group, is installed only on request.
  const hasExtras = /^\[project\.optional-dependencies\]/m.test(project);
  const flags = `${lock === undefined ? '' : ' --locked'}${hasExtras ? ' --all-extras' : ''}`;
  const test = /\bpytest\b/.test(project) ? 'uv run pytest' : undefined;

  return { name: 'uv', install: `uv sync${flags}`, test, setUp: ['- run: pipx install uv'] };
}

function cargo(tree: WorkingTree): Toolchain | undefined {
  if (!tree.has('Cargo.toml')) return undefined;

  const isPinned = tree.has('rust-toolchain.toml') || tree.has('rust-toolchain');
  return {
    name: 'cargo',
    install: tree.has('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch',
    test: 'cargo test',
    setUp: [isPinned ? '- run: rustup toolchain install' : '- run: rustup default stable'],
  };
}

function go(tree: WorkingTree): Toolchain | undefined {
  if (!tree.has('go.mod')) return undefined;

  const setUp = action(SETUP_GO, ['go-version-file: go.mod', 'cache: false']);
  return { name: 'go', install: 'go mod download', test: 'go test ./...', setUp };
}

function action(uses: string, inputs: string[]): string[] {
  return [`- uses: ${uses}`, '  with:', ...inputs.map((input) => `    ${input}`)];
}
