import { execa } from 'execa';
import { INSTALLATION } from '../support/shipper.js';
import { conclusions, scene } from './scene.js';

const NO_WORK = ['success', 'skipped', 'skipped'];

test('an unknown issue fails the job with its message, and makes no record', async () => {
  const { actions } = await scene();

  const claim = await actions.dispatch({ issue: 'gh:99', command: 'groom' }).job('claim');

  expect(claim.conclusion).toBe('failure');
  expect(claim.log).toContain('::error::There is no S#99.');
  expect(claim.summary).toContain('Check the number.');
  expect(actions.record(99)).toBeUndefined();
});

test('someone without write access is told so, and starts nothing', async () => {
  const { actions, posted } = await scene();

  const run = await actions.comment(1, '/shipper groom', { by: 'outsider' }).finish();

  expect(conclusions(run)).toEqual(NO_WORK);
  expect(posted('only people with write access')).toHaveLength(1);
  expect(actions.record(1).run).toBeUndefined();
});

test('broken settings are explained in the thread, and leave no lock', async () => {
  const { actions, posted } = await scene({ settings: '{ "maxAtempts": 3 }' });

  const run = await actions.comment(1, '/shipper groom').finish();

  expect(conclusions(run)).toEqual(NO_WORK);
  expect(posted('@maintainer').join()).toMatch(/settings\.json.*maxAttempts/s);
  expect(actions.record(1).holder).toBeUndefined();
});

test('on Enterprise Server the thread learns why no worker runs', async () => {
  const env = {};
  const { actions, github, posted } = await scene({ env });
  env.GITHUB_API_URL = `${github.apiUrl}/api/v3`;

  const run = await actions.comment(1, '/shipper groom').finish();

  expect(conclusions(run)).toEqual(NO_WORK);
  expect(posted('@maintainer').join()).toContain('Set `runner` to `local`');
  expect(actions.record(1).holder).toBeUndefined();
});

test('`mirror: false` and another branch are refused before any request', async () => {
  const { actions, github } = await scene({ settings: { mirror: false } });
  github.commit({ branch: 'topic', files: { '.shipper/settings.json': '{}' } });

  const [local, elsewhere] = await Promise.all(
    ['main', 'topic'].map((ref) =>
      actions.dispatch({ issue: 1, command: 'groom' }, { ref }).job('claim'),
    ),
  );

  expect(local.log).toContain('::error::"mirror" is false');
  expect(elsewhere.log).toMatch(/::error::This run is on refs\/heads\/topic.*from `main`/);
  expect(github.requests).toEqual([]);
});

test.each([
  [{ INPUT_PHASE: 'groom' }, 'one of claim, work, settle, sweep'],
  [{ INPUT_PHASE: 'settle', INPUT_ISSUE: '1', INPUT_NONCE: '../x' }, '`issue` and `nonce`'],
])('the inputs %j are refused', async (env, message) => {
  const options = { cwd: INSTALLATION, env, extendEnv: false, reject: false };
  const { stdout, exitCode } = await execa(process.execPath, ['bin/action.js'], options);

  expect(stdout).toContain(message);
  expect(exitCode).toBe(1);
});
