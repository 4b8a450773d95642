import { withForgedWorker } from '../support/forged-worker.js';
import { withRecordsInMemory } from '../support/memory-store.js';
import { BRANCH, mirroredPipeline } from '../support/pipeline.js';

test('the reviewed commit is merged once it is agreed to and green, and not before', async () => {
  const options = { at: 'implemented', settings: { requireCi: true } };
  const { github, command, finish, wake, thread } = withForgedWorker(
    await withRecordsInMemory(await mirroredPipeline(options)),
  );
  await command('ship');
  await finish();
  expect(github.pull(2).body).toMatch(/^Closes #1\n/);

  github.comment(2, '/shipper merge');
  await wake();
  expect(thread(2)).toMatch(/will merge once its CI has passed\. No check has .*`requireCi`/);
  expect(github.pull(2).merged).toBeFalsy();

  const reviewed = github.tip(BRANCH);
  github.setCheck(reviewed, 'test');
  expect(await wake()).toMatchObject({ stage: 'merged' });

  const merges = github.requests.filter(({ operation }) => operation === 'pulls/merge');
  expect(merges.map(({ body }) => body)).toEqual([
    { sha: reviewed, merge_method: 'squash', commit_title: 'Add an export (#2)' },
  ]);
  expect(github.issue(1)).toMatchObject({ state: 'closed', labels: ['shipper:merged'] });
});
