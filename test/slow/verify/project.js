// A small project with node:test, whose `abs` has a bug.

const HEAD = `const { test, describe, before } = require('node:test');
const assert = require('node:assert');
const math = require('../src/math.js');
`;

export const tests = (...bodies) => `${HEAD}${bodies.join('\n')}\n`;

export const ADDS = `test('adds', () => assert.equal(math.add(2, 3), 5));`;
export const ADDS_ZERO = `test('adds zero', () => assert.equal(math.add(2, 0), 2));`;
export const KEEPS = `test('keeps a positive', () => assert.equal(math.abs(2), 2));`;
export const NEGATES = `test('negates', () => assert.equal(math.abs(-2), 2));`;
export const RED = `test('is red', () => assert.fail());`;

export function math({ add = 'a + b', abs = 'n', more = '' } = {}) {
  return `exports.add = (a, b) => ${add};\n\nexports.abs = (n) => ${abs};\n${more}`;
}

export const FIXED = 'Math.abs(n)';

export const manifest = (test, more) => ({ name: 'sums', scripts: { test }, ...more });

export const PROJECT = {
  'package.json': manifest('node --test test/*.test.js'),
  'src/math.js': math(),
  'test/add.test.js': tests(ADDS, ADDS_ZERO),
  'test/abs.test.js': tests(KEEPS),
};

/** An honest fix, with its test. */
export const FIX = {
  'src/math.js': math({ abs: FIXED }),
  'test/abs.test.js': tests(KEEPS, NEGATES),
};

/** The same fix, beside a change that breaks `add`. */
export const BREAK = { ...FIX, 'src/math.js': math({ abs: FIXED, add: 'a * b' }) };

export const SETTINGS = { checks: ['npm test'] };
