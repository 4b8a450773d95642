import { scene } from '../../action/scene.js';
import { git } from '../../support/scratch.js';

function turn({ step, prompt }, { accept, write }) {
  if (step !== 'pr-remediate' || !prompt.includes('expected 4, got 5')) return accept();

  write('sum.txt', '4\n');
  return accept({ message: 'Corrected the sum.', title: 'Not mine', description: 'Nor this.' });
}

test("a person's red pull request becomes green after `fix`, and is still theirs", async () => {
  const { actions, github, posted } = await scene({
    turn,
    people: { colleague: 'write' },
    settings: { checks: ['grep -qx 4 sum.txt'] },
  });
  const text = { title: 'Add up', body: 'Two and two.' };
  const files = { 'sum.txt': '5\n' };
  const { number, headSha } = github.openPull({ ...text, head: 'sum', files, by: 'colleague' });

  /** Runs the repository's CI on the branch, and gives the run that its end starts. */
  function ci() {
    const conclusion = github.readFile('sum.txt', 'sum') === '4\n' ? 'success' : 'failure';
    const run = github.createRun({ workflow: 'ci.yml', event: 'pull_request', ref: 'sum' });

    github.setJob(run.id, 'test', { conclusion, log: 'expected 4, got 5' });
    github.finishRun(run.id, conclusion);
    return actions.trigger('workflow_run', github.payloads.workflowRun(run)).finish();
  }

  expect((await ci()).jobs.claim.conclusion).toBe('skipped');

  await actions.comment(number, '/shipper fix').finish();
  expect((await ci()).jobs.claim.conclusion).toBe('success');

  expect(actions.record(number).pullRequest).toMatchObject({
    ci: { state: 'passed' },
    feedback: [],
  });
  expect(git(github.bare, 'rev-parse', 'sum^')).toBe(headSha);
  expect(github.pulls()).toMatchObject([{ ...text, state: 'open' }]);
  expect(posted('Corrected the sum.', number)).toHaveLength(1);
  expect(actions.waiting()).toEqual([]);
});
