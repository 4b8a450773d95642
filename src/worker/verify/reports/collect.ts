// Finds the results by test that a check has left, in whichever form its runner gives them.

import { lstat, readdir, readFile, rm } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { messageOf } from '../../../core/refusal.js';
import type { Git } from '../../../git/git.js';
import type { Reporting } from './ask.js';
import { readJest, readJsonLines, readJunit } from './files.js';
import { readCargo, readGo, readTap } from './output.js';
import type { TestResult } from './result.js';

const REPORT_BYTES = 100 * 1024 * 1024;

const COPIED_DATA = /\/(target\/(test-)?classes|build\/resources)\//;

/** The test did start, but what stopped it says nothing about the code. */
const MISSING_MODULE =
  /Cannot find (module|package)|No module named|Failed to (load url|resolve import)|NoClassDefFound/;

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

/** JUnit's format, as Maven and many others leave it. It is removed, or Gradle would not run again. */
async function readLeft({ git, root }: Reporting, since: number) {
  const listing = ['ls-files', '-z', '--others', '-x', 'node_modules', '--', '*.xml'];
  const names = (await git.run(listing)).split('\0').filter(Boolean);
  const tests: TestResult[][] = [];

  for (const file of names.map((name) => join(root, name))) {
    const stats = await lstat(file);
    const text = stats.isFile() && stats.mtimeMs >= since ? await readReport(file) : '';

    // A build copies the tests' own data too, and that may be such a report.
    if (!/<testsuites?[\s>]/.test(text.slice(0, 1000)) || COPIED_DATA.test(file)) continue;

    tests.push(await readJunit(text));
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
