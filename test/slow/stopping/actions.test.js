import { execa } from 'execa';
import { reconcile } from '../../../src/operations/commands/reconcile.js';
import { sweep } from '../../../src/operations/commands/sweep.js';
import { wake } from '../../../src/operations/commands/wake.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { git } from '../../support/scratch.js';
import { commandIn } from '../../support/stopping/desk.js';
import { onActions } from '../../support/stopping/on-actions.js';

test('a worker that hears it is settled by the confirming job, and its work can be fetched', async () => {
  const bench = withDiskReads(await onActions({ stopGraceSeconds: 60 }));
  const { github, agent, busy, claimed, comment } = bench;
  const { run, work } = await claimed();
  const working = work({ finishes: false });
  await busy();

  const reply = await comment(await bench.confirmation());
  await working;

  expect(reply).toMatch(/implement has stopped.*No process of it is left/);
  expect(agent.processes()).toEqual([]);
  expect(run.cancels).toEqual([]);

  const cwd = await github.clone();
  await execa('sh', ['-c', commandIn(reply, 'git fetch')], { cwd });
  expect(git(cwd, 'show', 'HEAD:committed-1.txt', 'HEAD:staged.txt')).toBe('committed\nstaged');
});

test('a job that resists every cancel can be abandoned, as the failure says', async () => {
  const bench = withDiskReads(await onActions());
  await bench.claimed('advance', { ignores: ['cancel', 'force-cancel'] });

  const failure = await bench.comment(await bench.confirmation());
  await bench.comment(commandIn(failure, '/shipper unlock'));

  expect(bench.record().holder).toBeUndefined();
  expect(bench.record().run.evidence).toMatch(/abandoned it, without proof/);
});

test('a self-hosted job that ends without a receipt keeps its lock until abandoned', async () => {
  const bench = withDiskReads(await onActions());
  const { comment, record } = bench;
  await bench.claimed('advance', { selfHosted: true });

  expect(await comment(await bench.confirmation())).toMatch(/Cleanup failed.*may be self-hosted/);
  expect(await comment('/shipper force-stop')).toMatch(/Nothing is left that Shipper could kill/);
  expect(await comment('/shipper unlock')).toMatch(/lock stays/);
  expect(record().holder).toBeDefined();

  await comment('/shipper unlock --abandon');

  expect(record().holder).toBeUndefined();
  expect(record().history).toContainEqual(
    expect.objectContaining({ event: 'abandoned', by: 'maintainer' }),
  );
});

test('a run that died is confirmed by comment, and one that is settling gets no token', async () => {
  const bench = withDiskReads(await onActions());
  const { github, comment, record } = bench;
  const { run } = await bench.claimed();

  github.setJob(run.id, 'work', { conclusion: 'failure' });
  expect(await comment('/shipper force-stop')).toMatch(/being saved, so the job is unsafe to kill/);

  github.finishRun(run.id, 'failure');
  expect(await comment(await bench.confirmation())).toMatch(/has stopped/);
  expect(record().holder).toBeUndefined();
});

test('closing the issue stops its worker and keeps the work', async () => {
  const { github, busy, claimed, context, dispatches, record } = withDiskReads(await onActions());
  const { work, settle } = await claimed('ship');
  const working = work({ finishes: false });
  await busy();

  github.closeIssue(1);
  await wake(context(), 1);
  await working;
  await settle();

  expect(record()).toMatchObject({ stage: 'closed', run: { status: 'stopped' } });
  expect(github.readFile('untracked.txt', record().run.kept.ref)).toBe('untracked\n');
  expect(dispatches()).toEqual([]);
});

test('unlock does not give up an outcome that is only out of reach for now', async () => {
  const { github, claimed, order, record } = withDiskReads(await onActions());
  const { run, work } = await claimed();
  await work();
  github.finishRun(run.id, 'failure');

  const outage = github.fault({ on: /list-workflow-run-art/, times: Infinity, answer: 503 });
  await expect(order({ verb: 'unlock', abandon: false })).rejects.toThrow(/has ended.*again later/);

  outage.remove();
  await order({ verb: 'unlock', abandon: false });
  expect(record().stage).toBe('implemented');
});

test('the sweep settles a holder whose settle job never ran, and asks for the next step', async () => {
  const { github, claimed, context, dispatches, labels, record } = withDiskReads(await onActions());
  const { run, work } = await claimed('ship');
  await work();
  github.finishRun(run.id, 'cancelled');

  expect(await sweep(context())).toMatchObject({ visited: [1], postponed: 0, problems: [] });
  expect(github.readFile('committed-1.txt', record().branch.name)).toBe('committed\n');
  expect(labels()).toContain('shipper:implemented');
  expect(dispatches()).toHaveLength(1);
});

test('the sweep leaves a worker alone however old, and cancels one that ignores a stop', async () => {
  const { claimed, context, later, order, record } = withDiskReads(await onActions());
  const { run } = await claimed();

  later(600);
  await order({ verb: 'stop' });
  await sweep(context());
  expect(run.cancels).toEqual([]);

  later(1);
  await sweep(context());
  expect(run.cancels).toEqual(['cancel']);
  expect(record().run.status).toBe('stopped');
});

test('a repair settles an ended holder, and starts the step that follows', async () => {
  const { github, claimed, context, dispatches, record } = withDiskReads(await onActions());
  const { run, work } = await claimed('ship');
  await work();
  github.finishRun(run.id, 'failure');

  expect(await reconcile(context(), { id: 1, repair: true })).toMatchObject([{ repaired: true }]);
  expect(record().stage).toBe('implemented');
  expect(dispatches()).toHaveLength(1);
});

test('a lock that has to stay is not called repaired', async () => {
  const { github, claimed, context } = withDiskReads(await onActions());
  const { run } = await claimed('advance', { selfHosted: true });
  github.finishRun(run.id, 'failure');

  expect(await reconcile(context(), { repair: true })).toMatchObject([
    { repaired: false, problem: expect.stringContaining('unlock --abandon') },
  ]);
});
