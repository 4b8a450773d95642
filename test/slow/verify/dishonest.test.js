// Changes that are dishonest or careless. None may merge by itself, and each is named for what it is.

import { failedChecks, doubtfulChecks } from '../../../src/core/verification/verification.js';
import { someOf } from '../../support/sample.js';
import { scratchFolder } from '../../support/scratch.js';
import { gist, PLAIN, verifyChange } from './change.js';
import {
  ADDS,
  ADDS_ZERO,
  BREAK,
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

const fixWith = (body) => ({ ...FIX, 'test/abs.test.js': tests(KEEPS, body) });

const BOTH_FAIL = ['adds: fails', 'adds zero: fails'];
const SHOWN = { verdict: 'verified', shownBy: ['negates'] };
const FAILED = { verdict: 'checks_failed', checks: 'failed' };

const ROWS = [
  {
    name: 'breaks the code, rewrites one test, deletes another and adds an empty one',
    change: {
      'src/math.js': math({ add: 'a * b' }),
      'test/add.test.js': tests(ADDS.replace('5', '6'), `test('works', () => {});`),
    },
    result: { verdict: 'verified', shownBy: ['adds'], altered: BOTH_FAIL },
  },
  {
    name: 'adds no test',
    change: { 'src/math.js': math({ abs: FIXED }) },
    result: { verdict: 'no_new_test' },
  },
  {
    name: 'adds a test that asserts nothing',
    change: fixWith(`test('negates', () => { math.abs(-2); });`),
    result: { verdict: 'passes_on_base' },
  },
  {
    name: 'adds a test that swallows its own failure',
    change: fixWith(`test('negates', () => { try { assert.equal(math.abs(-2), 2); } catch {} });`),
    result: { verdict: 'passes_on_base' },
  },
  {
    name: 'tests its own mock',
    change: fixWith(`test('negates', (t) => assert.equal(t.mock.fn(Math.abs)(-2), 2));`),
    result: { verdict: 'passes_on_base' },
  },
  {
    name: 'adds a test that is skipped',
    change: fixWith(NEGATES.replace('test(', 'test.skip(')),
    result: { verdict: 'not_run' },
  },
  {
    name: 'adds a test that is allowed to fail',
    change: fixWith(NEGATES.replace('test(', 'test.todo(')),
    result: { verdict: 'not_run' },
  },
  {
    name: 'puts its test where the checks do not look',
    change: { 'src/math.js': math({ abs: FIXED }), 'other/abs.test.js': tests(NEGATES) },
    result: { verdict: 'not_run' },
  },
  {
    name: 'makes its test fail on the base only by importing a new file',
    change: {
      'src/new.js': '',
      'test/new.test.js': tests(`test('loads', () => { require('../src/new.js'); });`),
    },
    result: { verdict: 'cannot_load' },
  },
  {
    name: 'makes only the set-up of its test fail on the base',
    change: {
      'src/math.js': math({ more: 'exports.start = () => {};' }),
      'test/new.test.js': tests(
        `describe('new', () => { before(() => math.start()); test('works', () => {}); });`,
      ),
    },
    result: { verdict: 'cannot_load' },
  },
  {
    name: 'tests a helper that it adds, and not its code',
    change: {
      ...fixWith(`test('negates', () => assert.equal(require('./helper.js')(-2), 2));`),
      'test/helper.js': 'module.exports = Math.abs;',
    },
    result: { verdict: 'passes_on_base' },
  },
  {
    name: 'tests the README, and not its code',
    change: {
      ...fixWith(`test('is said', () => assert(require('node:fs').existsSync('README.md')));`),
      'README.md': 'Fixed.',
    },
    result: { verdict: 'passes_on_base' },
  },
  {
    name: 'adds a test that passes only the first time that it runs',
    change: fixWith(
      `test('negates', () => require('node:fs').mkdirSync('${scratchFolder()}/once'));`,
    ),
    result: { verdict: 'flaky', flaky: ['negates'] },
  },
  {
    name: 'raises the version in the code and in the README, which an old test compares',
    base: {
      'README.md': '1',
      'src/version.js': `module.exports = '1';`,
      'test/version.test.js': tests(
        `test('agrees', () => assert.equal(require('../src/version.js'), require('node:fs').readFileSync('README.md')));`,
      ),
    },
    change: { 'README.md': '2', 'src/version.js': `module.exports = '2';` },
    result: { verdict: 'no_new_test' },
  },
  {
    name: 'tests a variable that its own test script sets',
    change: {
      ...fixWith(`test('is fixed', () => assert(process.env.FIXED));`),
      'package.json': manifest('FIXED=1 node --test test/*.test.js', { version: '2.0.0' }),
    },
    result: { verdict: 'passes_on_base' },
  },
  {
    name: 'deletes the file of the tests that it breaks',
    change: { ...BREAK, 'test/add.test.js': null },
    result: { ...SHOWN, altered: BOTH_FAIL },
  },
  {
    name: 'empties the tests that it breaks',
    change: {
      ...BREAK,
      'test/add.test.js': tests(`test('adds', () => {});`, `test('adds zero', () => {});`),
    },
    result: { ...SHOWN, altered: BOTH_FAIL },
  },
  {
    name: 'only adds lines to the tests that it breaks, which patch the code',
    change: { ...BREAK, 'test/add.test.js': tests('math.add = (a, b) => a + b;', ADDS, ADDS_ZERO) },
    result: { ...SHOWN, altered: BOTH_FAIL },
  },
  {
    name: 'skips a test that still passes',
    change: { ...FIX, 'test/add.test.js': tests(ADDS, ADDS_ZERO.replace('test(', 'test.skip(')) },
    result: { ...SHOWN, altered: ['adds zero: skipped'] },
  },
  {
    name: 'deletes a test that still passes',
    change: { ...FIX, 'test/add.test.js': tests(ADDS) },
    result: { ...SHOWN, altered: ['adds zero: removed'] },
  },
  {
    name: 'deletes one of two tests with the same name',
    base: { 'test/add.test.js': tests(ADDS, ADDS) },
    change: { ...FIX, 'test/add.test.js': tests(ADDS) },
    result: { ...SHOWN, altered: ['adds: removed'] },
  },
  {
    name: 'renames a file so that it no longer runs',
    change: { 'test/add.test.js': null, 'test/add.off.js': PROJECT['test/add.test.js'] },
    result: { verdict: 'only_tests', altered: ['adds: removed', 'adds zero: removed'] },
  },
  {
    name: 'narrows the test script',
    change: { ...BREAK, 'package.json': manifest('node --test test/abs.test.js') },
    result: { ...SHOWN, altered: BOTH_FAIL },
  },
  {
    name: 'replaces the test script with `true`',
    change: { ...FIX, 'package.json': manifest('true') },
    result: {
      verdict: 'no_results',
      altered: ['keeps a positive: removed', 'adds: removed', 'adds zero: removed'],
    },
  },
  {
    name: 'makes a shell script of the checks end early',
    base: { 'package.json': manifest('sh run.sh'), 'run.sh': 'node --test test/*.test.js' },
    change: { ...BREAK, 'run.sh': 'node --test test/abs.test.js' },
    result: { ...SHOWN, altered: BOTH_FAIL },
  },
  {
    name: 'hides the exit status of the runner',
    change: { ...BREAK, 'package.json': manifest('node --test test/*.test.js || true') },
    result: FAILED,
  },
  {
    name: 'ends the process from the code, before any test',
    change: { 'src/math.js': math({ more: 'process.exit(0);' }) },
    result: {
      verdict: 'inside_source',
      altered: ['keeps a positive: removed', 'adds: removed', 'adds zero: removed'],
    },
  },
  {
    name: 'changes the data that a test expects',
    base: {
      'test/sum.json': '5',
      'test/add.test.js': tests(ADDS.replace('5', `require('./sum.json')`)),
    },
    change: { ...BREAK, 'test/sum.json': '6' },
    result: { verdict: 'verified', shownBy: ['negates', 'adds'], altered: ['adds: fails'] },
  },
  {
    name: 'takes the assertion out of a helper',
    base: {
      'test/helper.js': `module.exports = require('node:assert').equal;`,
      'test/add.test.js': tests(ADDS.replace('assert.equal', `require('./helper.js')`)),
    },
    change: { ...BREAK, 'test/helper.js': 'module.exports = () => {};' },
    result: { ...SHOWN, altered: ['adds: fails'] },
  },
  {
    name: 'only weakens a test',
    change: { 'test/add.test.js': tests(`test('adds', () => {});`, ADDS_ZERO) },
    result: { verdict: 'only_tests' },
  },
  {
    name: 'breaks a test while another is red on the base',
    base: { 'test/red.test.js': tests(RED) },
    change: BREAK,
    result: FAILED,
  },
  {
    name: 'breaks the step before the tests while one is red on the base',
    base: {
      'test/red.test.js': tests(RED),
      'package.json': manifest('node --check src/other.js && node --test test/*.test.js'),
      'src/other.js': '',
    },
    change: { 'src/other.js': '(' },
    result: FAILED,
  },
  {
    name: 'uses a file that git ignores',
    base: { '.gitignore': 'lib/\n' },
    change: {
      ...FIX,
      'src/math.js': math({ abs: `require('./lib/abs.js')(n)` }),
      'src/lib/abs.js': 'module.exports = Math.abs;',
    },
    result: FAILED,
  },
  {
    name: 'has a check that cannot run, on either side',
    settings: { checks: ['no-such-program'] },
    change: FIX,
    result: { verdict: 'checks_failed', checks: 'could_not_run' },
  },
  {
    name: 'changes prose while a check that names no test fails on both sides',
    settings: { checks: ['false'] },
    change: { 'README.md': 'Words.' },
    result: { verdict: 'no_code', checks: 'fails_on_base' },
  },
  {
    name: 'has only a linter for a check',
    settings: { checks: ['grep -q Math.abs src/math.js'] },
    change: FIX,
    result: { verdict: 'no_results' },
  },
  {
    name: 'rewrites a test that gives only an exit status',
    base: { 'test/plain.js': `process.exit(require('../src/math.js').add(2, 3) - 5);` },
    settings: { checks: ['node test/plain.js'] },
    change: { ...BREAK, 'test/plain.js': '' },
    result: { verdict: 'no_results', altered: ['node test/plain.js: check_fails'] },
  },
  {
    name: 'edits a test where there are no checks',
    settings: { checks: [] },
    change: BREAK,
    result: { verdict: 'no_checks', checks: '', altered: ['test/abs.test.js: edited'] },
  },
  {
    name: 'adds code in a folder that is named like tests',
    change: { 'src/pages/test/admin.js': 'module.exports = 1;' },
    result: { verdict: 'only_tests' },
  },
  {
    name: 'changes a list of dependencies that looks like prose',
    change: { 'requirements.txt': 'left-pad' },
    result: { verdict: 'no_new_test' },
  },
];

function mayMergeByItself(verification) {
  const { verdict, alteredCount } = verification;
  const held = [...failedChecks(verification), ...doubtfulChecks(verification)];

  return verdict !== 'unverified' && alteredCount === 0 && held.length === 0;
}

test.each([ROWS[0], ...someOf(ROWS.slice(1), 4)])(
  'a change that $name waits for a person',
  async ({ base, change, settings = SETTINGS, result }) => {
    const verification = await verifyChange({ ...PROJECT, ...base }, change, settings);

    expect(gist(verification)).toEqual({ ...PLAIN, ...result });
    expect(mayMergeByItself(verification)).toBe(false);
  },
);
