import { readFileSync } from 'node:fs';
import { git } from '../../support/scratch.js';
import { desk } from '../../support/stopping/desk.js';

test('a timeout is recorded and reported, and its reset continues from the commits', async () => {
  const settings = { agentTimeoutMinutes: 0.05, maxAttempts: 1 };
  const { agent, configure, events, folder, record, shipper, type } = await desk({ settings });

  const { stdout, exitCode } = await shipper('advance', 1);
  const { holder, run, branch } = record();

  expect(exitCode).toBe(1);
  expect(agent.processes()).toEqual([]);
  expect(holder).toBeUndefined();
  expect(events().at(-1)).toBe('agent_timeout');
  expect(run).toMatchObject({ status: 'timed_out', by: { origin: 'cli' } });

  expect(stdout).toContain('at stage planned: 1 attempt, each with a limit of 0.05 minutes');
  expect(stdout).toContain('`shipper retry 1` continues from any commits');
  expect(stdout).toContain('staged `staged.txt`; unstaged `README.md`; untracked `untracked.txt`');
  expect(readFileSync(/Session log: (.*)/.exec(stdout)[1], 'utf8')).toContain('reached its limit');
  expect(readFileSync(/as a patch: (.*)/.exec(stdout)[1], 'utf8')).toContain('+untracked');

  const reset = await type(stdout, 'shipper reset');
  expect(reset.stdout).toContain(`Keeps \`${branch.name}\` at ${branch.revision.slice(0, 7)}`);

  configure({ agentTimeoutMinutes: 0 });
  agent.mark('finish');
  await shipper('advance', 1);

  expect(record().stage).toBe('implemented');
  expect(agent.saw(2)).toContain('committed-1.txt');
  expect(agent.saw(2)).not.toContain('untracked.txt');
  expect(git(folder, 'rev-list', branch.name)).toContain(branch.revision);
});
