import { startActions } from '../../support/actions/index.js';
import { scriptedAgent } from '../../support/agent.js';
import { shiftedClock } from '../../support/shifted-clock.js';
import { reply } from '../release/people.js';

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

let actions;
afterEach(() => actions.close());

test('from comments: a backport with a fact, an assumption, an approval and a change of mind', async () => {
  const agent = scriptedAgent(turn);
  const { env, now, shift } = shiftedClock();
  const questions = { remindAfterHours: 2, assumeAfterHours: 8 };
  actions = await startActions({
    settings: { ...agent.settings, approve: ['groom'], questions, stepsPerJob: 0 },
    env,
    now,
  });

  const { github } = actions;
  const thread = () =>
    github
      .comments(1)
      .map(({ body }) => body)
      .join('\n\n');

  /** Only a sweep that has stayed on gets its schedule. */
  async function sweepAfter(hours) {
    shift(hours * 60 * 60_000);
    if (!github.settings.disabledWorkflows['shipper-sweep.yml']) actions.sweep();
    await actions.drain();
  }

  github.commit({ branch: 'Release/1.x', files: { 'old.txt': 'old\n' } });
  github.openIssue({ title: 'Add an export', by: 'reporter' });

  await reply(actions, '/shipper ship --base 2.x');
  expect(thread()).toContain('There is no branch');
  await reply(actions, '/shipper ship --base Release/1.x --until pr-open');
  expect(thread()).toContain('@reporter, question 1 is for you');

  await reply(actions, 'It is 1.4.', { by: 'reporter' });
  await sweepAfter(3);
  expect(thread()).toContain('@maintainer, I am still waiting for an answer to question 2');

  await sweepAfter(9);
  expect(agent.turns()[1].prompt).toContain('<quotation author="reporter">\nIt is 1.4.');
  expect(thread()).toContain('Do you approve the specification?');

  await reply(actions, 'Yes, but without a header');
  expect(thread()).toContain('Export it. Yes, but without a header');

  await reply(actions, 'Yep 👍');
  expect(thread()).toContain('has stopped at pr-open');
  expect(github.issue(1).labels.toSorted()).toEqual(['shipper:assumed', 'shipper:pr-open']);
  expect(github.pull(2).base).toBe('Release/1.x');
  expect(github.readFile('old.txt', github.pull(2).head)).toBe('old\n');
  expect(github.pull(2).body).toContain('Which format? **JSON**');

  await reply(actions, '2. B', { on: 2 });
  const remedy = agent.turns().find(({ step }) => step === 'pr-remediate');
  expect(remedy.prompt).toContain('"JSON" was assumed');
  expect(github.pull(2).body).toContain('Which format? **CSV** (maintainer)');
  expect(github.pull(2).body).not.toContain('Assumed');
});
