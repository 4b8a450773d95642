import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execaCommand } from 'execa';
import { findProgram } from '../../../src/worker/process/find-program.js';
import { git, scratchFolder } from '../../support/scratch.js';
import { ESCAPES } from '../../support/stopping/busy-agent.js';
import { commandIn, desk } from '../../support/stopping/desk.js';

test('a stop ends the worker and the goal, and the next run has all of the work', async () => {
  const { agent, begin, folder, record, shipper, type } = await desk();
  await begin('ship');

  const { stdout, exitCode } = await shipper('stop', 1);

  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/implement has stopped\. No process of it is left/);
  expect(agent.processes()).toEqual([]);
  expect(record()).toMatchObject({ stage: 'planned', run: { status: 'stopped' } });
  expect(record().holder ?? record().goal).toBeUndefined();

  await execaCommand(commandIn(stdout, 'git switch'), { cwd: folder });
  expect(git(folder, 'show', 'HEAD:README.md', 'HEAD:untracked.txt')).toBe('unstaged\nuntracked');

  git(folder, 'switch', 'main');
  agent.mark('finish');
  await type(stdout, 'shipper advance');
  expect(agent.saw(2)).toEqual(
    expect.arrayContaining(['committed-1.txt', 'staged.txt', 'untracked.txt']),
  );
});

test('with neither the sandbox nor `prlimit`, a stop says that it cannot be sure', async () => {
  const PATH = scratchFolder();
  for (const name of ['git', 'sh', 'sleep', 'ls', 'ps', 'cat', 'echo']) {
    symlinkSync(findProgram(name, process.env.PATH), join(PATH, name));
  }
  const { begin, shipper } = await desk({ env: { PATH } });
  await begin();

  const { stdout } = await shipper('stop', 1);

  expect(stdout).toMatch(/has stopped\. No process of it was found, but Shipper cannot be sure/);
});

test('a stop ends an agent that has no supervisor left to hear it', async () => {
  const { agent, begin, shipper, signalSupervisor } = await desk({
    escapes: [ESCAPES['clears its environment']],
  });
  await begin();
  await signalSupervisor('SIGKILL');

  const { run } = await shipper.json('stop', 1);

  expect(run).toMatchObject({ status: 'stopped', kept: expect.any(String) });
  expect(agent.hasMarked('heard-sigterm')).toBe(true);
  expect(agent.processes()).toEqual([]);
});
