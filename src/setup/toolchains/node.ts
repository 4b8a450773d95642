// npm, pnpm, Yarn and Bun, each with or without a workspace.

import { code } from '../../text/markdown.js';
import { inFolder } from '../shell.js';
import type { Folder } from './folder.js';
import {
  membersOf,
  PNPM_WORKSPACE,
  readManifest,
  testScriptOf,
  type Manifest,
} from './package-json.js';
import { pnpmMajor } from './pnpm-version.js';
import { SETUP, type Step } from './steps.js';
import type { Language, Toolchain } from './toolchain.js';

interface Manager extends Omit<Toolchain, 'checks'> {
  test: string;
  /** Runs the test script of each member that has one, and not the top folder's. */
  testMembers?: string;
}

const BUN_LOCKS = ['bun.lock', 'bun.lockb'];
const BUN_TEST_FILE = /[._](test|spec)\.[jt]sx?$/;

/** Node has come without Corepack since version 25. */
const COREPACK = 'corepack enable || npm install --global --force corepack';

export const node: Language = {
  manifests: ['package.json', PNPM_WORKSPACE],

  detect(folder) {
    const manifest = readManifest(folder);
    const manager = managerOf(folder, manifest);
    const members = membersOf(folder, manifest, manager.name);

    return {
      name: manager.name,
      install: manager.install,
      checks: checksOf(folder, manifest, manager, members),
      setUp: [...nodeVersion(folder, manifest), ...manager.setUp],
      isWorkspace: members.length > 0,
      advice: manager.advice,
    };
  },
};

function managerOf(folder: Folder, manifest: Manifest): Manager {
  const [, declared, version] = /^(\w+)@v?(\d+(?:\.\d+)*)?/.exec(manifest.packageManager) ?? [];
  const uses = (name: string, ...files: string[]) =>
    declared ? declared === name : folder.has(...files);

  if (uses('pnpm', 'pnpm-lock.yaml', PNPM_WORKSPACE)) {
    return pnpm(folder, version ?? pnpmMajor(folder, manifest));
  }
  // Bun can write a yarn.lock beside its own.
  if (uses('bun', ...BUN_LOCKS)) return bun(folder, version);
  if (uses('yarn', 'yarn.lock', '.yarnrc.yml')) return yarn(folder, manifest, version);

  return {
    name: 'npm',
    install: folder.has('package-lock.json', 'npm-shrinkwrap.json') ? 'npm ci' : 'npm install',
    test: 'npm test',
    testMembers: 'npm test --workspaces --if-present',
    setUp: [],
  };
}

function pnpm(folder: Folder, version: string): Manager {
  return {
    name: 'pnpm',
    install: folder.has('pnpm-lock.yaml') ? 'pnpm install --frozen-lockfile' : 'pnpm install',
    test: 'pnpm test',
    testMembers: 'pnpm --recursive test',
    setUp: [{ run: `npm install --global pnpm@${version}` }],
  };
}

function bun(folder: Folder, version = 'latest'): Manager {
  return {
    name: 'bun',
    install: folder.has(...BUN_LOCKS) ? 'bun install --frozen-lockfile' : 'bun install',
    // `bun test` would start Bun's own runner, whatever the script says.
    test: 'bun run test',
    testMembers: "bun run --filter '*' test",
    setUp: [{ uses: SETUP.bun, with: { 'bun-version': version, 'no-cache': true } }],
  };
}

function yarn(folder: Folder, manifest: Manifest, version?: string): Manager {
  const common = { name: 'yarn', test: 'yarn test' };
  const isLocked = folder.has('yarn.lock');
  const looksModern = folder.has('.yarnrc.yml') || /^__metadata:/m.test(folder.read('yarn.lock'));
  const major = version === undefined ? undefined : parseInt(version);

  // Its `workspaces run` fails at a member that lacks the script.
  if (major === undefined ? !looksModern : major < 2) {
    return {
      ...common,
      install: isLocked ? 'yarn install --frozen-lockfile' : 'yarn install',
      setUp: [{ run: `npm install --global --force yarn@${version ?? 1}` }],
    };
  }

  // Before Yarn 4 `foreach` is a plugin. It also runs the top folder's script.
  const hasForeach = (major ?? 0) >= 4 && testScriptOf(manifest) === 'none';
  const isPinned = major !== undefined || /^yarnPath:/m.test(folder.read('.yarnrc.yml'));

  return {
    ...common,
    // In CI it refuses by default to write a lock file.
    install: isLocked ? 'yarn install --immutable' : 'yarn install --no-immutable',
    setUp: [{ run: COREPACK }],
    testMembers: hasForeach ? 'yarn workspaces foreach --all run test' : undefined,
    advice: isPinned
      ? undefined
      : `${code(folder.pathOf('package.json'))} names no version of Yarn, so a runner would use Yarn 1. Run \`yarn set version stable\` in its folder.`,
  };
}

function checksOf(folder: Folder, manifest: Manifest, manager: Manager, members: string[]) {
  if (testScriptOf(manifest) === 'real') return [manager.test];

  const scripts = members.map((path) => testScriptOf(readManifest(folder.at(path))));
  const tested = members.filter((_, index) => scripts[index] === 'real');

  if (tested.length === 0) {
    const hasTests =
      manager.name === 'bun' && folder.files().some((path) => BUN_TEST_FILE.test(path));
    return hasTests ? ['bun test'] : [];
  }
  return manager.testMembers && !scripts.includes('placeholder')
    ? [manager.testMembers]
    : tested.map((path) => inFolder(path, manager.test));
}

/** A repository that asks for no version gets the runner's own Node. */
function nodeVersion(folder: Folder, { engines }: Manifest): Step[] {
  const file =
    folder.nearest('.nvmrc', '.node-version') ?? (engines.node && folder.pathOf('package.json'));
  if (!file) return [];

  return [
    { uses: SETUP.node, with: { 'node-version-file': file, 'package-manager-cache': false } },
  ];
}
