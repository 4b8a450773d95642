import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { localBridge } from '../../support/mcp.js';

const ANSWERS = { 0: 'JSON', 1: 'Linux' };

const answer = (bridge, session) =>
  bridge.finish('shipper_answer_question', { session_id: session, answers: ANSWERS });

test('an id that two records hold is refused, until the intended issue is groomed', async () => {
  const bridge = await localBridge();
  const [first, second] = [await bridge.groomed(), await bridge.groomed()];
  bridge.editRecord(second.issue, ({ sessions, rounds }) => {
    sessions.at(-1).id = rounds[0].session = first.session;
  });

  const refused = await answer(bridge, first.session);
  expect(refused.data.code).toBe('ambiguous_session');
  expect(refused.text).toMatch(/S#1, S#2.*`shipper_groom`/);

  const renamed = await bridge.call('shipper_groom', { issue: second.issue });
  expect((await answer(bridge, renamed.session)).data).toMatchObject({
    issue: 'S#2',
    stage: 'groomed',
  });
  expect((await answer(bridge, first.session)).data).toMatchObject({
    issue: 'S#1',
    stage: 'groomed',
  });
});

test('grooming never hands out a batch in the compact format', async () => {
  const bridge = await localBridge();
  const { issue, session } = await bridge.groomed();
  bridge.editRecord(issue, ({ rounds }) => (rounds[0].confirm_unvetoed = true));

  const again = await bridge.finish('shipper_groom', { issue });

  expect(again.session).not.toBe(session);
  expect(again.questions).toHaveLength(2);
  expect(again.data.warnings).toEqual([expect.stringContaining('discarded')]);
});

test('a conversation that does not match gets no answer, and loses none', async () => {
  const bridge = await localBridge();
  const { issue, session } = await bridge.groomed();
  const { nonce } = bridge.record(issue).sessions.at(-1).saved;
  appendFileSync(join(bridge.folder, '.git/shipper/outcomes', nonce, 'conversation.tgz'), 'x');

  const failed = await answer(bridge, session);
  expect(failed).toMatchObject({ isError: true, data: { code: 'reconstruction_mismatch' } });
  expect(bridge.agent.turns()).toHaveLength(1);

  expect((await bridge.finish('shipper_groom', { issue })).status).toBe('completed');
  expect(bridge.agent.turns()[1].rounds[0].answers).toEqual(ANSWERS);
});

test.each([
  ['cannot start', ['no-such-agent'], 'agent_unstartable', /no-such-agent.*ENOENT/],
  ['takes no input', ['true'], 'agent_input_closed', /without reading its input/],
])('a worker that %s is a failure that keeps the answers', async (_, run, code, message) => {
  const bridge = await localBridge();
  const { issue, session } = await bridge.groomed();
  bridge.configure({ commands: { default: { run } } });

  const failed = await answer(bridge, session);
  expect(failed).toMatchObject({ isError: true, status: 'failed', data: { code } });
  expect(failed.text).toMatch(message);

  bridge.configure();
  expect((await bridge.finish('shipper_groom', { issue })).status).toBe('completed');
  expect(bridge.agent.turns()[1].rounds[0].answers).toEqual(ANSWERS);
});

test('a timeout is reported once it is recorded, and its reset keeps the commits', async () => {
  const bridge = await localBridge(
    async (input, { accept, write, sh, waitFor, turn }) => {
      if (input.step !== 'implement') return accept({ small: true });
      if (turn > 2) return accept();

      write(`part-${turn}.txt`, 'done\n');
      sh(`git add part-${turn}.txt && git commit -m Part`);
      write('draft.txt', 'half\n');
      await waitFor('never');
    },
    { settings: { agentTimeoutMinutes: 0.08, stopGraceSeconds: 0 } },
  );
  const { issue } = await bridge.groomed();

  const timedOut = await bridge.finish('shipper_advance', { issue });
  const record = bridge.record(issue);

  expect(timedOut).toMatchObject({ isError: true, status: 'failed' });
  expect(timedOut.data).toMatchObject({
    code: 'agent_timeout',
    run: { status: 'timed_out', origin: 'mcp', attempts: 2 },
  });
  expect(timedOut.text).toMatch(
    /stage groomed: 2 attempts.*0\.08 minutes[^]*draft\.txt[^]*Session log/,
  );
  expect(timedOut.text).toContain('`shipper reset 1 --to groomed --yes`');
  expect(record.history.map(({ event }) => event)).toContain('agent_timeout');
  expect(record.holder).toBeUndefined();

  const dry = await bridge.call('shipper_reset', { issue, target: 'groomed', dry_run: true });
  expect(dry.data.effects).toContain('Clears the failure.');
  expect(bridge.record(issue)).toEqual(record);

  await bridge.call('shipper_reset', { issue, target: 'groomed' });
  const done = await bridge.finish('shipper_advance', { issue });
  expect(done.data).toMatchObject({ stage: 'implemented', revision: record.branch.revision });
});
