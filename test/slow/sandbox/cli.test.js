// The built CLI with the sandbox on.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findTree } from '../../../src/worker/process/tree.js';
import { git, scratchRepository, until, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { PATH, startServer } from './bench.js';

function repositoryWith(settings, env) {
  const folder = scratchRepository({ '.shipper/settings.json': { mirror: false, ...settings } });
  const shipper = cliIn(folder, { PATH, ...env });

  async function findings() {
    const all = (await shipper.json('doctor')).findings.filter(({ check }) =>
      ['sandbox', 'checks'].includes(check),
    );
    return all.map(({ status, message }) => `${status}: ${message}`);
  }
  return { folder, shipper, findings };
}

test('doctor runs the install in the sandbox, and prints the host that is missing', async () => {
  const { host } = await startServer();
  const installCommand = `curl -fsS --noproxy '' http://${host}/`;
  const { folder, findings } = repositoryWith(
    { sandbox: true, installCommand },
    { ANTHROPIC_API_KEY: 'dummy-model-key-0123456789' },
  );

  expect(await findings()).toEqual([
    'ok: The sandbox starts on this machine.',
    expect.stringMatching(/^warning: `curl.* fails on main/),
    `problem: The sandbox refused these hosts: "${host}".`,
  ]);

  writeFiles(folder, { '.shipper/settings.local.json': { sandbox: { extraHosts: [host] } } });
  expect((await findings())[1]).toBe(`ok: \`${installCommand}\` passes on main.`);
});

test.each([
  [{}, [/^problem: Claude Code has no key.*cannot use your own login/]],
  [
    { CLAUDE_CODE_USE_BEDROCK: '1', AWS_SECRET_ACCESS_KEY: 'dummy', AWS_REGION: 'here' },
    [/^warning: With CLAUDE_CODE_USE_BEDROCK/, /^warning: AWS_SECRET_ACCESS_KEY cannot be kept/],
  ],
])('doctor says what cannot be kept outside with %j', async (env, expected) => {
  const { findings } = repositoryWith({ sandbox: true, agentEnv: ['AWS_*'] }, env);

  expect((await findings()).slice(1)).toEqual(expected.map((line) => expect.stringMatching(line)));
});

test("doctor has nothing to say of Copilot's token, which stays outside", async () => {
  const settings = { sandbox: true, commands: { default: { agent: 'copilot' } } };
  const { findings } = repositoryWith(settings, { COPILOT_GITHUB_TOKEN: 'dummy' });

  expect((await findings()).slice(1)).toEqual([]);
});

test('the sandbox ends with a supervisor that is killed', async () => {
  const run = ['sh', '-c', 'setsid sleep 100 & touch ready; sleep 100'];
  const { folder, shipper } = repositoryWith({ sandbox: true, commands: { default: { run } } });
  await shipper('new', 'Export the list');
  await shipper('groom', 1, '--no-wait');

  const { holder } = JSON.parse(git(folder, 'show', 'refs/shipper/issues/1:record.json'));
  const scratch = join(shipper.env.HOME, '.local/state/shipper', holder.nonce);
  await until(() => existsSync(join(scratch, 'workspace/ready')));
  expect(findTree(holder.nonce)).not.toEqual([]);

  process.kill(holder.place.pid, 'SIGKILL');
  await until(() => findTree(holder.nonce).length === 0);
  await shipper('sweep');

  expect((await shipper.json('status', 1)).status).not.toBe('running');
  expect(existsSync(scratch)).toBe(false);
});
