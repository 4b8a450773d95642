// Jest's Node environment, made faster. There each use of a global such as `Object` goes through a
// proxy. A variable of the same name and value hides the global, and costs nothing to use.

import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS = `Array, BigInt, Boolean, Buffer, Error, JSON, Map, Math, Number, Object, Promise,
  Proxy, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakSet, isNaN, parseInt`;

export default class Environment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`let { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
