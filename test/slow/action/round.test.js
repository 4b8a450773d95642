import { until } from '../../support/scratch.js';
import { conclusions, isAlive, scene, stubbornTurn } from '../../action/scene.js';

test('asks within its budget, and takes a reply once even though its run died', async () => {
  const { actions, github, agent, posted } = await scene();

  const asking = await actions.comment(1, '/shipper groom').finish();

  expect(conclusions(asking)).toEqual(['success', 'success', 'success']);
  expect(github.requests.filter(({ kind }) => kind === 'rest').length).toBeLessThanOrEqual(14);
  expect(github.pushes().length).toBeLessThanOrEqual(3);
  expect(posted('Which format should the export use?')).toHaveLength(1);
  expect(github.issue(1).labels).toContain('shipper:needs-answer');
  expect(actions.record(1).holder).toBeUndefined();
  expect(github.artifacts(asking.id).map(({ name }) => name)).toEqual([
    `shipper-outcome-1-${asking.jobs.claim.outputs.nonce}`,
    `shipper-log-1-${asking.jobs.claim.outputs.nonce}`,
    `shipper-report-1-${asking.jobs.claim.outputs.nonce}.html`,
  ]);
  expect(Object.values(asking.jobs).map(({ summary }) => summary)).toEqual([
    expect.stringContaining('**Working** on groom'),
    expect.stringContaining('The agent reported `ask`'),
    expect.stringContaining('Waiting for answers'),
  ]);

  const lost = actions.comment(1, '1. B');
  const dying = lost.start('claim');
  github.fault({
    on: ({ body }) => body?.query?.startsWith('query Issue'),
    after: () => dying.signal('SIGKILL'),
  });
  expect(conclusions(await lost.finish())).toEqual(['failure', 'skipped', 'skipped']);

  await actions.dispatch({ issue: 1, command: 'answer 2. A' }).finish();
  const repeated = await actions.trigger('issue_comment', lost.payload).finish();

  expect(conclusions(repeated)).toEqual(['success', 'skipped', 'skipped']);
  expect(agent.turns().map(({ rounds }) => rounds[0]?.answers)).toEqual([
    undefined,
    { 0: 'CSV', 1: 'Linux' },
  ]);
  expect(posted('The groom result.')).toHaveLength(1);
  expect(github.issue(1).labels).toEqual(['shipper:groomed']);
});

test("GitHub's cancel ends the agent and frees the issue, and a re-run starts none", async () => {
  const { actions, github, agent } = await scene({
    turn: stubbornTurn,
    settings: { stopGraceSeconds: 600 },
    selfHosted: true,
  });

  const run = actions.comment(1, '/shipper groom');
  const finishing = run.finish();
  await until(() => agent.hasMarked('started'));

  const { work } = run.jobs;
  run.cancel();
  work.signal('SIGTERM');
  await finishing;

  expect(conclusions(run)).toEqual(['success', 'cancelled', 'success']);
  expect(isAlive(agent.turns()[0].pid)).toBe(false);
  expect(actions.record(1).holder).toBeUndefined();
  expect(github.issue(1).labels).not.toContain('shipper:in-progress');

  const again = await run.rerun(['work', 'settle']).job('work');

  expect(again.summary).toContain('does not hold the lock');
  expect(agent.turns()).toHaveLength(1);
});
