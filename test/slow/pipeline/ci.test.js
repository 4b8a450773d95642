// CI that is not the change's fault, and CI that fails after the merge.

import { adviceOf } from '../../../src/core/pipeline/advice.js';
import { needsHourlySweep } from '../../../src/core/projection/sweeps.js';
import { sweep } from '../../../src/operations/commands/sweep.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { withRecordsInMemory } from '../../support/memory-store.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';

const RERUN = 'actions/re-run-workflow-failed-jobs';
const LOG = 'npm test\nexpected 2, got 3 @octocat\n##[error]Process completed with exit code 1.';

/** Pull request #2 has passed its review, and has no CI yet. */
async function reviewed({ settings, ...options } = {}) {
  const pipeline = await mirroredPipeline({
    ...{ at: 'implemented', settings: { requireCi: true, ...settings } },
    ...options,
  });
  const bench = withForgedWorker(await withRecordsInMemory(pipeline));
  const { github } = bench;

  await bench.command('ship');
  await bench.finish();

  return {
    ...bench,
    ci: (conclusion, more) =>
      github.createRun({
        ...{ workflow: 'ci.yml', event: 'pull_request', ref: github.tip(BRANCH), conclusion },
        jobs: { lint: { conclusion: 'success' }, test: { conclusion, log: LOG } },
        ...more,
      }),
    ends(run, conclusion) {
      github.setJob(run.id, 'test', { conclusion });
      github.finishRun(run.id, conclusion);
    },
    sweep: async () => sweep(await bench.openContext()),
    agentTurns: () => bench.record().workers.length,
    /** The comments that have called the maintainer. */
    calls: () =>
      github
        .comments(1)
        .map(({ body }) => body.replace(/^<!--.*\n+/, ''))
        .filter((body) => body.startsWith('@maintainer')),
  };
}

describe('running CI again', () => {
  test('a cancelled run whose twin passed runs again, with no agent and no word', async () => {
    const { ci, ends, wake, sweep, record, agentTurns, calls } = await reviewed();
    ci('success');
    const twin = ci('cancelled');

    await wake();
    expect(twin.attempt).toBe(2);
    expect(needsHourlySweep(record(), record().updatedAt)).toBe(true);
    expect(calls()).toEqual([]);

    // Its end may send no event.
    ends(twin, 'success');
    await sweep();
    expect([record().stage, agentTurns()]).toEqual(['ready', 1]);
  });

  test('any other cancelled run is left to a person, whose `retry` runs it', async () => {
    const { github, ci, ends, wake, record, agentTurns, calls } = await reviewed();
    const run = ci('cancelled');

    await wake();
    expect([run.attempt, agentTurns(), adviceOf(record()).commands]).toEqual([1, 1, ['retry']]);
    expect(calls()).toMatchInlineSnapshot(`
     [
       "@maintainer **CI did not finish.** The run of \`test\` was cancelled. \`/shipper retry\` runs it again. The checks are on pull request #2.",
     ]
    `);

    github.comment(2, '/shipper retry');
    await wake();
    expect(run.attempt).toBe(2);

    ends(run, 'cancelled');
    await wake();
    expect([run.attempt, calls().length]).toEqual([2, 2]);
  });

  test('a failure that the agent leaves runs again once, and then a person is told once', async () => {
    const { ci, ends, wake, finish, agentTurns, calls } = await reviewed();
    const run = ci('failure');

    await wake();
    expect(run.attempt).toBe(1);
    await finish({ message: 'No change, because the test is flaky.' });

    expect(run.jobs.map(({ status }) => status)).toEqual(['completed', 'queued']);
    expect(calls()).toEqual([]);

    ends(run, 'failure');
    await wake();
    await wake();
    expect([run.attempt, agentTurns()]).toEqual([2, 2]);
    expect(calls()).toMatchInlineSnapshot(`
     [
       "@maintainer **CI has failed**, and the agent changed nothing to fix it. \`test\` failed. A second run did not help. \`/shipper retry\` runs it again. If the change is at fault, push a fix, or say what to change with \`/shipper fix <words>\`. The checks are on pull request #2.",
     ]
    `);
  });

  test('an outage delays it, and whoever takes it up does not repeat it', async () => {
    const { github, ci, ends, wake, record } = await reviewed();
    ci('success');
    const twin = ci('cancelled');

    const outage = github.fault({ on: RERUN, answer: 502, times: Infinity });
    await wake();
    expect([twin.attempt, adviceOf(record()).waitsFor]).toEqual([1, 'checks']);
    outage.remove();

    // Whoever comes next finds the wish still stored, and a new attempt that has ended already.
    github.rerun(twin.id);
    ends(twin, 'cancelled');
    await wake();
    expect([twin.attempt, adviceOf(record()).waitsFor]).toEqual([2, 'ci']);
  });

  test('a token that may not is told the cause and the fix, by itself and by `retry`', async () => {
    const permissions = {
      ...{ actions: 'read', checks: 'read', statuses: 'read' },
      ...{ contents: 'write', issues: 'write', pull_requests: 'write' },
    };
    const { ci, wake, command, record, calls } = await reviewed({
      token: { login: 'maintainer', permissions },
    });
    ci('success');
    ci('cancelled');

    await wake();
    expect(calls()).toMatchInlineSnapshot(`
     [
       "@maintainer **CI did not finish.** The run of \`test\` was cancelled. Shipper could not run CI again, because GitHub says "Resource not accessible by personal access token". Press "Re-run failed jobs" on the run, or give Shipper's token the permission \`actions: write\` and use \`/shipper retry\`. The checks are on pull request #2.",
     ]
    `);
    expect(adviceOf(record())).toMatchObject({ from: 'person', commands: [] });

    await expect(command('retry')).rejects.toThrow(/could not run CI again.*`actions: write`/);
  });

  test("`retry` is refused for another service's check, and where nothing has failed", async () => {
    const { github, command } = await reviewed();
    await expect(command('retry')).rejects.toThrow('Neither a step nor the CI of S#1 has failed');

    github.setCheck(BRANCH, 'build', { conclusion: 'cancelled' });
    await expect(command('retry')).rejects.toThrow(/`build`.*only on GitHub Actions/);
  });
});

test('`shipper retry` says what it did, and shows no earlier result', async () => {
  const pipeline = await mirroredPipeline({ at: 'implemented', settings: { requireCi: true } });
  const { github, shipper, command, finish } = withForgedWorker(pipeline);
  await command('ship');
  await finish();

  const run = github.createRun({ workflow: 'ci.yml', event: 'pull_request', ref: BRANCH });
  github.finishRun(run.id, 'cancelled');

  expect((await shipper('retry', '1')).stdout.trim()).toBe("Running CI's failed jobs again.");
  expect(run.attempt).toBe(2);
});

describe('after the merge', () => {
  /** `before` is how CI had ended on the base. */
  async function merged(before, options) {
    const bench = await reviewed(options);
    const onBase = (conclusion, more) =>
      bench.ci(conclusion, { event: 'push', ref: 'main', ...more });

    if (before) onBase(before);
    bench.ci('success');
    await bench.command('merge');
    expect(bench.record().stage).toBe('merged');

    const warnings = () => bench.calls().filter((text) => text.includes('after the merge'));
    return { ...bench, onBase, warnings };
  }

  test('whoever agreed is told once that the base is red, which is not run again', async () => {
    const { github, onBase, sweep, warnings } = await merged('success', {
      settings: { mergeMethod: 'rebase' },
    });
    const run = onBase('failure');

    await sweep();
    await sweep();

    const anonymous = (text) =>
      text.replace(github.tip('main').slice(0, 7), 'abc1234').replace(/<http.*?>/, '<url>');
    expect(warnings().map(anonymous)).toMatchInlineSnapshot(`
     [
       "@maintainer **CI on \`main\` fails after the merge of #2.** It passed before, and these failed on abc1234:

     - [\`test\`](<url>)

     The first one ends with:

         npm test
         expected 2, got 3 @octocat
         ##[error]Process completed with exit code 1.

     \`/shipper revert\` opens a pull request that undoes the merge. If the failure may be chance, run it again yourself: Shipper never does that on a base, where it may deploy.",
     ]
    `);
    expect(run.attempt).toBe(1);
  });

  test('nobody is told of a cancelled run, a scheduled one, or a base that is green again', async () => {
    const { github, onBase, sweep, warnings } = await merged('success');
    onBase('cancelled');
    onBase('failure', { workflow: 'nightly.yml', event: 'schedule' });
    await sweep();

    onBase('failure');
    github.commit({ branch: 'main', files: { 'mended.txt': 'yes\n' } });
    onBase('success');
    await sweep();

    expect(warnings()).toEqual([]);
  });

  test.each(['failure', undefined])('nor of a base whose CI had ended as %s', async (before) => {
    const { onBase, sweep, warnings } = await merged(before);
    onBase('failure');

    await sweep();

    expect(warnings()).toEqual([]);
  });
});
