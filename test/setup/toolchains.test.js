import { parse } from 'yaml';
import { detectToolchains } from '../../src/setup/init/toolchains.js';
import { WorkingTree } from '../../src/setup/working-tree.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

function detect(files) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  return detectToolchains(new WorkingTree(folder));
}

const node = (more) => ({ 'package.json': { scripts: { test: 'jest' }, ...more } });
const python = (more = '') => ({ 'pyproject.toml': `[project]\nname = "a"\n${more}` });
const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';

test.each([
  ['npm ci', 'npm test', { ...node(), 'package-lock.json': '' }],
  ['npm install', undefined, node({ scripts: { test: PLACEHOLDER } })],
  ['npm install', undefined, { 'package.json': '\ufeff{}\r\n' }],
  ['pnpm install --frozen-lockfile', 'pnpm test', { ...node(), 'pnpm-lock.yaml': '' }],
  ['pnpm install', 'pnpm test', { ...node({ packageManager: 'pnpm@10.1.0' }), 'yarn.lock': '' }],
  ['yarn install --frozen-lockfile', 'yarn test', { ...node(), 'yarn.lock': '' }],
  ['yarn install --immutable', 'yarn test', { ...node(), 'yarn.lock': '', '.yarnrc.yml': '' }],
  [
    'uv sync --locked',
    'uv run pytest',
    { ...python('[dependency-groups]\ndev = ["pytest"]'), 'uv.lock': '' },
  ],
  [
    'uv sync --all-extras',
    'uv run pytest',
    python('[project.optional-dependencies]\nt = ["pytest"]'),
  ],
  ['uv sync', undefined, python()],
  ['cargo fetch --locked', 'cargo test', { 'Cargo.toml': '', 'Cargo.lock': '' }],
  ['go mod download', 'go test ./...', { 'go.mod': 'module a' }],
])('detects `%s` and the test %s', (install, test, files) => {
  expect(detect(files)).toMatchObject([{ install, test }]);
});

test.each([
  [{ ...node(), '.nvmrc': '22' }, { with: { 'node-version-file': '.nvmrc' } }],
  [node({ engines: { node: '>=22' } }), { with: { 'node-version-file': 'package.json' } }],
  [node({ packageManager: 'pnpm@10.1.0+sha512.ab' }), { run: 'npm install --global pnpm@10.1.0' }],
  [node({ packageManager: 'yarn@4.5.0' }), { run: 'corepack enable' }],
  [python(), { run: 'pipx install uv' }],
  [{ 'Cargo.toml': '', 'rust-toolchain.toml': '' }, { run: 'rustup toolchain install' }],
  [{ 'go.mod': '' }, { with: { 'go-version-file': 'go.mod' } }],
])('sets the runner up for %j', (files, step) => {
  expect(parse(detect(files)[0].setUp.join('\n'))).toMatchObject([step]);
});

test.each([{}, { 'package.json': '{ broken' }, { ...python(), 'poetry.lock': '' }])(
  'guesses nothing from %j',
  (files) => {
    expect(detect(files)).toEqual([]);
  },
);
