import { judgeCi } from '../../src/core/pulls/ci.js';

const check = (name, state, more) => ({ name, state, required: false, ...more });
const needed = (state) => check('test', state, { required: true, workflow: 'ci.yml' });
const run = (state) => check('CI', state, { wholeRun: true, workflow: 'ci.yml' });
const licence = check('licence', 'passed');

const REQUIRES = { checks: ['test'] };
const HAS_CI = { workflows: ['ci.yml'] };

// prettier-ignore
test.each([
  ['an optional failure', [needed('passed'), check('preview', 'failed')], REQUIRES, 'passed', 'failed'],
  ['an optional check that never ends', [needed('passed'), check('preview', 'pending')], REQUIRES, 'passed', 'pending'],
  ['a required failure beside that', [needed('failed'), check('preview', 'pending')], REQUIRES, 'failed', 'pending'],
  ['a required failure whose own run goes on', [{ ...needed('failed'), run: 7 }, check('e2e', 'pending', { run: 7 })], REQUIRES, 'pending', 'pending'],
  ['a required check that was skipped', [needed('skipped'), licence], { ...REQUIRES, ...HAS_CI }, 'passed', 'absent'],
  ["a required name from an app that the rule doesn't accept", [check('test', 'passed')], REQUIRES, 'pending', 'pending'],
  ['a required check whose run waits for approval', [run('unapproved')], REQUIRES, 'unapproved', 'unapproved'],
  ['a required check whose run failed to start', [run('failed')], REQUIRES, 'failed', 'failed'],
  ["an app's check where CI has not run", [licence], HAS_CI, 'pending', 'pending'],
  ["an app's check where CI was skipped", [licence, run('skipped')], HAS_CI, 'absent', 'absent'],
  ['no check where CI has not run', [], HAS_CI, 'absent', 'pending'],
  ['an ignored failure', [licence, check('deploy (eu/west)', 'failed')], { ignored: ['deploy (*)'] }, 'passed', 'passed'],
  ['an ignored workflow that has not run', [licence], { ...HAS_CI, ignored: ['ci.yml'] }, 'passed', 'passed'],
  ['a required failure that is also ignored', [needed('failed')], { ...REQUIRES, ignored: ['*'] }, 'failed', 'failed'],
  ['a check that the settings require', [check('unit / 20', 'passed'), check('e2e', 'failed')], { required: ['unit*'] }, 'passed', 'failed'],
  ['one that they require, and is silent', [licence], { required: ['unit*'] }, 'pending', 'pending'],
])('judges %s', (_, checks, { required = [], ignored = [], ...rules }, deciding, all) => {
  const pull = { checks, rules: { checks: [], workflows: [], filteredOut: [], ...rules } };
  const { ci, allChecks } = judgeCi(pull, { required, ignored });

  expect([ci.state, allChecks.state]).toEqual([deciding, all]);
});
