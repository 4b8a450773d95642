import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { git, until } from '../../support/scratch.js';
import { shiftedClock } from '../../support/shifted-clock.js';
import { cliIn } from '../../support/shipper.js';

function plan({ rounds }, { ask, accept }) {
  const version = { header: 'Version', question: 'Which version?', forReporter: true };
  return rounds.length === 0 ? ask([version]) : accept();
}

function implement({ rounds }, { ask, accept, write }) {
  const options = [{ label: 'JSON', recommended: true }, { label: 'CSV' }];
  if (rounds.length === 0) return ask([{ header: 'Format', question: 'Which format?', options }]);

  write('export.txt', 'exported\n');
  return accept();
}

test('from the CLI: a backport is approved, goes on from an assumption, and is corrected', async () => {
  const { shipper, folder, steps, prompt, record } = await localPipeline({
    at: 'designed',
    steps: { plan, implement },
    settings: { approve: ['plan'], questions: { assumeAfterHours: 0.0005 }, autoMerge: true },
  });
  git(folder, 'branch', '1.x');

  expect((await shipper('ship', 1, '--base', '2.x')).stderr).toContain('There is no branch "2.x"');
  expect((await shipper('ship', 1, '--base', '1.x', '--until', 'pr-open')).stdout).toContain(
    'It is for whoever reported the issue',
  );
  expect(await shipper.json('answer', 1, '1. skip')).toMatchObject({
    status: 'awaiting_answer',
    document: 'The plan result.',
  });

  await shipper('answer', 1, 'yes, but in one file');
  expect(prompt('plan')).toContain('Your result is not approved yet');

  // No command follows this one, so the supervisor has to notice the time.
  await shipper('answer', 1, 'yes', '--no-wait');
  await until(() => record().stage === 'pr-open' && !record().goal);
  expect(steps()).toEqual(['plan', 'plan', 'plan', 'implement', 'implement']);
  expect(prompt('implement')).toContain('Assumed (S#1/4): JSON');

  expect(await shipper.json('answer', 1, '4. B')).toMatchObject({ stage: 'ready', base: '1.x' });
  expect(prompt('pr-remediate')).toContain('"JSON" was assumed');
});

test('`shipper sweep` reminds once, when that is due', async () => {
  const { env, now, shift } = shiftedClock();
  const { shipper, folder, github } = await mirroredPipeline({
    at: 'planned',
    steps: { implement },
    github: { now },
  });
  await shipper('ship', 1);

  async function remindersAfter(hours) {
    shift(hours * 60 * 60_000);
    await cliIn(folder, { ...shipper.env, ...env })('sweep');
    return github.comments(1).filter(({ body }) => body.includes('I am still waiting')).length;
  }

  expect(await remindersAfter(47)).toBe(0);
  expect(await remindersAfter(49)).toBe(1);
  expect(await remindersAfter(200)).toBe(1);
});
