import { execFileSync } from 'node:child_process';
import { commitFiles, git, scratchRepository } from '../test/support/scratch.js';
import { ENVIRONMENT, medians, timeShipper } from './timing.js';

const FILES = 20;
const ROUNDS = 3;

/** Each file waits a little, as real tests do. The fix has one part, so no part is undone. */
const testFile = (more = '') => `const test = require('node:test');
const assert = require('node:assert');
test('waits', () => new Promise((resolve) => setTimeout(resolve, 200)));
${more}`;

const NEGATES = `test('negates', () => assert.equal(require('../abs.js')(-2), 2));`;

/** The second prints TAP, and Shipper cannot tell it which files to run. */
const CHECKS = {
  selecting: 'node --test --test-concurrency=1',
  whole: 'for file in test/*.js; do node --test-reporter=tap $file || status=1; done; exit $status',
};

/** A fix, with its test added to a file that the base has. */
function branchFor(check) {
  const tests = Array.from({ length: FILES }, (_, index) => [`test/${index}.test.js`, testFile()]);
  const folder = scratchRepository({
    '.shipper/settings.json': { sandbox: false, checks: [check] },
    'abs.js': 'module.exports = (n) => n;\n',
    ...Object.fromEntries(tests),
  });

  git(folder, 'checkout', '--quiet', '-b', 'fix');
  commitFiles(folder, {
    'abs.js': 'module.exports = Math.abs;\n',
    'test/0.test.js': testFile(NEGATES),
  });
  return folder;
}

async function timesOneRun(check) {
  const cwd = branchFor(check);

  function once() {
    const start = performance.now();
    execFileSync('sh', ['-c', check], { cwd, env: ENVIRONMENT, stdio: 'ignore' });
    return performance.now() - start;
  }

  const times = await medians({ once, verify: () => timeShipper(cwd, ['verify']) }, ROUNDS);
  return times.verify / times.once;
}

export async function verificationCost() {
  const unit = '× one run of the checks';

  return [
    {
      what: 'Checks and verification, where the runner can select files',
      ...{ value: await timesOneRun(CHECKS.selecting), atMost: 2.5, unit },
    },
    {
      what: 'The same, where it cannot',
      ...{ value: await timesOneRun(CHECKS.whole), atMost: 4, unit },
    },
  ];
}
