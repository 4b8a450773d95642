import { execFileSync } from 'node:child_process';
import { chmodSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Git } from '../../src/git/git.js';
import { initText } from '../../src/setup/init/report.js';
import { detectToolchains } from '../../src/setup/toolchains/detect.js';
import { WorkingTree } from '../../src/setup/working-tree.js';
import { git, scratchFolder, writeFiles } from '../support/scratch.js';
import { initIn, MAIN, project, read, SETTINGS } from './installation.js';

function folderWith(files) {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--template=');
  writeFiles(folder, files);
  return folder;
}

const detectIn = (folder) => detectToolchains(new WorkingTree(folder), new Git(folder));
const detect = (files) => detectIn(folderWith(files));

const TESTED = { scripts: { test: 'jest' } };
const UNTESTED = { scripts: { test: 'echo "Error: no test specified" && exit 1' } };
const node = (more) => ({ 'package.json': { ...TESTED, ...more } });
const python = (more = '') => ({ 'pyproject.toml': `[project]\nname = "a"\n${more}` });
const poetry = (more = '') => ({ 'pyproject.toml': `[tool.poetry]\nname = "my-app"\n${more}` });
const workspace = (more) => ({
  'package.json': { workspaces: ['./packages/*/', '!packages/old'], ...more },
  'packages/a/package.json': TESTED,
  'packages/b/package.json': {},
  'packages/old/package.json': UNTESTED,
});

const PIP = 'python3 -m venv .venv && .venv/bin/python -m pip install';
const PYTEST = '.venv/bin/python -m pytest';
const POETRY = 'poetry install --no-interaction';

test.each([
  ['npm ci', ['npm test'], { ...node(), 'package-lock.json': '' }],
  ['npm install', ['npm test'], { ...node(), 'package-lock.json': '', '.gitignore': '*-lock.*' }],
  ['npm install', [], node(UNTESTED)],
  ['npm install', [], { 'package.json': '\ufeff{}\r\n' }],
  ['pnpm install --frozen-lockfile', ['pnpm test'], { ...node(), 'pnpm-lock.yaml': '' }],
  ['pnpm install', ['pnpm test'], { ...node({ packageManager: 'pnpm@10.1.0' }), 'yarn.lock': '' }],
  ['yarn install --frozen-lockfile', ['yarn test'], { ...node(), 'yarn.lock': '' }],
  ['yarn install --immutable', ['yarn test'], { ...node(), 'yarn.lock': '', '.yarnrc.yml': '' }],
  ['yarn install --immutable', ['yarn test'], { ...node(), 'yarn.lock': '\r\n__metadata:\r\n' }],
  [
    'bun install --frozen-lockfile',
    ['bun run test'],
    { ...node(), 'bun.lock': '', 'yarn.lock': '' },
  ],
  [
    'bun install',
    ['bun test'],
    { 'package.json': { packageManager: 'bun@1.2.0' }, 'a.test.ts': '' },
  ],

  ['npm install', ['npm test'], workspace(TESTED)],
  ['npm install', ['npm test --workspaces --if-present'], workspace()],
  [
    'npm install',
    ['cd packages/a && npm test'],
    workspace({ workspaces: { packages: ['packages/*'] } }),
  ],
  [
    'pnpm install',
    ['pnpm --recursive test'],
    { 'pnpm-workspace.yaml': 'packages: [apps/**]', 'apps/x/y/package.json': TESTED },
  ],
  ['yarn install', ['cd packages/a && yarn test'], workspace({ packageManager: 'yarn@1.22.22' })],
  [
    'yarn install --no-immutable',
    ['cd packages/a && yarn test'],
    workspace({ packageManager: 'yarn@3.8.0' }),
  ],
  [
    'yarn install --no-immutable',
    ['yarn workspaces foreach --all run test'],
    workspace({ packageManager: 'yarn@4.5.0' }),
  ],
  [
    'bun install --frozen-lockfile',
    ["bun run --filter '*' test"],
    { ...workspace(), 'bun.lockb': '' },
  ],

  [
    'uv sync --locked',
    ['uv run pytest'],
    { ...python('[dependency-groups]\ndev = ["pytest"]'), 'uv.lock': '' },
  ],
  ['uv sync --group test', ['uv run pytest'], python('[dependency-groups]\ntest = ["pytest"]')],
  [
    'uv sync --all-extras',
    ['uv run pytest'],
    python('[project.optional-dependencies]\nt = ["pytest"]'),
  ],
  ['uv sync', [], python('# pytest, one day')],
  [`${POETRY} --no-root`, [], { ...python(), 'poetry.lock': '' }],
  [
    POETRY,
    ['poetry run python -m pytest'],
    { ...poetry('[tool.poetry.dev-dependencies]\npytest = "*"'), 'src/my_app/a.py': '' },
  ],
  [
    `${POETRY} --no-root --with test`,
    [],
    poetry(' [ tool.poetry.group."test" ] # Slow.\r\noptional=true'),
  ],
  [
    `${PIP} -r requirements.txt`,
    [],
    { 'requirements.txt': 'flask # pytest', 'requirements-gpu.txt': '' },
  ],
  [
    `${PIP} -r requirements-dev.txt -r requirements.txt`,
    [PYTEST],
    { ...python(), 'requirements.txt': '', 'requirements-dev.txt': 'pytest' },
  ],
  [`${PIP} -e . pytest`, [PYTEST], { 'setup.py': '', 'tests/test_a.py': '' }],
  [
    `${PIP} -r requirements/base.txt`,
    ['.venv/bin/python manage.py test'],
    { 'manage.py': '', 'requirements/base.txt': '' },
  ],

  ['uv sync --all-extras', ['uv run pytest'], python('optional-dependencies.test = ["pytest"]')],
  [
    'uv sync',
    ['uv run pytest'],
    python('dependencies = ["b @ git+https://example.com/b#subdirectory=c", "pytest"]'),
  ],
  ['uv sync', [], python('description = """Not pytest.\n[tool.poetry]\n"""')],
  [
    `${POETRY} --no-root --with test`,
    ['poetry run python -m pytest'],
    poetry('group.test = { optional = true, dependencies = { pytest = "*" } }'),
  ],

  [
    'mvn --batch-mode -DskipTests test',
    ['mvn --batch-mode test'],
    { 'pom.xml': '', 'core/pom.xml': '' },
  ],
  [
    'gradle --no-daemon testClasses dependencies',
    ['gradle --no-daemon test'],
    { 'settings.gradle.kts': '', 'app/build.gradle.kts': '' },
  ],
  [
    'gradle --no-daemon dependencies',
    ['gradle --no-daemon test'],
    { 'build.gradle': "plugins { id 'com.android.library' }" },
  ],
  ['cargo fetch --locked', ['cargo test'], { 'Cargo.toml': '', 'Cargo.lock': '' }],
  ['go mod download', ['go test ./...'], { 'go.mod': 'module a' }],

  ['cd web && npm install', ['cd web && npm test'], { 'web/package.json': TESTED }],
  [
    'npm install && (cd web && npm install) && (cd services/api && go mod download)',
    ['cd web && npm test', 'cd services/api && go test ./...'],
    { 'package.json': {}, 'web/package.json': TESTED, 'services/api/go.mod': '' },
  ],
  [
    'npm install',
    ['npm test'],
    {
      ...node(),
      'site/package.json': TESTED,
      'scripts/requirements.txt': '',
      'examples/a/go.mod': '',
    },
  ],
  [undefined, [], { 'pyproject.toml': '[tool.ruff]', '.github/actions/a/package.json': TESTED }],
])('detects `%s` and the checks %j', async (installCommand, checks, files) => {
  expect(await detect(files)).toMatchObject({ installCommand, checks });
});

test.each([
  [{ ...node(), '.nvmrc': '22' }, { with: { 'node-version-file': '.nvmrc' } }],
  [
    { 'a/package.json': {}, 'b/package.json': {}, '.nvmrc': '22' },
    { with: { 'node-version-file': '.nvmrc' } },
  ],
  [node({ engines: { node: '>=22' } }), { with: { 'node-version-file': 'package.json' } }],
  [node({ packageManager: 'pnpm@10.1.0+sha512.ab' }), { run: 'npm install --global pnpm@10.1.0' }],
  [
    { ...node(), 'pnpm-lock.yaml': "lockfileVersion: '6.0'" },
    { run: 'npm install --global pnpm@8' },
  ],
  [node({ packageManager: 'yarn@4.5.0' }), { run: expect.stringMatching(/^corepack enable /) }],
  [{ ...node(), 'yarn.lock': '' }, { run: 'npm install --global --force yarn@1' }],
  [node({ packageManager: 'bun@1.2' }), { with: { 'bun-version': '1.2' } }],
  [python(), { run: 'pipx install uv' }],
  [poetry(), { run: 'pipx install poetry' }],
  [
    { 'setup.py': '', '.python-version': '3.12' },
    { with: { 'python-version-file': '.python-version' } },
  ],
  [{ 'pom.xml': '<java.version>21</java.version>' }, { with: { 'java-version': '21' } }],
  [
    { 'settings.gradle': '', 'app/build.gradle': 'JavaLanguageVersion.of(25)' },
    { with: { 'java-version': '25' } },
  ],
  [{ 'pom.xml': '<source>1.8</source>' }, { with: { 'java-version': '17' } }],
  [{ 'Cargo.toml': '', 'rust-toolchain.toml': '' }, { run: 'rustup toolchain install' }],
  [{ 'go.mod': '' }, { with: { 'go-version-file': 'go.mod' } }],
])('sets the runner up for %j', async (files, step) => {
  expect(parse((await detect(files)).setUp.join('\n'))).toMatchObject([step]);
});

const firstStep = async (files) => parse((await detect(files)).setUp.join('\n'))?.[0];

test.each([
  [9, {}],
  [9, { 'pnpm-workspace.yaml': 'packages: [a]\ncatalog: { b: 1 }' }],
  [10, { 'pnpm-workspace.yaml': 'onlyBuiltDependencies: [esbuild]' }],
  [10, node({ pnpm: { ignoredBuiltDependencies: ['esbuild'] } })],
  [10, node({ engines: { pnpm: '>=10.4' } })],
  [10, { 'pnpm-lock.yaml': "lockfileVersion: '9.0'\npnpmfileChecksum: sha256-a" }],
  [11, { 'pnpm-workspace.yaml': 'allowBuilds: { esbuild: true }' }],
])('takes pnpm %d for the lock format 9 and %j', async (major, files) => {
  const step = await firstStep({ ...node(), 'pnpm-lock.yaml': "lockfileVersion: '9.0'", ...files });
  expect(step.run).toBe(`npm install --global pnpm@${major}`);
});

test.each([
  ['6.9.4', '', '11'],
  ['8.4', '', '17'],
  ['8.14.3', '', '21'],
  ['8.10', 'JavaLanguageVersion.of(25)', '23'],
  ['8.14', 'sourceCompatibility = JavaVersion.VERSION_1_8', '17'],
  ['9.1.0', '', undefined],
])('runs Gradle %s, with %j, on Java %s', async (gradle, build, java) => {
  const step = await firstStep({
    'build.gradle': build,
    'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=https\\://example.com/gradle-${gradle}-bin.zip`,
  });
  expect(step?.with['java-version']).toBe(java);
});

test.each([
  [{ ...python(), '.python-version': '3.12' }, { 'python-version-file': '.python-version' }],
  [python('requires-python = ">=3.9, <3.13"'), { 'python-version': '3.12' }],
  [python('requires-python = "==3.10.*"'), { 'python-version': '3.10' }],
  [python('requires-python = "~=3.11.2"'), { 'python-version': '3.11' }],
  [poetry('dependencies.python = "~3.11"'), { 'python-version': '3.11' }],
  [python('requires-python = "~=3.11"'), undefined],
  [poetry('dependencies.python = "^3.9"'), undefined],
])('sets up a Python that suits %j', async (files, inputs) => {
  expect((await firstStep(files)).with).toEqual(inputs);
});

test.each([
  ['mvnw', 'pom.xml'],
  ['gradlew', 'build.gradle'],
])('runs %s through sh unless git has it as executable', async (wrapper, manifest) => {
  const folder = folderWith({ [manifest]: '', [wrapper]: '' });
  const start = async () => (await detectIn(folder)).checks[0].split(' --')[0];

  chmodSync(join(folder, wrapper), 0o755);
  expect(await start()).toBe(`./${wrapper}`);

  git(folder, 'add', '--chmod=-x', wrapper);
  expect(await start()).toBe(`sh ./${wrapper}`);
});

test.each([
  ['requirements.txt', 'utf16le', '\ufeffpytest==8\r\n', PYTEST],
  ['package.json', 'latin1', JSON.stringify({ ...TESTED, author: 'René' }), 'npm test'],
])('reads a %s that Windows saved as %s', async (name, encoding, text, check) => {
  const folder = folderWith({});
  new WorkingTree(folder).write(name, Buffer.from(text, encoding));

  expect((await detectIn(folder)).checks).toEqual([check]);
});

test.each(['my app', "it's", '$(touch x)', '`a`;b', '-P', '~', 'a: #b', '$&', '[é]*', 'true'])(
  'the folder %s stays text',
  async (name) => {
    const folder = folderWith({ [`${name}/go.mod`]: '' });
    const { checks, setUp } = await detectIn(folder);

    const command = checks[0].replace('go test ./...', 'pwd -P');
    const printed = execFileSync('sh', ['-c', command], { cwd: folder, encoding: 'utf8' });

    expect(printed).toBe(`${realpathSync(join(folder, name))}\n`);
    expect(parse(setUp.join('\n'))[0].with['go-version-file']).toBe(`${name}/go.mod`);
  },
);

test.each([
  [
    { 'package.json': '{\n"a": 1\n"b": 2}' },
    /`package.json`: .*line 3.*comma expected.*Correct it/,
  ],
  [{ 'web/package.json': '{\n"a": 1,\n}' }, /`web\/package.json`: .*trailing commas/],
  [{ 'package.json': '' }, /it is empty/],
  [{ 'package.json': '[]' }, /one object/],
  [{ ...workspace(), 'packages/b/package.json': '{' }, /packages\/b\/package.json/],
  [{ ...node(), 'pnpm-workspace.yaml': 'packages: [' }, /pnpm-workspace.yaml.*line 1/],
  [python('version = 1.0.0'), /`pyproject.toml`: it is not valid TOML: line 3: .*Correct it/],
  [{ ...python(), 'pdm.lock': '' }, /PDM.*"installCommand"/],
  [{ 'a\u00a0b/go.mod': '' }, /a%C2%A0b.*Rename it/],
  [{ '${{ github.token }}/go.mod': '' }, /github.token.*Rename it/],
  [{ 'pnpm-workspace.yaml': 'packages:\n  - **' }, /pnpm-workspace.yaml.*alias/],
  [{ 'a\nb/go.mod': '' }, /a%0Ab.*Rename it/],
])('guesses nothing from %j, and says why', async (files, advice) => {
  expect(await detect(files)).toMatchObject({
    toolchains: [],
    advice: [expect.stringMatching(advice)],
  });
});

test('says which projects are past its limit', async () => {
  const files = Object.fromEntries([...'abcdefghijkl'].map((name) => [`${name}/go.mod`, '']));
  const { checks, advice } = await detect(files);

  expect([checks.length, advice]).toEqual([10, [expect.stringMatching(/left out 2.*`k`/)]]);
});

test('init says that it found nothing, and what to write', async () => {
  expect(initText(await initIn(project()))).toMatch(/No project was found.*"checks": \[/);
});

test('a manifest that breaks later takes no command or step away', async () => {
  const folder = project({ ...node(), '.nvmrc': '22' });
  await initIn(folder);
  const before = [read(folder, SETTINGS), read(folder, MAIN)];

  writeFiles(folder, { 'package.json': '<<<<<<< HEAD\n' });
  expect(initText(await initIn(folder))).toContain('Cannot read `package.json`');
  expect([read(folder, SETTINGS), read(folder, MAIN)]).toEqual(before);
});
