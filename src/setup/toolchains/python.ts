// uv, Poetry and plain pip.

import { shellWord } from '../shell.js';
import type { Folder } from './folder.js';
import {
  dependenciesOf,
  newestPython,
  PYPROJECT,
  readPyproject,
  type Pyproject,
} from './pyproject.js';
import { SETUP, type Step } from './steps.js';
import type { Language, Toolchain } from './toolchain.js';

const OTHER_TOOLS = { 'pdm.lock': 'PDM', Pipfile: 'Pipenv' };

const REQUIREMENTS =
  /^(requirements([-_.](dev|tests?|testing))?|(dev|test)[-_]requirements|requirements\/(base|dev|local|tests?))\.txt$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;
const TEST_EXTRAS = ['dev', 'test', 'tests', 'testing'];

/** A requirement of pytest, or of a plugin that brings it. */
const PYTEST = /^\s*pytest\b/im;
const PYTHON = '.venv/bin/python';

export const python: Language = {
  manifests: [
    PYPROJECT,
    'requirements.txt',
    'requirements-dev.txt',
    'setup.py',
    'manage.py',
    'Pipfile',
  ],

  detect(folder) {
    const pyproject = readPyproject(folder);
    const { project, tool } = pyproject;

    if (folder.has('uv.lock')) return uv(folder, pyproject);
    if (folder.has('poetry.lock') || tool?.poetry) return poetry(folder, pyproject);

    const other = Object.entries(OTHER_TOOLS).find(([file]) => folder.has(file));
    if (other) throw folder.unsupported(...other);

    const requirements = folder
      .files()
      .filter((path) => REQUIREMENTS.test(path) && folder.has(path));
    if (tool?.uv ?? (project && requirements.length === 0)) return uv(folder, pyproject);

    return requirements.length > 0 || folder.has('setup.py')
      ? pip(folder, pyproject, requirements)
      : undefined;
  },
};

function dependsOnPytest(pyproject: Pyproject): boolean {
  return dependenciesOf(pyproject).some((requirement) => PYTEST.test(requirement));
}

/** Those of a table's groups or extras that tests are likely to need. */
function forTests(table: object = {}): string[] {
  return Object.keys(table).filter((name) => TEST_EXTRAS.includes(name));
}

function uv(folder: Folder, pyproject: Pyproject): Toolchain {
  // Of the groups and extras, only the group `dev` is installed unasked.
  const groups = forTests(pyproject['dependency-groups']).filter((name) => name !== 'dev');
  const isWorkspace = pyproject.tool?.uv?.workspace !== undefined;

  const install = [
    'uv sync',
    folder.has('uv.lock') && '--locked',
    isWorkspace && '--all-packages',
    pyproject.project?.['optional-dependencies'] && '--all-extras',
    ...groups.map((name) => `--group ${name}`),
  ];
  const isInstalled =
    dependsOnPytest(pyproject) || folder.read('uv.lock').includes('name = "pytest"');

  return {
    name: 'uv',
    install: install.filter(Boolean).join(' '),
    checks: isInstalled ? ['uv run pytest'] : djangoTest(folder, 'uv run python'),
    setUp: [...pythonVersion(folder, pyproject), { run: 'pipx install uv' }],
    isWorkspace,
  };
}

function poetry(folder: Folder, pyproject: Pyproject): Toolchain {
  const { group = {}, extras } = pyproject.tool?.poetry ?? {};
  const optional = forTests(group).filter((name) => group[name]?.optional);

  const install = [
    'poetry install --no-interaction',
    !isPackage(folder, pyproject) && '--no-root',
    (pyproject.project?.['optional-dependencies'] ?? extras) && '--all-extras',
    ...optional.map((name) => `--with ${name}`),
  ];
  const runner = 'poetry run python';

  return {
    name: 'poetry',
    install: install.filter(Boolean).join(' '),
    checks: dependsOnPytest(pyproject) ? [`${runner} -m pytest`] : djangoTest(folder, runner),
    setUp: [...pythonVersion(folder, pyproject), { run: 'pipx install poetry' }],
  };
}

/** Poetry fails to install an application that has no module of the project's name. */
function isPackage(folder: Folder, { project, tool }: Pyproject): boolean {
  if (tool?.poetry?.packages) return true;

  const name = (project?.name ?? tool?.poetry?.name ?? '').replace(/[\W_]+/g, '_');
  const module = new RegExp(`^(src/)?${name}(/|\\.py$)`, 'i');
  return folder.files().some((path) => module.test(path));
}

/** In a virtual environment, because the system's Python refuses to install packages. */
function pip(folder: Folder, pyproject: Pyproject, requirements: string[]): Toolchain {
  const extras = forTests(pyproject.project?.['optional-dependencies']);
  const itself = extras.length > 0 ? `.[${extras.join(',')}]` : '.';
  const isInstallable = folder.has('setup.py') || (pyproject.project && pyproject['build-system']);

  const isListed = requirements.some((path) => PYTEST.test(folder.read(path)));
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
    setUp: pythonVersion(folder, pyproject),
  };
}

function djangoTest(folder: Folder, runner: string): string[] {
  return folder.has('manage.py') ? [`${runner} manage.py test`] : [];
}

/** A project that allows any later version gets the runner's own Python. */
function pythonVersion(folder: Folder, pyproject: Pyproject): Step[] {
  const file = folder.nearest('.python-version');
  if (file) return [{ uses: SETUP.python, with: { 'python-version-file': file } }];

  const version = newestPython(pyproject);
  return version ? [{ uses: SETUP.python, with: { 'python-version': version } }] : [];
}
