// The same change, verified with each real runner. It fixes `fold` with a new test, changes `add`
// on purpose and rewrites its test, and deletes the test `zero`.

import { join } from 'node:path';
import { onlyInFull, someOf, testInFull } from '../../support/sample.js';
import { ROOT, verifyChange } from './change.js';

const TOOLS = join(ROOT, '.tools/runners');
const PATH = [join(TOOLS, 'conda/bin'), process.env.PATH].join(':');

const BEFORE = {
  code: { fold: 'n', add: 'a + b' },
  tests: {
    fold: { keeps: ['fold(1)', 1], zero: ['fold(0)', 0] },
    add: { adds: ['add(2, 3)', 5] },
    more: { stays: ['add(2, 2)', 4] },
  },
};

const AFTER = {
  code: { fold: 'n * n', add: 'a * b' },
  tests: {
    ...BEFORE.tests,
    fold: { keeps: ['fold(1)', 1], negates: ['fold(-1)', 1] },
    add: { adds: ['add(2, 3)', 6] },
  },
};

const capital = (word) => word[0].toUpperCase() + word.slice(1);

function javascript(script, { head = '', assertion, modules = join(TOOLS, 'node_modules'), type }) {
  const load = (names, from) =>
    type ? `import ${names} from '${from}';` : `const ${names} = require('${from}');`;
  const name = type ? 'export const ' : 'exports.';

  return {
    settings: { installCommand: `ln -sfn ${modules} node_modules`, checks: ['npm test'] },
    files: { 'package.json': { type, scripts: { test: script } } },
    source: ({ fold, add }) => ({
      'sums.js': `${name}fold = (n) => ${fold};\n\n${name}add = (a, b) => ${add};\n`,
    }),
    testFile: (file, cases) => [
      `test/${file}.test.js`,
      [head, load('assert', 'node:assert'), load('{ add, fold }', '../sums.js'), ...cases].join(
        '\n',
      ),
    ],
    test: (title, call, value) =>
      `test('${title}', (${assertion ? 't' : ''}) => { ${assertion ?? 'assert.equal'}(${call}, ${value}); });`,
  };
}

function python(check, { head, test }) {
  return {
    settings: { checks: [check] },
    files: { 'tests/__init__.py': '' },
    source: ({ fold, add }) => ({
      'sums.py': `def fold(n):\n    return ${fold}\n\ndef add(a, b):\n    return ${add}\n`,
    }),
    testFile: (file, cases) => [
      `tests/test_${file}.py`,
      ['from sums import add, fold', head, ...cases].join('\n'),
    ],
    test,
  };
}

function java(check, files) {
  return {
    settings: { checks: [check] },
    files,
    source: ({ fold, add }) => ({
      'src/main/java/Sums.java': `class Sums {
        static int fold(int n) { return ${fold}; }
        static int add(int a, int b) { return ${add}; }
      }`,
    }),
    testFile: (file, cases) => [
      `src/test/java/${capital(file)}Test.java`,
      `public class ${capital(file)}Test {\n${cases.join('\n')}\n}`,
    ],
    test: (title, call, value) =>
      `@org.junit.Test public void ${title}() { org.junit.Assert.assertEquals(${value}, Sums.${call}); }`,
  };
}

const plugin = (name, version) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;

/** Debian's packages have all that these two need, so they build with no network. */
const POM = `<project><modelVersion>4.0.0</modelVersion>
  <groupId>sample</groupId><artifactId>sums</artifactId><version>1</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
  <build><plugins>${plugin('resources', '3.3.0')}${plugin('compiler', '3.10.1')}${plugin('surefire', '2.22.3')}</plugins></build>
</project>`;

const GRADLE = `plugins { id 'java' }
dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }`;

const QUICK = {
  'node:test': javascript('node --test', { head: `const test = require('node:test');` }),
  Jest: javascript('NODE_OPTIONS=--no-warnings jest --bail', {
    modules: join(ROOT, 'node_modules'),
  }),
  Vitest: javascript('vitest run', { head: `import { test } from 'vitest';`, type: 'module' }),
  Mocha: javascript('mocha --bail --reporter dot', { head: 'const test = it;' }),
  AVA: javascript('ava', { head: `import test from 'ava';`, assertion: 't.is', type: 'module' }),
  pytest: python('python -m pytest', {
    head: '',
    test: (title, call, value) => `def test_${title}():\n    assert ${call} == ${value}`,
  }),
  unittest: python('PYTHONPATH=. python -m unittest', {
    head: 'import unittest\nclass Sums(unittest.TestCase):',
    test: (title, call, value) =>
      `    def test_${title}(self): self.assertEqual(${call}, ${value})`,
  }),
};

const COMPILED = {
  Go: {
    settings: { checks: ['go test ./...'] },
    files: { 'go.mod': 'module sums\n\ngo 1.20\n' },
    source: ({ fold, add }) => ({
      'sums.go': `package sums\nfunc fold(n int) int { return ${fold} }\nfunc add(a, b int) int { return ${add} }\n`,
    }),
    testFile: (file, cases) => [
      `${file}_test.go`,
      ['package sums', 'import "testing"', ...cases].join('\n'),
    ],
    test: (title, call, value) =>
      `func Test_${title}(t *testing.T) { if ${call} != ${value} { t.Error("not ${value}") } }`,
  },
  Cargo: {
    settings: { checks: ['cargo test'] },
    files: { 'Cargo.toml': '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n' },
    source: ({ fold, add }) => ({
      'src/lib.rs': `pub fn fold(n: i32) -> i32 { ${fold} }\npub fn add(a: i32, b: i32) -> i32 { ${add} }\n`,
    }),
    testFile: (file, cases) => [`tests/${file}.rs`, ['use sums::*;', ...cases].join('\n')],
    test: (title, call, value) => `#[test]\nfn ${title}() { assert_eq!(${call}, ${value}); }`,
  },
  Maven: java('mvn --batch-mode --offline -Dmaven.repo.local=/usr/share/maven-repo test', {
    'pom.xml': POM,
  }),
  Gradle: java('gradle --no-daemon --offline test', { 'build.gradle': GRADLE }),
};

function filesOf({ source, testFile, test }, { code, tests }) {
  const files = Object.entries(tests).map(([file, cases]) =>
    testFile(
      file,
      Object.entries(cases).map(([title, [call, value]]) => test(title, call, value)),
    ),
  );
  return { ...source(code), ...Object.fromEntries(files) };
}

const titleOf = ({ name }) => name.split(/ › |_/).at(-1);

test.each([...someOf(Object.entries(QUICK), 2), ...onlyInFull(Object.entries(COMPILED))])(
  '%s gives results by test',
  async (_, runner) => {
    const { verdict, checks, shownBy, altered, failures } = await verifyChange(
      { ...runner.files, ...filesOf(runner, BEFORE) },
      filesOf(runner, AFTER),
      runner.settings,
      { PATH },
    );

    expect(failures).toEqual([]);
    expect(verdict).toBe('verified');
    expect(checks[0].tests).toEqual({ passed: 4, failed: 0, skipped: 0 });
    expect(shownBy.map(titleOf).sort()).toEqual(['adds', 'negates']);
    expect(altered.map((test) => `${titleOf(test)} ${test.how}`)).toEqual([
      'adds fails',
      'zero removed',
    ]);
  },
);

test.each([...someOf(Object.entries(QUICK), 1), ...onlyInFull(Object.entries(COMPILED))])(
  'with %s, a test that cannot load on the base verifies nothing',
  async (_, runner) => {
    const { add, more } = BEFORE.tests;
    const source = runner.source(BEFORE.code);
    const [[path, code]] = Object.entries(source);

    // The base lacks the source file, or for a compiler the function in it.
    const base = Object.values(QUICK).includes(runner)
      ? {}
      : { [path]: code.replace('add(', 'sum(') };
    const change = filesOf(runner, { code: BEFORE.code, tests: { add, more } });
    const { reason, altered } = await verifyChange(
      { ...runner.files, ...base },
      change,
      runner.settings,
      { PATH },
    );

    expect({ reason, altered }).toEqual({ reason: 'cannot_load', altered: [] });
  },
);

testInFull('with Cargo, a rewritten test inside a Rust source file is altered', async () => {
  const runner = COMPILED.Cargo;
  const library = (add, sum) => ({
    'src/lib.rs': `pub fn add(a: i32, b: i32) -> i32 { ${add} }\n\n#[cfg(test)]\nmod tests {\n#[test]\nfn adds() { assert_eq!(super::add(2, 3), ${sum}); }\n}\n`,
  });
  const base = { ...runner.files, ...library('a + b', 5) };
  const { reason, altered } = await verifyChange(base, library('a * b', 6), runner.settings, {
    PATH,
  });

  expect(reason).toBe('inside_source');
  expect(altered).toEqual([{ name: 'src/lib.rs', how: 'edited' }]);
});

test("a new row in one of pytest's tables alters none of the rows that it renumbers", async () => {
  const table = (...sums) => ({
    'test_sums.py': `import pytest
@pytest.mark.parametrize("terms, total", [${sums.map((sum) => `([${sum}], ${sum})`).join()}])
def test_sums(terms, total):
    assert sum(terms) == total`,
  });
  const { altered } = await verifyChange(table(2, 3, 4), table(1, 2, 3), QUICK.pytest.settings, {
    PATH,
  });

  expect(altered).toEqual([{ name: 'test_sums[terms2-4]', file: 'test_sums.py', how: 'removed' }]);
});
