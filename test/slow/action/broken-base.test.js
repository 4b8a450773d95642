import { scene } from '../../action/scene.js';
import { mergedIssue } from '../../support/merged-issue.js';

test('a green base starts no job, and a red one starts the one that warns', async () => {
  const { actions, github } = await scene();
  const { ciEnds, warnings } = mergedIssue(github);
  const claimAfter = async (conclusion) =>
    (await actions.trigger('workflow_run', ciEnds(conclusion)).finish()).jobs.claim.conclusion;

  expect(await claimAfter('success')).toBe('skipped');
  expect(await claimAfter('failure')).toBe('success');

  expect(warnings()).toMatchObject([
    { body: expect.stringMatching(/@maintainer.*shipper revert/s) },
  ]);
  expect(actions.waiting()).toEqual([]);
});
