// Reads results from what a runner prints. Each function gives undefined if its runner did not run.

import type { Result } from 'tap-parser';
import * as z from 'zod';
import type { Status, TestResult } from './result.js';

const GO_STATUS: Record<string, Status> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const GO_TEST = /^\s*--- (PASS|FAIL|SKIP): (\S+) \(/;
const GO_PACKAGE = /^(?:ok {2}|FAIL|\? {3})\t(\S+)(.*)/;

const CARGO_STATUS: Record<string, Status> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };
const CARGO_TEST = /^test (.+) \.\.\. (ok|FAILED|ignored)\b/;
const CARGO_TARGET = /^\s+(?:Running (?:unittests )?(\S+) \(|(Doc-tests) )/;

const TAP_START = /^(?=TAP version \d+$)/m;
const diagnosis = z.object({ error: z.string(), message: z.string() }).partial().catch({});

/** What `go test -v` prints. A package's name follows its tests. */
export function readGo(output: string): TestResult[] | undefined {
  const packages: TestResult[][] = [];
  const messages = new Map<string, string>();
  let tests: TestResult[] = [];
  let running = '';

  for (const line of output.split('\n')) {
    running = /^=== (?:RUN|CONT|NAME) +(\S+)/.exec(line)?.[1] ?? running;
    if (/^\s+\S+\.go:\d+: /.test(line)) messages.set(running, line);

    const [, word = '', test = ''] = GO_TEST.exec(line) ?? [];
    const status = GO_STATUS[word];
    if (status) tests.push({ path: test.split('/'), status, message: messages.get(test) });

    const [, name, rest = ''] = GO_PACKAGE.exec(line) ?? [];
    if (!name) continue;

    const isBroken = line.startsWith('FAIL') && !tests.some((each) => each.status === 'failed');
    if (isBroken) tests.push({ path: [], status: 'broken', message: rest });

    const short = name.split('/').slice(-2).join('/');
    packages.push(tests.map((each) => ({ ...each, path: [short, ...each.path] })));
    tests = [];
  }
  return packages.length > 0 ? packages.flat() : undefined;
}

/** Stable Rust has no other report. */
export function readCargo(output: string): TestResult[] | undefined {
  if (!/^running \d+ tests?$/m.test(output)) return undefined;

  const failures = [...output.matchAll(/^thread '(.+)'.* panicked at .*\n(.*)/gm)];
  const messages = new Map(failures.map(([, name, message]) => [name, message]));
  const tests: TestResult[] = [];
  let target = '';

  for (const line of output.split('\n')) {
    const [, source, docs] = CARGO_TARGET.exec(line) ?? [];
    target = source ?? docs ?? target;

    const [, name = '', word = ''] = CARGO_TEST.exec(line) ?? [];
    const status = CARGO_STATUS[word];

    // A documentation test is named by its line, which any edit above it moves.
    const path = [target, ...name.replace(/ \(line \d+\)| - should panic$/g, '').split('::')];
    if (status) tests.push({ path, status, message: messages.get(name) });
  }
  return tests;
}

export async function readTap(output: string): Promise<TestResult[] | undefined> {
  if (!TAP_START.test(output) && !/^1\.\.\d+$/m.test(output)) return undefined;

  const { Parser } = await import('tap-parser');
  const tests: TestResult[] = [];

  for (const stream of output.split(TAP_START)) {
    const parser = new Parser();

    parser.on('result', ({ ok, skip, todo, fullname, diag }: Result) => {
      const { error, message } = diagnosis.parse(diag);
      const ran = ok ? 'passed' : 'failed';
      const status = skip || todo ? 'skipped' : ran;

      tests.push({ path: fullname.split(/ [>›] /), status, message: error ?? message });
    });
    parser.end(stream);
  }
  return tests;
}
