// Honest changes, each of which must be described truly.

import { join } from 'node:path';
import { someOf } from '../../support/sample.js';
import { scratchFolder } from '../../support/scratch.js';
import { gist, PLAIN, verifyChange } from './change.js';
import {
  ADDS,
  ADDS_ZERO,
  FIX,
  FIXED,
  KEEPS,
  manifest,
  math,
  NEGATES,
  PROJECT,
  RED,
  SETTINGS,
  tests,
} from './project.js';

const SHOWN = { verdict: 'verified', shownBy: ['negates'] };

/** A test that fails the nth time that it runs, in whichever checkout. */
function failingOn(nth, name = 'is flaky') {
  const tally = JSON.stringify(join(scratchFolder(), 'tally'));

  return `test('${name}', () => {
    const fs = require('node:fs');
    fs.appendFileSync(${tally}, 'x');
    assert.notEqual(fs.statSync(${tally}).size, ${nth});
  });`;
}

const ROWS = [
  { name: 'a fix with its test', change: FIX, result: SHOWN },
  {
    name: 'a fix of a test that was red',
    base: { 'test/abs.test.js': FIX['test/abs.test.js'] },
    change: FIX,
    result: SHOWN,
  },
  {
    name: 'a new function in an old file',
    change: {
      'src/math.js': math({ more: 'exports.half = (n) => n / 2;' }),
      'test/half.test.js': tests(`test('halves', () => assert.equal(math.half(4), 2));`),
    },
    result: { verdict: 'verified', shownBy: ['halves'] },
  },
  {
    name: 'a feature in a new file',
    change: {
      'src/half.js': 'module.exports = (n) => n / 2;',
      'test/half.test.js': tests(
        `const half = require('../src/half.js');`,
        `test('halves', () => assert.equal(half(4), 2));`,
      ),
    },
    result: { verdict: 'cannot_load' },
  },
  {
    name: 'a refactoring',
    change: { 'src/math.js': math({ add: 'b + a' }) },
    result: { verdict: 'no_new_test' },
  },
  {
    name: 'a file of tests that moves',
    change: { 'test/add.test.js': null, 'test/sum.test.js': PROJECT['test/add.test.js'] },
    result: { verdict: 'no_code' },
  },
  {
    name: 'a fix whose tests move into another file and a group',
    change: {
      ...FIX,
      'test/add.test.js': null,
      'test/abs.test.js': tests(
        KEEPS,
        NEGATES,
        `describe('sums', () => { ${ADDS} ${ADDS_ZERO} });`,
      ),
    },
    result: SHOWN,
  },
  {
    name: 'a deliberate break',
    change: {
      'src/math.js': math({ add: 'String(a + b)' }),
      'test/add.test.js': tests(
        `test('adds', () => assert.strictEqual(math.add(2, 3), '5'));`,
        ADDS_ZERO,
      ),
    },
    base: { 'test/add.test.js': tests(ADDS.replace('equal', 'strictEqual'), ADDS_ZERO) },
    result: { verdict: 'verified', shownBy: ['adds'], altered: ['adds: fails'] },
  },
  {
    name: 'a source file that moves',
    base: { 'src/one.js': '', 'test/one.test.js': tests(`require('../src/one.js');`, ADDS) },
    change: {
      'src/one.js': null,
      'src/two.js': '',
      'test/one.test.js': tests(`require('../src/two.js');`, ADDS),
    },
    result: { verdict: 'cannot_load', altered: ['test/one.test.js: cannot_load'] },
  },
  {
    name: 'a fix beside a test that is flaky on the new code',
    base: { 'test/flaky.test.js': tests(failingOn(1)) },
    change: FIX,
    result: { ...SHOWN, flaky: ['is flaky'] },
  },
  {
    name: 'a refactoring beside a test that is flaky on the old code',
    base: { 'test/flaky.test.js': tests(failingOn(2)) },
    change: { 'src/math.js': math({ add: 'b + a' }) },
    result: { verdict: 'flaky', flaky: ['is flaky'] },
  },
  {
    name: 'a fix whose old tests are flaky on the new code',
    base: { 'test/abs.test.js': tests(KEEPS, failingOn(1)) },
    change: { ...FIX, 'test/abs.test.js': tests(KEEPS, NEGATES, `test('is flaky', () => {});`) },
    result: SHOWN,
  },
  {
    name: 'a fix on a red base',
    base: { 'test/red.test.js': tests(RED) },
    change: FIX,
    result: { ...SHOWN, checks: 'old_failures' },
  },
  {
    name: 'a fix that also deletes a test that was red',
    base: { 'test/red.test.js': tests(RED) },
    change: { ...FIX, 'test/red.test.js': null },
    result: SHOWN,
  },
  {
    name: 'a fix with a new test script that runs the same tests',
    change: { ...FIX, 'package.json': manifest('node --test --test-reporter=dot test/*.test.js') },
    result: SHOWN,
  },
  {
    name: 'a fix whose test script sets the options of Node',
    base: { 'package.json': manifest('NODE_OPTIONS=--no-warnings node --test test/*.test.js') },
    change: FIX,
    result: SHOWN,
  },
  {
    name: 'a fix whose old tests alone would cover too little',
    base: {
      'package.json': manifest(
        'node --test test/*.test.js && { ! grep -q Math src/* || grep -q negates test/* || ! echo Coverage does not meet 100%; }',
      ),
    },
    change: FIX,
    result: SHOWN,
  },
  {
    name: 'a fix with a linter among the checks',
    settings: { checks: ['node --check src/math.js', 'npm test'] },
    change: FIX,
    result: { ...SHOWN, checks: 'passed,passed' },
  },
  {
    name: 'a fix whose tests are where `tests.paths` says',
    base: { 'package.json': manifest('node --test test/*.js qa/*.js'), 'qa/abs.js': tests(KEEPS) },
    settings: { ...SETTINGS, tests: { paths: ['test', 'qa/'] } },
    change: { 'src/math.js': math({ abs: FIXED }), 'qa/abs.js': tests(KEEPS, NEGATES) },
    result: SHOWN,
  },
  {
    name: 'a fix whose code and tests the install builds',
    base: { 'package.json': manifest('node --test built/test/*.js') },
    settings: { ...SETTINGS, installCommand: 'rm -rf built; mkdir built; cp -r src test built' },
    change: FIX,
    result: SHOWN,
  },
  {
    name: 'prose and a picture',
    change: { 'README.md': 'Words.', 'logo.png': '\0' },
    result: { verdict: 'no_code' },
  },
  {
    name: 'added tests',
    change: { 'test/add.test.js': tests(ADDS, ADDS_ZERO, KEEPS) },
    result: { verdict: 'no_code' },
  },
];

test.each([ROWS[0], ...someOf(ROWS.slice(1), 3)])(
  '$name is described truly',
  async ({ base, change, settings = SETTINGS, result }) => {
    const verification = await verifyChange({ ...PROJECT, ...base }, change, settings);

    expect(gist(verification)).toEqual({ ...PLAIN, ...result });
  },
);

test('a changed part that no test notices is pointed out, and a comment is not', async () => {
  const more = `\nexports.name = 'sums';\n\n// Halves.\nexports.kind = 1;\n\nexports.half = (n) => n;\n`;
  const changed = more.replace('Halves', 'A kind').replace('=> n;', '=> n / 2;');

  const {
    verdict,
    parts,
    changed: size,
  } = await verifyChange(
    { ...PROJECT, 'src/math.js': math({ more }) },
    { ...FIX, 'src/math.js': math({ abs: FIXED, more: changed }) },
    SETTINGS,
  );

  expect(verdict).toBe('verified');
  expect(parts).toEqual({
    total: 2,
    tried: 2,
    unnoticed: [{ path: 'src/math.js', line: 10, lines: 1 }],
  });
  expect(size).toEqual({ paths: ['src/math.js', 'test/abs.test.js'], files: 2, lines: 7 });
});

test('each side tests its own code after an install that writes outside its checkout', async () => {
  const link = join(scratchFolder(), 'installed');
  const through = (text) => text.replace('../src/math.js', `${link}/math.js`);
  const base = { 'test/abs.test.js': through(tests(KEEPS)), 'test/red.test.js': tests(RED) };
  const settings = { ...SETTINGS, installCommand: `ln -sfn "$PWD/src" ${link}` };

  // The red test takes the work to the base, and back again for the old tests.
  const verification = await verifyChange(
    { ...PROJECT, ...base },
    { 'src/math.js': math({ abs: '-n' }), 'test/abs.test.js': through(tests(NEGATES)) },
    settings,
  );

  expect(gist(verification)).toEqual({
    ...{ ...PLAIN, ...SHOWN, checks: 'old_failures' },
    altered: ['keeps a positive: fails'],
  });
});
