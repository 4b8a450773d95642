import { withDiskReads } from '../../support/disk-reads.js';
import { localBridge, startBridge } from '../../support/mcp.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';

async function mirrored(options) {
  const bench = withDiskReads(await mirroredPipeline(options));
  return { ...bench, ...(await startBridge(bench.folder, bench.shipper.env)) };
}

test('an adopted issue is tracked and labelled, and no work starts', async () => {
  const { call, github, agent } = await mirrored();

  expect((await call('shipper_adopt', { issue: 'gh:1' })).status).toBe('idle');
  expect((await call('shipper_adopt', { issue: 1 })).text).toContain('tracks it already');
  expect((await call('shipper_list_issues')).data.issues).toMatchObject([{ issue: 'S#1' }]);
  expect([github.issue(1).labels, agent.turns()]).toEqual([['shipper:new'], []]);
});

test('unblock looks at the blockers again', async () => {
  const { call, github, seed } = await mirrored();
  github.openIssue({ title: 'First this' });
  await seed(1, { github: 1, stage: 'groomed', blockedBy: [2] });

  expect(await call('shipper_unblock', { issue: 1 })).toMatchObject({
    status: 'blocked',
    text: expect.stringContaining('Still open: #2'),
  });

  github.closeIssue(2);
  expect((await call('shipper_unblock', { issue: 1 })).status).toBe('idle');
});

test("a pull request's checks are read as they are now", async () => {
  const { call, finish, github } = await mirrored({ at: 'implemented' });
  const checks = () => call('shipper_get_pr_checks', { issue: 1 });
  expect((await checks()).data.code).toBe('wrong_stage');

  await finish('shipper_advance', { issue: 1 });
  expect((await checks()).data.ci.state).toBe('absent');

  github.setCheck(BRANCH, 'unit tests', { conclusion: 'failure' });
  expect((await checks()).text).toMatch(/failed.*unit tests/);
});

test('a session that never asked can still be waited for once it is over', async () => {
  const bridge = await localBridge((_, { accept }) => accept());
  const { issue } = await bridge.groomed();
  const { session } = bridge.record(issue).history.find(({ event }) => event === 'requested');

  const result = await bridge.call('dsh_wait', { session_id: session });
  expect([result.isError, result.data.stage]).toEqual([false, 'groomed']);
});

test('a split can be agreed to in words, which is all that shipper_answer_question takes', async () => {
  const bridge = await localBridge((input, { ask, accept }) =>
    input.rounds.length > 0 ? accept() : { ...ask([]), split: [{ title: 'One half', body: '' }] },
  );
  const { issue, session } = await bridge.groomed();
  await bridge.finish('shipper_answer_question', { session_id: session, answers: { 0: 'split' } });

  expect(bridge.record(issue).blockedBy).toEqual([2]);
});
