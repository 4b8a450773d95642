// A reporter for `node --test`, whose own do not say which file a test is in. One line for each test.
// `init` copies this into repositories, where `node --test` would run a file whose name ends in `-test`.

const { resolve } = require('node:path');

const DID_NOT_RUN = ['hookFailed', 'cancelledByParent'];

module.exports = async function* report(events) {
  const titles = [];
  const errors = new Map();

  for await (const { type, data } of events) {
    if (type === 'test:start') titles.splice(data.nesting, Infinity, data.name);
    if (type === 'test:stderr' && /^\w*Error\b/m.test(data.message)) {
      errors.set(resolve(data.file), /^\w*Error\b.*/m.exec(data.message)[0]);
    }
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const { error, type: kind } = data.details;
    const isOwnFailure = error && error.failureType !== 'subtestsFailed';
    if (kind === 'suite' && !isOwnFailure) continue;

    // A file stands for itself if it could not load, or is a script that names no test.
    const isFile = resolve(data.name) === data.file;
    const message = isFile ? errors.get(data.file) : (error?.cause?.message ?? error?.message);
    const hasRun = isFile
      ? message?.startsWith('AssertionError')
      : kind !== 'suite' && !DID_NOT_RUN.includes(error?.failureType);

    let status = hasRun ? 'failed' : 'broken';
    if (!error) status = 'passed';
    if (data.skip || data.todo) status = 'skipped';

    const path = isFile ? [] : [...titles.slice(0, data.nesting), data.name];
    yield `${JSON.stringify({ file: data.file, path, status, message })}\n`;
  }
};
