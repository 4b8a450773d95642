// A timeout while GitHub is down, with the built Action's own jobs and with a local supervisor.

import { newRecord } from '../../../src/core/record/record.js';
import { startActions } from '../../support/actions/index.js';
import { plantRecord } from '../../support/plant-record.js';
import { testInSome } from '../../support/sample.js';
import { until, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { busyAgent, living } from '../../support/stopping/busy-agent.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const env = { SHIPPER_REQUEST_TIMEOUT_SECONDS: '10' };

let actions;
afterEach(() => actions.close());

/** An issue whose next step is implement, which will time out, and a maintainer's clone. */
async function groomed(local = {}) {
  const agent = busyAgent();
  const settings = { ...agent.settings, agentTimeoutMinutes: 0.15, maxAttempts: 1 };
  actions = await startActions({ settings, env });

  const { github } = actions;
  github.openIssue({ title: 'Export' });

  const subject = { id: 1, title: 'Export', body: '', enrolledAt: LONG_AGO };
  const fields = { version: 1, github: 1, stage: 'groomed', small: true };
  plantRecord(github.bare, 1, JSON.stringify({ ...newRecord(subject, LONG_AGO), ...fields }));

  const token = github.token({ login: 'maintainer' });
  const folder = await github.clone({ token });
  writeFiles(folder, { '.shipper/settings.local.json': local });

  const shipper = cliIn(folder, { ...github.env(token), ...env });
  const busy = () => until(() => agent.hasMarked('busy-1-1'));
  return { github, shipper, busy };
}

async function expectRepairToShowTheTimeout({ github, shipper }) {
  const { findings } = await shipper.json('issue', 'reconcile', '--repair');
  const reports = github.comments(1).filter(({ body }) => body.includes('timed out** at stage'));

  expect(findings).toMatchObject([{ issue: 'S#1', repaired: true }]);
  expect(reports).toHaveLength(1);
  expect([...github.issue(1).labels].sort()).toEqual(['shipper:failed', 'shipper:groomed']);
  expect(github.readFile('committed-1.txt', actions.record(1).branch.name)).toBe('committed\n');
  expect((await shipper.json('issue', 'reconcile')).findings).toEqual([]);
}

const RECORDED_WITH_DEBT = {
  run: { status: 'timed_out' },
  projection: { debt: expect.any(String) },
};

describe('on Actions', () => {
  async function timeOutWithout(...services) {
    const bench = await groomed();
    const run = actions.comment(1, '/shipper advance');
    await run.job('claim');
    run.start('work');
    await bench.busy();

    const restorers = services.map((service) => bench.github.down(service));
    await run.finish();
    for (const restore of restorers) restore();
    return { ...bench, run };
  }

  testInSome('without the API the failure is recorded and the lock released', async () => {
    const bench = await timeOutWithout('rest');

    expect(actions.record(1)).toMatchObject(RECORDED_WITH_DEBT);
    expect(actions.record(1).holder).toBeUndefined();
    await expectRepairToShowTheTimeout(bench);
  });

  test('without the git remote too, the outcome is kept and settled later', async () => {
    const bench = await timeOutWithout('rest', 'git');

    expect(bench.run.jobs.settle.conclusion).toBe('failure');
    expect(actions.record(1).holder).toBeDefined();
    await expectRepairToShowTheTimeout(bench);
  });
});

describe('on this machine', () => {
  async function timeOutWithout(...services) {
    const bench = await groomed({ runner: 'local' });
    const waiting = bench.shipper('advance', 1);
    await bench.busy();

    const { pid } = actions.record(1).holder.place;
    const restorers = services.map((service) => bench.github.down(service));
    await until(() => !living().some((each) => each.pid === pid), 100_000);

    const printed = await waiting;
    for (const restore of restorers) restore();
    return { ...bench, printed };
  }

  testInSome('without the API the failure is recorded and the lock released', async () => {
    const bench = await timeOutWithout('rest');

    expect(bench.printed.stdout).toContain('implement timed out');
    expect(actions.record(1)).toMatchObject(RECORDED_WITH_DEBT);
    expect(actions.record(1).holder).toBeUndefined();
    await expectRepairToShowTheTimeout(bench);
  });

  test('without the git remote too, the outcome is kept and settled later', async () => {
    const bench = await timeOutWithout('rest', 'git');

    expect(bench.printed.stderr).toContain('Nothing is lost');
    expect(actions.record(1).holder).toBeDefined();
    await expectRepairToShowTheTimeout(bench);
  });
});
