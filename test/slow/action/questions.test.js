import { scene } from '../../action/scene.js';
import { movableClock } from '../../support/questions.js';

function turn({ step, notes, rounds }, { accept, ask, write, turn: count }) {
  if (step === 'groom') {
    return accept({ small: true, document: `Export it. ${notes.at(-1)?.text ?? ''}` });
  }
  if (step === 'implement' && rounds.length === 0) {
    const options = [{ label: 'JSON', recommended: true }, { label: 'CSV' }];
    return ask([{ header: 'Format', question: 'Which format?', options }]);
  }
  if (step !== 'pr-review') write(`${step}-${count}.txt`, 'exported\n');
  return accept();
}

test('from comments: a backport is approved, goes on from an assumption, and is corrected', async () => {
  const clock = movableClock();
  const { actions, github, agent, posted } = await scene({
    turn,
    ...{ now: clock.now, env: clock.env },
    settings: {
      ...{ approve: ['groom'], questions: { remindAfterHours: 2, assumeAfterHours: 8 } },
      ...{ stepsPerJob: 0, requireCi: false, autoMerge: true },
    },
  });
  const finish = (run) => run.finish().then(actions.drain);
  const say = (body, by) => finish(actions.comment(1, body, { by }));
  const steps = () => agent.turns().map(({ step }) => step);
  github.commit({ branch: 'Release/1.x', files: { 'old.txt': 'old\n' } });

  await say('/shipper ship --base Release/1.x --until pr-open');
  expect(posted('Do you approve the specification?')).toHaveLength(1);

  await say('Yes, but without a header');
  expect(posted('Export it. Yes, but without a header')).toHaveLength(1);
  expect(steps()).toEqual(['groom', 'groom']);

  await say('Yep 👍');
  expect(posted('I go on with my picks')).toHaveLength(1);

  clock.set(3);
  await finish(actions.sweep());
  expect(posted('my only reminder')).toHaveLength(1);

  clock.set(9);
  await finish(actions.sweep());
  expect(posted('has stopped at pr-open')).toHaveLength(1);
  expect(github.readFile('old.txt', actions.record(1).branch.name)).toBe('old\n');
  expect(github.issue(2).body).toContain('Which format? **JSON**');

  await say('3. B');
  expect(agent.turns().find(({ step }) => step === 'pr-remediate').prompt).toContain(
    '"JSON" was assumed',
  );
  expect(github.issue(2).body).toContain('Which format? **CSV** (maintainer)');
  expect(actions.record(1)).toMatchObject({ stage: 'ready', branch: { base: 'Release/1.x' } });
});
