// Gets results by test from a check, whatever starts its runner. Variables ask each runner for its
// report, so the check's own command and scripts stay as they are.

import { lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { messageOf } from '../../../core/refusal.js';
import type { Git } from '../../../git/git.js';
import { readJest, readJsonLines, readJunit } from './files.js';
import { readCargo, readGo, readTap } from './output.js';
import type { TestResult } from './result.js';

const REPORT_BYTES = 100 * 1024 * 1024;

/** Linux refuses a variable of more than 128 KB. */
const OPTION_CHARACTERS = 100_000;

/** Where Maven, Gradle and many others leave JUnit's format. */
const JUNIT_FILE = /(^|\/)(TEST-[^/]*|[^/]*junit[^/]*|test-results\/.*)\.xml$/i;

/** The test did start, but what stopped it says nothing about the code. */
const MISSING_MODULE =
  /Cannot find (module|package)|No module named|Failed to (load url|resolve import)|NoClassDefFound/;

/** Paths in the repository: the test files to run, and the other test files. */
export interface Selection {
  only: string[];
  others: string[];
}

export interface Reporting {
  git: Git;
  /** The checkout's real path. */
  root: string;
  /** A copy of `reporters/`, and the folder that they write to. */
  reporters: string;
  reports: string;
}

/** Empties the folder of reports, and returns the variables that lead to it. */
export async function askForReports(
  { root, reporters, reports }: Reporting,
  env: Record<string, string>,
  selection?: Selection,
): Promise<Record<string, string>> {
  const [only, others] = [selection?.only, selection?.others].map((paths) =>
    paths?.map((path) => join(root, path)),
  );

  await rm(reports, { recursive: true, force: true });
  await mkdir(reports, { recursive: true });
  await writeFile(join(reports, 'selection'), JSON.stringify({ only, others }));

  const ignored = (others ?? []).map((path) => JSON.stringify(`--ignore=${path}`)).join(' ');
  const pytest = [
    JSON.stringify(`--junitxml=${reports}/\${SHIPPER_PYTEST}.xml`),
    '-o junit_family=xunit1 --continue-on-collection-errors --maxfail=0',
    ignored.length < OPTION_CHARACTERS && ignored,
  ];
  const preload = `--require ${JSON.stringify(join(reporters, 'node-preload.cjs'))}`;

  return {
    SHIPPER_REPORTS: reports,
    SHIPPER_PYTEST: 'pytest',
    NODE_OPTIONS: [preload, env.NODE_OPTIONS].filter(Boolean).join(' '),
    PYTHONPATH: [reporters, env.PYTHONPATH].filter(Boolean).join(':'),
    PYTEST_ADDOPTS: [env.PYTEST_ADDOPTS, ...pytest].filter(Boolean).join(' '),
    GOFLAGS: [env.GOFLAGS, '-test.v=true'].filter(Boolean).join(' '),
  };
}

/** No variable keeps Cargo from stopping at the first file with a failure. */
export function withoutFailFast(command: string): string {
  if (command.includes('--no-fail-fast')) return command;
  return command.replace(/\bcargo( \+\S+)? test(?= |$)/g, '$& --no-fail-fast');
}

export interface Collected {
  tests: TestResult[];
  /** Its runner is one that can be told which files to run. */
  canSelect: boolean;
}

/** Undefined if it gave no results by test, or a report that cannot be read. */
export async function collectResults(
  reporting: Reporting,
  { output, since }: { output: string; since: number },
  log: (line: string) => void,
): Promise<Collected | undefined> {
  const text = stripVTControlCharacters(output).replaceAll('\r\n', '\n');

  try {
    const asked = await readAsked(reporting);
    const known = [asked, readGo(text), readCargo(text)].filter((each) => each !== undefined);
    const tests =
      known.length > 0
        ? known.flat()
        : ((await readTap(text)) ?? (await readLeft(reporting, since)));

    return (
      tests && {
        tests: tests.map((test) => withoutPlace(test, reporting.root)),
        canSelect: asked !== undefined && known.length === 1,
      }
    );
  } catch (error) {
    log(`Its report of tests cannot be read: ${messageOf(error).slice(0, 200)}`);
    return undefined;
  }
}

async function readAsked({ reports, git }: Reporting): Promise<TestResult[] | undefined> {
  const names = (await readdir(reports)).filter((name) => !/^(selection|nested\.xml)$/.test(name));
  const tests: TestResult[][] = [];

  for (const name of names.sort()) {
    const text = await readReport(join(reports, name));

    if (name.endsWith('.jsonl')) tests.push(readJsonLines(text));
    if (name.endsWith('.json')) tests.push(readJest(text));
    if (name.endsWith('.xml')) tests.push(await fromRoot(git, await readJunit(text)));
  }
  return tests.length > 0 ? tests.flat() : undefined;
}

/** pytest names files from its own root, which may be a folder of the repository. */
async function fromRoot(git: Git, tests: TestResult[]): Promise<TestResult[]> {
  const tracked = (await git.run(['ls-files', '-z', '--', '*.py'])).split('\0');
  const files = [...new Set(tests.flatMap(({ file }) => file ?? []))];
  const known = new Set(tracked);

  const [first = ''] = files;
  const roots = tracked
    .filter((path) => `/${path}`.endsWith(`/${first}`))
    .map((path) => path.slice(0, -first.length));
  const root = roots.find((each) => files.every((file) => known.has(each + file))) ?? '';

  return tests.map((test) => ({ ...test, file: test.file && root + test.file }));
}

/** They are removed, or Gradle would take the next run for done. */
async function readLeft({ git, root }: Reporting, since: number) {
  const listing = ['ls-files', '-z', '--others', '-x', 'node_modules', '--', '*.xml'];
  const names = (await git.run(listing)).split('\0').filter((name) => JUNIT_FILE.test(name));
  const tests: TestResult[][] = [];

  for (const file of names.map((name) => join(root, name))) {
    if ((await lstat(file)).mtimeMs < since) continue;

    tests.push(await readJunit(await readReport(file)));
    await rm(file);
  }
  return tests.length > 0 ? tests.flat() : undefined;
}

async function readReport(path: string): Promise<string> {
  const stats = await lstat(path);
  if (!stats.isFile() || stats.size > REPORT_BYTES) throw new Error('It is a link, or too large.');

  return readFile(path, 'utf8');
}

/** The same test must look the same in each checkout. */
function withoutPlace({ path, file, status, message }: TestResult, root: string): TestResult {
  const plain = (text: string) => stripVTControlCharacters(text).replaceAll(`${root}/`, '');
  const [summary = ''] = (message ?? '').trim().split('\n');

  return {
    path: path.map(plain),
    file: file && isAbsolute(file) ? relative(root, file) : file,
    status: status === 'failed' && MISSING_MODULE.test(summary) ? 'broken' : status,
    message: message && plain(message),
  };
}
