import { localPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

test('from the CLI: a backport whose plan is revised and approved', async () => {
  const { shipper, folder, steps, prompt } = await localPipeline({
    at: 'designed',
    settings: { approve: ['plan'] },
  });
  git(folder, 'branch', '1.x');

  expect((await shipper('ship', 1, '--base', '2.x')).stderr).toContain('There is no branch "2.x"');
  expect(await shipper.json('ship', 1, '--base', '1.x', '--until', 'implemented')).toMatchObject({
    status: 'awaiting_answer',
    document: 'The plan result.',
  });

  await shipper('answer', 1, 'yes, but in one file');
  expect(prompt('plan')).toContain('Your result is not approved yet');

  expect(await shipper.json('answer', 1, 'yes')).toMatchObject({
    stage: 'implemented',
    status: 'idle',
    base: '1.x',
  });
  expect(steps()).toEqual(['plan', 'plan', 'implement']);
});
