// Settle with real commits, from a worker that need not be honest.

import { join } from 'node:path';
import { sessionOf } from '../../src/core/questions/rounds.js';
import { planSeries, withNextStep } from '../../src/core/runs/several-steps.js';
import { momentOf, transact } from '../../src/operations/record/transact.js';
import { settle } from '../../src/operations/settle/settle.js';
import { withForgedWorker } from '../support/forged-worker.js';
import { BRANCH, localPipeline } from '../support/pipeline.js';
import { commitFiles, git, scratchFolder } from '../support/scratch.js';

const FINDING = { report: { findings: [{ body: 'It needs a test.' }] } };

/** Each step is `{ report, files, names }`, where `names` is a false claim of the next step. */
async function settled({ at, before }, steps) {
  const bench = withForgedWorker(await localPipeline({ at }));
  await bench.command('ship');

  const context = await bench.open();
  let { record } = await transact(context, 1, (draft, moment) => {
    draft.holder.series = planSeries(draft, new Map(), 0, moment);
  });

  const workspace = scratchFolder();
  git(workspace, 'clone', '--quiet', '--shared', bench.folder, '.');
  git(workspace, 'config', 'user.name', 'agent');
  git(workspace, 'config', 'user.email', 'agent@example.com');

  const deliveries = new Map();
  for (const [index, { report, files, names }] of steps.entries()) {
    const { holder, version } = record;
    const session = sessionOf(record);
    const bundle = files && join(scratchFolder(), 'work.bundle');
    const work = files && { branch: BRANCH, head: commitFiles(workspace, files) };
    if (files) git(workspace, 'bundle', 'create', '--quiet', bundle, 'HEAD^..HEAD');

    const result = { kind: 'report', report: { outcome: 'accept', message: 'Done.', ...report } };
    const outcome = {
      ...{ format: 1, issue: 1, nonce: holder.nonce, session: session.id, readThrough: version },
      ...{ result, work, attempts: 1, seconds: 1, start: 'fresh' },
      usage: { inputTokens: 0, outputTokens: 0 },
      receipt: { survivors: [], method: 'the test' },
    };
    deliveries.set(holder.nonce, { kind: 'outcome', outcome, bundle });
    if (index === steps.length - 1) break;

    record = withNextStep(record, { outcome, result, landed: true }, version, momentOf(context));
    outcome.next = { step: names ?? record.run.step, version };
  }

  before?.(bench);
  const runner = { collect: async (_, { nonce }) => deliveries.get(nonce) };
  await settle({ ...context, runner: async () => runner }, 1, bench.record().holder.nonce);

  const filesAt = (ref) => git(bench.folder, 'ls-tree', '--name-only', ref).match(/^\w+\.txt$/gm);
  return { ...bench.record(), filesAt };
}

test('a result that skips a step is refused, its work is kept, and the step before it counts', async () => {
  const steps = [{ names: 'implement' }, { files: { 'code.txt': 'code\n' } }];
  const { filesAt, ...record } = await settled({ at: 'new' }, steps);
  const { stage, run, branch, history, spend, workers } = record;

  expect({ stage, branch, seconds: spend.runnerSeconds }).toEqual({ stage: 'groomed', seconds: 2 });
  expect(run).toMatchObject({ step: 'design', status: 'queued' });
  expect(history).toContainEqual(
    expect.objectContaining({ event: 'refused', detail: 'implement' }),
  );
  expect(filesAt(`refs/shipper/kept/1/${workers[0].nonce}-step2`)).toEqual(['code.txt']);
});

test('a fix that changes a protected path is kept off the branch, and the code before it lands', async () => {
  const fix = { files: { 'fix.txt': 'fix\n', '.github/ci.yml': 'on: push\n' } };
  const steps = [{ files: { 'code.txt': 'code\n' } }, FINDING, fix];
  const { stage, run, filesAt } = await settled({ at: 'planned' }, steps);

  expect([stage, run.cause]).toEqual(['implemented', 'outcome_refused']);
  expect(filesAt(BRANCH)).toEqual(['code.txt']);
  expect(filesAt(run.kept.ref)).toEqual(['code.txt', 'fix.txt']);
});

test('if the commits cannot go on the branch, those of all the steps are kept and no review counts', async () => {
  const before = ({ folder }) => git(folder, 'branch', BRANCH);
  const steps = [{ files: { 'code.txt': 'code\n' } }, FINDING, { files: { 'fix.txt': 'fix\n' } }];
  const { stage, run, early, spend, filesAt } = await settled({ at: 'planned', before }, steps);

  expect({ stage, early, seconds: spend.runnerSeconds }).toEqual({ stage: 'planned', seconds: 3 });
  expect(run).toMatchObject({ step: 'implement', cause: 'push_refused' });
  expect(filesAt(run.kept.ref)).toEqual(['code.txt', 'fix.txt']);
});
