import { scene } from '../../action/scene.js';

test('a command is obeyed once, however often its job is run', async () => {
  const { actions } = await scene();

  const run = await actions.dispatch({ issue: 'S#1', command: '/shipper pause' }).finish();
  const { log, summary, stepOutputs } = run.jobs.claim;

  for (const text of [log, summary, stepOutputs.response]) expect(text).toContain('Paused');
  expect(actions.record(1).pause.by).toBe('maintainer');

  const again = await run.rerun().job('claim');
  expect(again.stepOutputs.response).toBe('That was done already.');
});

test('`ship --auto` takes one issue itself, and dispatches the rest', async () => {
  const { actions, github } = await scene();
  github.openIssue({ title: 'Add an import' });
  await Promise.all(
    [1, 2].map((n) => actions.comment(n, '/shipper pause\n/shipper resume').job('claim')),
  );

  const claim = await actions.dispatch({ command: 'ship --auto' }).job('claim');
  const dispatched = actions.waiting().map(({ state }) => state.inputs.issue);

  expect([claim.outputs.issue, ...dispatched].sort()).toEqual(['1', '2']);
});

test('`reconcile --repair` brings back a deleted comment', async () => {
  const { actions, github, posted } = await scene();
  await actions.dispatch({ issue: 1, command: 'pause' }).finish();
  github.deleteComment(github.comments(1)[0].id);

  const claim = await actions.dispatch({ command: 'reconcile --repair' }).job('claim');

  expect(claim.stepOutputs.response).toContain('S#1, repaired');
  expect(posted('Paused')).toHaveLength(1);
});

test('what cannot be obeyed fails the job with the reason', async () => {
  const { actions } = await scene();
  const refusals = [
    [{ command: 'groom' }, {}, 'The input `issue` is empty'],
    [{ issue: 1, command: 'grom' }, {}, '/shipper groom'],
    [{ issue: 1, command: 'groom' }, { by: 'github-actions[bot]' }, 'is a bot'],
  ];

  const claims = await Promise.all(
    refusals.map(([inputs, how]) => actions.dispatch(inputs, how).job('claim')),
  );

  expect(claims).toMatchObject(
    refusals.map(([, , text]) => ({ conclusion: 'failure', log: expect.stringContaining(text) })),
  );
  expect(actions.record(1)).toBeUndefined();
});
