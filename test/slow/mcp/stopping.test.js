import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startOf } from '../../../src/worker/process/identity.js';
import { localBridge, startBridge } from '../../support/mcp.js';
import { until } from '../../support/scratch.js';

async function stubborn(input, { accept, write, mark, waitFor, turn }) {
  if (input.step !== 'implement') return accept({ small: true });

  process.on('SIGTERM', () => undefined);
  write('draft.txt', 'half\n');
  mark(`started-${turn}`);
  await waitFor('never');
}

/** Starts the step, and leaves it running. */
async function implement(bridge, turn) {
  await bridge.shipper('advance', 1, '--no-wait');
  await until(() => bridge.agent.hasMarked(`started-${turn}`));
  return bridge.agent.turns().at(-1).pid;
}

async function withWorker() {
  const bridge = await localBridge(stubborn, { settings: { stopGraceSeconds: 0.2 } });
  await bridge.groomed();
  return { bridge, pid: await implement(bridge, 1) };
}

const forceStop = (bridge, token) =>
  bridge.call('shipper_force_stop_issue', { issue: 'S#1', confirmation_token: token });

test('a preview changes nothing, and its token survives a restart', async () => {
  const { bridge, pid } = await withWorker();
  const before = bridge.record(1);

  const preview = await forceStop(bridge);
  expect(JSON.parse(preview.text)).toEqual(preview.data);
  expect(preview.data).toMatchObject({
    status: 'confirmation_required',
    issue: 'S#1',
    pause: { state: 'none' },
    liveness: 'alive',
    assessment: 'healthy_active',
    warning: expect.any(String),
  });
  expect((await forceStop(bridge, '')).data.status).toBe('confirmation_required');
  expect(bridge.record(1)).toEqual(before);

  await bridge.kill();
  const { data } = await forceStop(
    await startBridge(bridge.folder),
    preview.data.confirmation_token,
  );

  expect(data).toMatchObject({ status: 'stopped', evidence: expect.stringMatching(/no process/i) });
  expect(startOf(pid)).toBeUndefined();
  expect(bridge.record(1).holder).toBeUndefined();

  execSync(data.fetch, { cwd: bridge.folder, stdio: 'ignore' });
  expect(readFileSync(join(bridge.folder, 'draft.txt'), 'utf8')).toBe('half\n');
});

test('a token does nothing to the next holder, and a stop waits for the end', async () => {
  const { bridge, pid: first } = await withWorker();
  const { confirmation_token: token } = (await forceStop(bridge)).data;

  const stopped = await bridge.finish('shipper_stop', { issue: 1 });
  expect(stopped).toMatchObject({ isError: false, status: 'stopped' });
  expect(startOf(first)).toBeUndefined();

  const second = await implement(bridge, 2);
  expect(await forceStop(bridge, token)).toMatchObject({
    isError: true,
    data: { code: 'holder_changed' },
  });
  expect((await forceStop(bridge, 'yes')).data.code).toBe('invalid_token');
  expect(startOf(second)).toBeDefined();

  await bridge.finish('shipper_stop', { issue: 1 });
});

test('a holder on another machine gets no token, and can be abandoned', async () => {
  const bridge = await localBridge();
  const { issue } = await bridge.groomed();

  bridge.editRecord(issue, (record) => {
    const revision = '0'.repeat(40);
    record.run.status = 'running';
    record.holder = {
      nonce: 'elsewhere',
      place: { runner: 'local', host: 'another-machine', pid: 2, started: '1' },
      since: record.updatedAt,
      version: record.version,
      base: { name: 'main', revision },
      revision,
    };
  });

  const refused = await forceStop(bridge);
  expect(refused.data.code).toBe('unsafe_holder');
  expect(refused.text).toContain('`shipper_unlock` with abandon: true');

  expect((await bridge.call('shipper_unlock', { issue })).data.code).toBe('cleanup_failed');
  expect((await bridge.call('shipper_unlock', { issue, abandon: true })).isError).toBe(false);
  expect(bridge.record(issue).holder).toBeUndefined();
});
