import { scene } from '../../action/scene.js';

function turn({ step, notes }, { accept, write }) {
  if (step === 'groom') {
    return accept({ small: true, document: `Export it. ${notes.at(-1)?.text ?? ''}` });
  }
  write('export.txt', 'exported\n');
  return accept();
}

test('from comments: a backport whose specification is revised and approved', async () => {
  const { actions, github, agent, posted } = await scene({
    turn,
    settings: { approve: ['groom'], stepsPerJob: 0, requireCi: false },
  });
  const say = async (body, by) => {
    await actions.comment(1, body, { by }).finish();
    await actions.drain();
  };
  const steps = () => agent.turns().map(({ step }) => step);
  github.commit({ branch: 'Release/1.x', files: { 'old.txt': 'old\n' } });

  await say('/shipper ship --base Release/1.x --until pr-open');
  expect(posted('Do you approve the specification?')).toHaveLength(1);

  await say('Yes, but without a header');
  expect(posted('Export it. Yes, but without a header')).toHaveLength(1);
  expect(steps()).toEqual(['groom', 'groom']);

  await say('Yep 👍');
  expect(steps()).toEqual(['groom', 'groom', 'implement']);
  expect(posted('has stopped at pr-open')).toHaveLength(1);
  expect(actions.record(1).branch.base).toBe('Release/1.x');
  expect(github.readFile('old.txt', actions.record(1).branch.name)).toBe('old\n');
});
