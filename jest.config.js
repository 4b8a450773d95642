import { availableParallelism } from 'node:os';

const shared = {
  testEnvironment: '<rootDir>/test/support/environment.js',
  // Jest's clean-up of globals can overflow the stack when test files share a process.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // Sources import each other as `./x.js`, the name that the file has once it is compiled.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  roots: ['<rootDir>/src', '<rootDir>/test'],
};

export default {
  globalSetup: '<rootDir>/test/support/fresh-dist.js',
  testTimeout: 300_000,
  testSequencer: '<rootDir>/test/support/slow-first.js',
  // Tests spend part of their time waiting, which leaves room for one more.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps each file's modules, and the larger it grows the longer it takes to start a process.
  workerIdleMemoryLimit: '150MB',
  projects: [
    {
      ...shared,
      displayName: 'quick',
      testMatch: ['<rootDir>/test/**/*.test.js'],
      testPathIgnorePatterns: ['<rootDir>/test/slow/'],
    },
    { ...shared, displayName: 'slow', testMatch: ['<rootDir>/test/slow/**/*.test.js'] },
  ],
};
