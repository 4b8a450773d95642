import { verificationOf } from '../../../src/core/pulls/facts.js';
import { verified } from '../../support/evidence.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { withRecordsInMemory } from '../../support/memory-store.js';
import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';

test('findings go on valid lines, each gets its reply, and the fix is reviewed anew', async () => {
  const { github, command, finish, thread } = withForgedWorker(
    await withRecordsInMemory(await mirroredPipeline({ at: 'implemented' })),
  );
  await command('ship');

  const { inbox } = await finish({
    findings: [
      { path: 'export-1.txt', line: 2, body: 'Two is wrong, @outsider.' },
      { path: 'README.md', line: 90, body: 'It is undocumented.' },
    ],
  });
  const [inline, folded] = inbox;
  const replies = [
    { id: inline.id, body: 'Corrected.' },
    { id: folded.id, body: 'No change, because it is internal.' },
  ];
  const fixed = await finish({ replies }, { files: { 'export-1.txt': 'one\n2\nthree\n' } });

  const { reviews, reviewComments } = github.pull(2);
  expect(reviews[0].body).toMatch(/review of \w{7}:\*\* 2 findings\..*`README\.md:90`/s);
  expect(reviewComments).toMatchObject([
    { line: 2, body: expect.not.stringContaining('@outsider') },
    { replyTo: reviewComments[0].id, body: expect.stringMatching(/-->\nCorrected\.$/) },
  ]);
  expect(thread(2)).toContain('> The review: It is undocumented.\n\nNo change, because');
  expect(fixed.run.step).toBe('pr-review');
});

test.each([
  ['design', 'groomed', 'groom'],
  ['plan', 'designed', 'design'],
  ['implement', 'planned', 'plan'],
])('%s rejects from %s, and %s is told why', async (step, at, earlier) => {
  const { command, finish } = withForgedWorker(await localPipeline({ at }));
  await command('ship');

  expect(await finish({ outcome: 'reject', message: 'It cannot work.' })).toMatchObject({
    run: { step: earlier },
    rejection: { step, reason: 'It cannot work.' },
  });
  expect((await finish()).rejection).toBeUndefined();
});

test('a rejected change is remediated, and rejected findings are reviewed again', async () => {
  const { command, finish } = withForgedWorker(await localPipeline({ at: 'implemented' }));
  await command('ship');

  expect(await finish({ outcome: 'reject', message: 'Start over.' })).toMatchObject({
    run: { step: 'pr-remediate' },
    inbox: [{ body: 'Start over.', state: 'open' }],
  });
  expect(await finish({ outcome: 'reject', message: 'The review misread it.' })).toMatchObject({
    run: { step: 'pr-review' },
    rejection: { reason: 'The review misread it.' },
  });
  expect(await finish()).toMatchObject({ stage: 'ready' });
});

test('a commit that no check has run on gets them with its review, and a failure goes to an agent', async () => {
  const { command, finish } = withForgedWorker(await localPipeline({ at: 'planned' }));
  const checks = [{ command: 'npm test', result: 'passed', seconds: 1 }];
  await command('ship');
  await finish({}, { files: { 'export.txt': 'one\n' }, checks });
  await finish({ findings: [{ body: 'It is short.' }] });
  const unchecked = await finish(
    { outcome: 'reject', message: 'It is fine.' },
    { files: { 'export.txt': 'two\n' } },
  );
  expect([verificationOf(unchecked), unchecked.run.step]).toEqual([undefined, 'pr-review']);

  const verification = verified(unchecked.branch.revision, {
    checks: [{ ...checks[0], result: 'failed' }],
  });
  expect(await finish({}, { verification })).toMatchObject({ run: { step: 'pr-remediate' } });
});

test('a small change that implement rejects is designed, and does not move forward', async () => {
  const { command, finish } = withForgedWorker(await localPipeline());
  await command('ship');
  await finish({ small: true });

  const rejected = await finish({ outcome: 'reject', message: 'It is not small.' });
  expect([rejected.stage, rejected.run.step]).toEqual(['groomed', 'design']);
});
