import { scene } from '../../action/scene.js';

function turn({ step }, { accept, write }) {
  if (step === 'implement') write('export.txt', 'exported\n');
  return accept({ small: true, message: `This is ${step}.` });
}

test('a revert that is asked for on the merged pull request takes one work job and no agent', async () => {
  const settings = { requireCi: false, checks: ['test -f README.md'], commits: { sign: true } };
  const { actions, github, agent, posted } = await scene({ turn, settings });
  const say = (number, body) => (actions.comment(number, body), actions.drain());

  await say(1, '/shipper ship');
  await say(2, '/shipper merge');
  await actions.sweep();
  await actions.drain();
  github.commit({ files: { '.github/workflows/lint.yml': 'on: workflow_dispatch\n' } });

  const runs = await say(2, '/shipper revert It is too slow.');
  expect(runs.flatMap(({ jobs }) => Object.values(jobs)).filter(({ token }) => token)).toHaveLength(
    3,
  );
  expect(github.pull(3).body).toContain('It is too slow.');

  await say(2, '/shipper merge');
  expect(posted('', 2).at(-1)).toContain('Pull request #2 is merged, so nothing was done.');
  expect(github.pull(3).state).toBe('open');

  await say(3, '/shipper merge');
  expect([github.readFile('export.txt'), github.issue(1).state]).toEqual([undefined, 'open']);
  expect(github.issue(1).labels).toEqual(['shipper:new']);
  expect(agent.turns().map(({ step }) => step)).toEqual(['groom', 'implement', 'pr-review']);
});
