import { sweep } from '../../../src/operations/commands/sweep.js';
import { wake } from '../../../src/operations/commands/wake.js';
import { scriptedAgent } from '../../support/agent.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { onActions } from '../../support/stopping/on-actions.js';

function turn({ step, notes, rounds }, { accept, ask, usual }) {
  if (step !== 'groom') return usual();
  if (rounds.length > 0) {
    return accept({ small: true, document: `Export it. ${notes[0]?.text ?? ''}` });
  }

  const options = [{ label: 'JSON', recommended: true }, { label: 'CSV' }];
  return ask([
    { header: 'Version', question: 'Which version do you use?', forReporter: true },
    { header: 'Format', question: 'Which format?', options },
  ]);
}

test('from comments: a backport with a fact, an assumption, an approval and a change of mind', async () => {
  const agent = scriptedAgent(turn);
  const settings = { approve: ['groom'], questions: { remindAfterHours: 2, assumeAfterHours: 8 } };
  const { github, context, record, claimed, comment, thread, labels, later } = withDiskReads(
    await onActions({ ...agent.settings, ...settings }, { by: 'reporter' }),
  );
  github.commit({ branch: 'Release/1.x', files: { 'old.txt': 'old\n' } });

  async function runStep() {
    const jobs = await claimed('sync');
    await jobs.work();
    await jobs.settle();
  }

  expect(await comment('/shipper ship --base 2.x')).toContain('There is no branch');
  await comment('/shipper ship --base Release/1.x --until pr-open');
  await runStep();
  expect(thread()).toContain('@reporter, question 1 is for you');

  await comment('It is 1.4.', { by: 'reporter' });
  later(3 * 60);
  await sweep(context());
  expect(thread()).toContain('@maintainer, I am still waiting for an answer to question 2');

  later(6 * 60);
  await sweep(context());
  await runStep();
  expect(agent.turns()[1].prompt).toContain('<quotation author="reporter">\nIt is 1.4.');
  expect(thread()).toContain('Do you approve the specification?');

  await comment('Yes, but without a header');
  await runStep();
  expect(thread()).toContain('Export it. Yes, but without a header');

  await comment('Yep 👍');
  await runStep();
  const place = { runner: 'actions', runId: github.createRun().id, attempt: 1, url: 'runs/7' };
  await wake(context({ claimant: { place } }), 1);
  expect(thread()).toContain('has stopped at pr-open');
  expect(labels()).toEqual(['shipper:assumed', 'shipper:pr-open']);
  expect(github.readFile('old.txt', record().branch.name)).toBe('old\n');
  expect(github.issue(2).body).toContain('Which format? **JSON**');

  await comment('2. B', { on: 2 });
  expect(record().run).toMatchObject({ step: 'pr-remediate', status: 'queued' });
  expect(github.issue(2).body).toContain('Which format? **CSV** (maintainer)');
  expect(github.issue(2).body).not.toContain('Assumed');
});
