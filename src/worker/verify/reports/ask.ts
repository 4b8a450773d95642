// Asks a check's runner for results by test, whatever starts that runner. Variables do the asking,
// so the check's own scripts stay as they are.

import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from '../../../git/git.js';
import { findProgram } from '../../process/find-program.js';

/** Linux refuses a variable of more than 128 KB. */
const OPTION_CHARACTERS = 100_000;

const INTERPRETERS = ['node', 'python', 'python3'];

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

/** Copies `reporters/` to where a check may read it, unless it is there. */
export async function placeReporters(from: string, to: string, path?: string): Promise<void> {
  if (existsSync(to)) return;

  await cp(from, to, { recursive: true });
  await mkdir(join(to, 'bin'));

  const script = await readFile(join(from, 'start.sh'));
  for (const name of INTERPRETERS.filter((each) => findProgram(each, path))) {
    await writeFile(join(to, 'bin', name), script, { mode: 0o755 });
  }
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
    PATH: [join(reporters, 'bin'), env.PATH].filter(Boolean).join(':'),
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
