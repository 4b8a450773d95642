import { runCommand } from '../../../src/operations/commands/run-command.js';
import { git } from '../../support/scratch.js';
import { ESCAPES } from '../../support/stopping/busy-agent.js';
import { bystander, desk, minutesAgo } from '../../support/stopping/desk.js';

const PREVIEW = { command: { verb: 'force-stop' }, by: { name: 'maintainer', origin: 'cli' } };
const previewIn = async (clone) => (await runCommand(clone, 1, PREVIEW)).result.preview;

test('a preview changes nothing, and the line that it prints kills the whole tree', async () => {
  const { agent, begin, folder, record, refs, shipper, type } = await desk({
    escapes: Object.values(ESCAPES),
  });
  await begin();
  const before = refs();

  expect(await shipper.json('force-stop', 1)).toMatchObject({
    status: 'confirmation_required',
    issue: 'S#1',
    pause: { state: 'none' },
    liveness: 'alive',
    assessment: 'healthy_active',
    warning: expect.stringContaining('kills this worker'),
    confirmation_token: expect.any(String),
  });
  const preview = await shipper('force-stop', 1);
  expect(preview.stdout).toMatch(/Running: implement, for \d+ s: process \d+/);
  expect(refs()).toBe(before);
  expect(agent.hasMarked('heard-sigterm')).toBe(false);
  expect(agent.processes().length).toBeGreaterThan(1);

  const { stdout, exitCode } = await type(preview.stdout, 'shipper force-stop');

  expect(exitCode).toBe(0);
  expect(agent.processes()).toEqual([]);
  expect(stdout).toMatch(/has stopped\. No process of it is left/);
  expect(git(folder, 'show', `${record().run.kept.ref}:untracked.txt`)).toBe('untracked');
  expect(git(folder, 'show', 'shipper/1-export:committed-1.txt')).toBe('committed');
});

test('a token that is malformed, expired, foreign or stale signals nothing', async () => {
  const { agent, amend, begin, clone, record, shipper } = await desk();
  const { nonce } = await begin();

  const past = { ...clone.clock, now: () => minutesAgo(16) };
  const expired = await previewIn({ ...clone, clock: past });
  const foreign = await previewIn({ ...clone, repositoryName: async () => 'another' });
  const { token } = await previewIn(clone);
  const refusal = async (given) => (await shipper.json('force-stop', 1, '--token', given)).error;

  expect(await refusal('yes')).toMatchObject({ code: 'invalid_token' });
  expect((await refusal(expired.token)).message).toMatch(/has expired.*No signal was sent/);
  expect(await refusal(foreign.token)).toMatchObject({ code: 'holder_changed' });
  expect(record().holder).toMatchObject({ nonce });
  expect(record().holder.stop).toBeUndefined();
  expect(agent.processes()).toHaveLength(1);

  await amend(
    ({ holder }) =>
      (holder.stop = { force: true, by: 'maintainer', at: minutesAgo(0), version: 0 }),
  );
  await shipper('stop', 1);
  await begin();

  expect(await refusal(token)).toMatchObject({ code: 'holder_changed' });
  expect(record().holder.stop).toBeUndefined();
  expect(agent.processes()).toHaveLength(1);
});

test('the assessment follows the evidence, and the first token still confirms', async () => {
  const { agent, amend, begin, clone, shipper, signalSupervisor } = await desk();
  const assessment = async () => (await previewIn(clone)).assessment;
  await begin();
  const { token } = await previewIn(clone);

  await amend(({ holder }) => (holder.dueAt = minutesAgo(1)));
  expect(await assessment()).toBe('overdue');

  await signalSupervisor('SIGSTOP');
  expect(await previewIn(clone)).toMatchObject({
    assessment: 'unsupervised',
    evidence: expect.stringContaining('is suspended'),
  });

  await amend(
    ({ holder }) => (holder.stop = { force: false, by: 'a', at: minutesAgo(1), version: 0 }),
  );
  expect(await assessment()).toBe('ignoring_stop');

  expect(await shipper.json('force-stop', 1, '--token', token)).toMatchObject({
    status: 'stopped',
    run: { kept: expect.any(String) },
  });
  expect(agent.processes()).toEqual([]);
});

test("an agent that outlived its supervisor is killed, and its pid's next owner is not", async () => {
  const { agent, amend, begin, forceStop, shipper, signalSupervisor } = await desk({
    escapes: [ESCAPES['clears its environment']],
  });
  await begin();
  await signalSupervisor('SIGKILL');

  const heir = bystander();
  await amend(({ holder }) => (holder.place.pid = heir.pid));

  expect((await shipper('status', 1)).stderr).toMatch(
    /still running without supervision.*force-stop 1/,
  );
  expect(await forceStop()).toMatchObject({ status: 'stopped', run: { kept: expect.any(String) } });
  expect(agent.processes()).toEqual([]);
  expect(heir.isUntouched()).toBe(true);
});

test('a holder that is no worker here gets no token, and the right action is named', async () => {
  const { amend, shipper } = await desk();
  const refusal = async () => (await shipper.json('force-stop', 1)).error;
  const unsafe = (words) => ({ code: 'unsafe_holder', message: expect.stringMatching(words) });

  expect(await refusal()).toEqual(unsafe(/nothing to kill.*`shipper stop 1`/));

  const [since, revision] = [minutesAgo(1), 'a'.repeat(40)];
  const place = { runner: 'local', host: 'elsewhere', pid: 2, started: 'then' };
  await amend((record) => {
    const base = { name: 'main', revision };
    const run = { id: 'run', step: 'implement', by: PREVIEW.by, runner: 'local', since };

    record.run = { ...run, status: 'running', started: true };
    record.holder = { nonce: 'far', place, since, version: 1, base, revision };
  });
  expect(await refusal()).toEqual(unsafe(/another machine, elsewhere.*where it runs/));

  await amend(({ run }) => (run.step = 'merge'));
  expect(await refusal()).toEqual(unsafe(/merge step, which is unsafe to kill/));
});
