// Mocha takes one reporter. This one prints as its usual one does, and writes a line for each test.

const { appendFileSync } = require('node:fs');
const { createRequire } = require('node:module');

const { program, report } = JSON.parse(process.env.SHIPPER_MOCHA);
const { Spec } = createRequire(program)('..').reporters;

module.exports = function Reporter(runner, options) {
  new Spec(runner, options);
  appendFileSync(report, '');

  function write(test, status, error) {
    const file = test.file ?? test.parent?.file;
    const line = { file, path: test.titlePath(), status, message: error?.message };
    appendFileSync(report, `${JSON.stringify(line)}\n`);
  }

  runner.on('pass', (test) => write(test, 'passed'));
  runner.on('pending', (test) => write(test, 'skipped'));
  runner.on('fail', (test, error) =>
    write(test, test.type === 'hook' ? 'broken' : 'failed', error),
  );
};
