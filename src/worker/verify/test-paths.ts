// What a file is, by its name. Whatever is not named here is code.

import picomatch from 'picomatch';
import type { Settings } from '../../settings/schema.js';

const SCRIPT = '{js,cjs,mjs,jsx,ts,cts,mts,tsx}';

/** Files that hold tests, and that other tests do not build on. */
const TEST_CASES = [
  `**/{*.test,*.spec,*-test,*_test,test}.${SCRIPT}`,
  '**/{test_*,*_test,tests}.py',
  '**/*_test.{go,rb,exs}',
  '**/*_spec.rb',
  '**/src/test/**/*{Test,Tests}.{java,kt}',
  '**/tests/*.rs',
];

const TESTS = [
  ...TEST_CASES,
  '**/{test,tests,testdata,test-d,__tests__,__mocks__,__snapshots__,__fixtures__}/**',
  '**/spec/**/*.{rb,js,ts}',
  '**/src/{testFixtures,integrationTest,androidTest,commonTest,jvmTest}/**',
  '**/{conftest.py,*.snap,*.test-d.ts}',
  `test-*.${SCRIPT}`,
];

const RUNNER_CONFIGURATION = [
  '**/{jest,vitest,ava}.{config,setup,workspace}.*',
  '**/{.mocharc*,.c8rc*,.nycrc*,.taprc,.coveragerc}',
  '**/{pytest.ini,.pytest.ini,pytest.toml,tox.ini,junit-platform.properties}',
  `**/setupTests.${SCRIPT}`,
];

// Not `*.txt`, which may list dependencies, nor `*.svg` and `*.mdx`, which may hold code.
const PICTURES = '**/*.{png,jpg,jpeg,gif,webp,avif,ico}';
const PROSE = [
  '**/*.{md,markdown,rst,adoc}',
  '**/{README,LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES}{,.txt}',
  PICTURES,
];

function matching(globs: string | string[]): (path: string) => boolean {
  const matches = picomatch(globs, { dot: true });
  return (path) => matches(path);
}

export const isTestCase = matching(TEST_CASES);
export const isRunnerConfiguration = matching(RUNNER_CONFIGURATION);
export const isProse = matching(PROSE);
export const isPicture = matching(PICTURES);

/** A folder's name stands for all that is in it. */
export function testMatcher({ tests }: Pick<Settings, 'tests'>): (path: string) => boolean {
  const globs = tests.paths?.map((glob) => glob.replace(/^\.?\/|\/$/g, ''));
  return matching(globs?.flatMap((glob) => [glob, `${glob}/**`]) ?? TESTS);
}
