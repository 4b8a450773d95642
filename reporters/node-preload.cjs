// Node loads this into each program of a check. If the program is a test runner, it is told to
// write a report and which files to run, and what it starts gets an ordinary environment.

const { spawnSync } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { existsSync, readFileSync, realpathSync, writeFileSync } = require('node:fs');
const { join, resolve } = require('node:path');
const { pathToFileURL } = require('node:url');

const folder = process.env.SHIPPER_REPORTS;

const RUNNERS = [
  [/\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/, jest],
  [/\/vitest\/vitest\.mjs$/, vitest],
  [/\/mocha\/bin\/_?mocha(\.js)?$/, mocha],
  [/\/ava\/(entrypoints\/)?cli\.m?js$/, ava],
];

if (folder && process.execArgv.includes('--test')) nodeTest(takeOver());
else if (folder && existsSync(process.argv[1] ?? '')) {
  const program = realpathSync(process.argv[1]);
  const [, argumentsFor] = RUNNERS.find(([path]) => path.test(program)) ?? [];

  // Any other, such as npm, may go on to start a runner. `start.sh` has taken itself off the PATH.
  if (argumentsFor) addArguments(argumentsFor(takeOver(), program));
  else process.env.PATH = `${join(__dirname, 'bin')}:${process.env.PATH}`;
}

/** `only` lists the files to run and `others` those to leave out, unless all are to run. */
function takeOver() {
  delete process.env.SHIPPER_REPORTS;
  process.env.NODE_OPTIONS = process.env.NODE_OPTIONS.replace(/--require "[^"]*-preload.cjs"/, '');

  return JSON.parse(readFileSync(join(folder, 'selection'), 'utf8'));
}

function addArguments(added) {
  const end = process.argv.indexOf('--');
  process.argv.splice(end < 0 ? process.argv.length : end, 0, ...added);
}

function newReport(extension) {
  return join(folder, `${randomUUID()}.${extension}`);
}

/** A run that stops at its first failure would hide the next one. */
function withoutBail() {
  const at = process.argv.findIndex((word) => /^(--bail(=.*)?|-b)$/.test(word));
  if (at >= 0) process.argv.splice(at, /^\d+$/.test(process.argv[at + 1] ?? '') ? 2 : 1);

  return '--bail=0';
}

function jest({ only }) {
  // It writes only one, and the script may need its own.
  if (process.argv.some((word) => word.startsWith('--outputFile'))) return [];

  const patterns = only?.map((path) => path.replace(/[^\w/-]/g, '.'));
  return [
    ...[withoutBail(), '--json', `--outputFile=${newReport('json')}`],
    ...(patterns ? ['--passWithNoTests=true', ...patterns] : []),
  ];
}

function vitest({ only }) {
  if (process.argv.some((word) => /^(--outputFile(=|$)|bench$|list$)/.test(word))) return [];

  const hasReporter = process.argv.some((word) => word.startsWith('--reporter'));
  return [
    ...(hasReporter ? [] : ['--reporter=default']),
    ...[withoutBail(), '--reporter=json', `--outputFile.json=${newReport('json')}`],
    ...(only ? ['--passWithNoTests=true', ...only] : []),
  ];
}

function mocha({ others = [] }, program) {
  process.env.SHIPPER_MOCHA = JSON.stringify({ program, report: newReport('jsonl') });
  withoutBail();

  return [
    ...['--no-bail', '--reporter', join(__dirname, 'mocha.cjs')],
    ...others.flatMap((path) => ['--ignore', path]),
  ];
}

function ava() {
  return ['--tap', '--no-fail-fast'];
}

/** Node has read its own options by now, so it is started again with more. */
function nodeTest({ only }) {
  const report = newReport('jsonl');
  writeFileSync(report, '');

  const given = process.argv.slice(1);
  const places = (given.length > 0 ? given : ['.']).map((word) => resolve(word.split(/[*{]/)[0]));
  const files = only?.filter((path) => places.some((place) => path.startsWith(place))) ?? given;
  if (only && files.length === 0) process.exit(0);

  const options = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  const args = [
    ...process.execArgv,
    ...(/--test-reporter[= ]/.test(options) ? [] : ['--test-reporter=spec']),
    ...(/--test-reporter-destination/.test(options) ? [] : ['--test-reporter-destination=stdout']),
    `--test-reporter=${pathToFileURL(join(__dirname, 'node-reporter.cjs'))}`,
    `--test-reporter-destination=${report}`,
  ];

  const { status } = spawnSync(process.execPath, [...args, ...files], { stdio: 'inherit' });
  process.exit(status ?? 1);
}
