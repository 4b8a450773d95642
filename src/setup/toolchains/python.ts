// uv, Poetry and plain pip.

import { shellWord } from '../shell.js';
import type { Folder } from './folder.js';
import { SETUP, type Step } from './steps.js';
import type { Language, Toolchain } from './toolchain.js';

/** The text under each `[header]` of a pyproject.toml. */
type Tables = Map<string, string>;

const OTHER_TOOLS = { 'pdm.lock': 'PDM', Pipfile: 'Pipenv' };

const REQUIREMENTS =
  /^(requirements([-_.](dev|tests?|testing))?|(dev|test)[-_]requirements|requirements\/(base|dev|local|tests?))\.txt$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;
const TEST_EXTRAS = ['dev', 'test', 'tests', 'testing'];
const PYTEST = /\bpytest\b/i;
const PYTHON = '.venv/bin/python';

export const python: Language = {
  manifests: [
    'pyproject.toml',
    'requirements.txt',
    'requirements-dev.txt',
    'setup.py',
    'manage.py',
    'Pipfile',
  ],

  detect(folder) {
    const tables = tablesOf(folder.read('pyproject.toml'));
    const configures = (tool: string) =>
      [...tables.keys()].some((name) => `${name}.`.startsWith(`tool.${tool}.`));

    if (folder.has('uv.lock')) return uv(folder, tables);
    if (folder.has('poetry.lock') || configures('poetry')) return poetry(folder, tables);

    const other = Object.entries(OTHER_TOOLS).find(([file]) => folder.has(file));
    if (other) throw folder.unsupported(...other);

    const requirements = folder
      .files()
      .filter((path) => REQUIREMENTS.test(path) && folder.has(path));
    if (configures('uv') || (tables.has('project') && requirements.length === 0)) {
      return uv(folder, tables);
    }

    return requirements.length > 0 || folder.has('setup.py')
      ? pip(folder, tables, requirements)
      : undefined;
  },
};

/** Only headers and a few words are looked for, which needs no full parser. */
function tablesOf(toml: string): Tables {
  const [, ...parts] = withoutComments(toml).split(/^[ \t]*\[+([\w.\-"' \t]+)\]+[ \t]*$/m);
  const tables: Tables = new Map();

  for (let index = 0; index < parts.length; index += 2) {
    tables.set(parts[index]?.replace(/["'\s]/g, '') ?? '', parts[index + 1] ?? '');
  }
  return tables;
}

function withoutComments(text: string): string {
  return text.replace(/#.*/g, '');
}

function dependsOnPytest(tables: Tables): boolean {
  const listsDependencies = /^(project|tool\.uv)$|dependenc|extras/;
  return [...tables].some(([name, text]) => listsDependencies.test(name) && PYTEST.test(text));
}

/** The keys of a table's lists, such as its dependency groups. */
function listsIn(table = ''): string[] {
  return [...table.matchAll(/^\s*["']?([\w.-]+)["']?\s*=\s*\[/gm)].map(([, key = '']) => key);
}

function uv(folder: Folder, tables: Tables): Toolchain {
  // Of the groups and extras, only the group `dev` is installed unasked.
  const groups = listsIn(tables.get('dependency-groups')).filter(
    (name) => name !== 'dev' && TEST_EXTRAS.includes(name),
  );
  const isWorkspace = tables.has('tool.uv.workspace');

  const install = [
    'uv sync',
    folder.has('uv.lock') && '--locked',
    isWorkspace && '--all-packages',
    tables.has('project.optional-dependencies') && '--all-extras',
    ...groups.map((name) => `--group ${name}`),
  ];
  const isInstalled = dependsOnPytest(tables) || folder.read('uv.lock').includes('name = "pytest"');

  return {
    name: 'uv',
    install: install.filter(Boolean).join(' '),
    checks: isInstalled ? ['uv run pytest'] : djangoTest(folder, 'uv run python'),
    setUp: [{ run: 'pipx install uv' }],
    isWorkspace,
  };
}

function poetry(folder: Folder, tables: Tables): Toolchain {
  const optional = TEST_EXTRAS.filter((name) =>
    /\boptional\s*=\s*true/.test(tables.get(`tool.poetry.group.${name}`) ?? ''),
  );
  const hasExtras = tables.has('project.optional-dependencies') || tables.has('tool.poetry.extras');

  const install = [
    'poetry install --no-interaction',
    !isPackage(folder, tables) && '--no-root',
    hasExtras && '--all-extras',
    ...optional.map((name) => `--with ${name}`),
  ];
  const runner = 'poetry run python';

  return {
    name: 'poetry',
    install: install.filter(Boolean).join(' '),
    checks: dependsOnPytest(tables) ? [`${runner} -m pytest`] : djangoTest(folder, runner),
    setUp: [...pythonVersion(folder), { run: 'pipx install poetry' }],
  };
}

/** Poetry fails to install an application that has no module of the project's name. */
function isPackage(folder: Folder, tables: Tables): boolean {
  const text = `${tables.get('project') ?? ''}${tables.get('tool.poetry') ?? ''}`;
  if (/^\s*packages\s*=/m.test(text) || tables.has('tool.poetry.packages')) return true;

  const name = /^\s*name\s*=\s*["']([\w.-]+)/m.exec(text)?.[1] ?? '';
  const module = new RegExp(`^(src/)?${name.replace(/[-_.]+/g, '_')}(/|\\.py$)`, 'i');
  return folder.files().some((path) => module.test(path));
}

/** In a virtual environment, because the system's Python refuses to install packages. */
function pip(folder: Folder, tables: Tables, requirements: string[]): Toolchain {
  const extras = listsIn(tables.get('project.optional-dependencies')).filter((name) =>
    TEST_EXTRAS.includes(name),
  );
  const itself = extras.length > 0 ? `.[${extras.join(',')}]` : '.';
  const isInstallable =
    folder.has('setup.py') || (tables.has('project') && tables.has('build-system'));

  const isListed = requirements.some((path) => PYTEST.test(withoutComments(folder.read(path))));
  const django = isListed ? [] : djangoTest(folder, PYTHON);
  // It runs unittest's tests too.
  const usesPytest =
    django.length === 0 && (isListed || folder.files().some((path) => TEST_FILE.test(path)));

  const install = [
    `python3 -m venv .venv && ${PYTHON} -m pip install`,
    ...requirements.map((path) => `-r ${path}`),
    isInstallable && `-e ${shellWord(itself)}`,
    usesPytest && !isListed && 'pytest',
  ];
  return {
    name: 'pip',
    install: install.filter(Boolean).join(' '),
    checks: usesPytest ? [`${PYTHON} -m pytest`] : django,
    setUp: pythonVersion(folder),
  };
}

function djangoTest(folder: Folder, runner: string): string[] {
  return folder.has('manage.py') ? [`${runner} manage.py test`] : [];
}

function pythonVersion(folder: Folder): Step[] {
  const file = folder.nearest('.python-version');
  return file ? [{ uses: SETUP.python, with: { 'python-version-file': file } }] : [];
}
