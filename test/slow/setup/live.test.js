import { join } from 'node:path';
import { namesOf } from '../../../src/setup/live/trial.js';
import { until } from '../../support/scratch.js';
import { FORMAT_1, readFiles } from '../release/fixture.js';
import { InProcessRun } from './in-process-run.js';
import { complaints, installed } from './live.js';

test("Ctrl-C cancels a trial on the first release's workflow, and the run cleans up", async () => {
  const workflow = '.github/workflows/shipper.yml';
  const { actions, github, cli, leftovers } = await installed({
    files: { [workflow]: readFiles(join(FORMAT_1, 'init'))[workflow] },
    settings: { checks: ['sleep 600'] },
  });

  const running = (await cli())('doctor', '--live');
  await until(() => github.artifacts().length > 0);
  running.kill('SIGINT');
  const { exitCode, stdout } = await running;

  expect([exitCode, stdout]).toEqual([1, expect.stringContaining('The trial was interrupted.')]);
  expect(await leftovers()).toEqual([]);

  // What someone sees who started it from the Actions tab.
  const [{ jobs }] = await actions.drain();
  expect(jobs.claim.summary).toContain('- ok, ref swap: ');
  expect(jobs.settle.summary).toMatch(/The run was cancelled[^]*ok, clean-up/);
  expect(github.pulls()).toEqual([]);
}, 120_000);

test('a trial removes what a killed one left, and leaves one that is under way', async () => {
  const { actions, github } = await installed({ Run: InProcessRun, only: 'claim', ci: false });
  const [killed, underWay] = [{ conclusion: 'cancelled' }, {}].map((state) => {
    const { branch, title } = namesOf(github.createRun(state).id);
    const body = '<!-- shipper:doctor -->';
    return github.openPull({ head: branch, title, body, files: { file: '' } });
  });
  const lookalike = github.openIssue({ title: killed.title });

  const { findings } = await actions.dispatch({ command: 'doctor' }).finish();

  expect(findings[0].message).toMatch(/Removed what the trial in run \d+ left/);
  expect([killed.state, github.tip(killed.head)]).toEqual(['closed', undefined]);
  expect([underWay.state, github.tip(underWay.head)]).toEqual(['open', underWay.headSha]);
  expect(lookalike.state).toBe('open');
});

describe('a run that finds nothing', () => {
  const steps = [{ name: 'Install bubblewrap', conclusion: 'failure' }];

  test.each([
    [{ conclusion: 'failure', steps }, /in the step "Install bubblewrap".*Read its log/],
    [{ conclusion: 'skipped' }, /ran no job.*SHIPPER_PAUSED/],
  ])('because its job is %j says why', async (job, said) => {
    class Run {
      constructor({ github }, { id }) {
        github.setJob(id, 'claim', job);
        github.finishRun(id, job.conclusion);
      }
      finish() {}
      abort() {}
    }

    const findings = await (await installed({ Run })).live();

    expect(complaints(findings)).toEqual(['problem: trial']);
    expect(`${findings[0].message} ${findings[0].fix}`).toMatch(said);
  });
});
