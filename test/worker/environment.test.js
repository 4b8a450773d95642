import { allowedEnvironment } from '../../src/worker/environment.js';

const withNames = (...names) => Object.fromEntries(names.map((name) => [name, 'value']));

const JOB = withNames(
  'GITHUB_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'INPUT_TOKEN',
  'GITHUB_ENV',
  'GITHUB_OUTPUT',
  'GITHUB_PATH',
);

test('only what is listed gets through', () => {
  const ordinary = withNames('PATH', 'HOME', 'LC_ALL', 'https_proxy', 'JAVA_HOME', 'CI');
  const others = withNames('ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GH_TOKEN', 'SSH_AUTH_SOCK');

  expect(allowedEnvironment({ ...ordinary, ...others, ...JOB, TZ: '' })).toEqual(ordinary);
});

test("the settings can add names, but not the job's own powers", () => {
  const env = { ...JOB, DATABASE_URL: 'value' };

  expect(allowedEnvironment(env, Object.keys(env))).toEqual({ DATABASE_URL: 'value' });
});
