import { localBridge, startBridge } from '../../support/mcp.js';
import { git, until } from '../../support/scratch.js';

async function heldBack(input, { accept, mark, waitFor }) {
  mark('started');
  await waitFor('go');
  return accept();
}

test('a call returns while the work goes on, and the worker outlives the bridge', async () => {
  const bridge = await localBridge(heldBack, { env: { SHIPPER_MCP_WAIT_SECONDS: '2' } });
  await bridge.shipper('new', 'Add an export');

  const running = await bridge.call('shipper_groom', { issue: 1 });
  expect(running).toMatchObject({ isError: false, status: 'running' });

  await until(() => bridge.agent.hasMarked('started'));
  const { run } = await until(async () => {
    const waited = await bridge.call('dsh_wait', { run_id: running.run });
    return waited.run.startsWith('run-') && waited;
  });

  await bridge.kill();
  bridge.agent.mark('go');
  await until(() => bridge.record(1).stage === 'groomed');

  const restarted = await startBridge(bridge.folder);
  expect((await restarted.call('dsh_wait', { run_id: run })).status).toBe('completed');
  expect(bridge.agent.turns()).toHaveLength(1);
});

test('reports progress, and a cancellation or a short wait ends only the wait', async () => {
  const bridge = await localBridge(heldBack);
  const issue = await bridge.newIssue();

  const cancel = new AbortController();
  const onprogress = ({ message }) => message.startsWith('Working on groom') && cancel.abort();
  const grooming = bridge.call('shipper_groom', { issue }, { signal: cancel.signal, onprogress });
  await expect(grooming).rejects.toThrow(/abort/i);

  const { run } = await bridge.call('shipper_get_issue', { issue });
  const waited = await bridge.call('dsh_wait', { run_id: run, timeout_seconds: 0.2 });
  expect(waited).toMatchObject({ status: 'running', run });

  bridge.agent.mark('go');
  expect((await bridge.finish('dsh_wait', { run_id: run })).status).toBe('completed');
});

test("the id of a ship's first run serves to its end", async () => {
  const bridge = await localBridge((input, { ask, usual }) =>
    input.step === 'plan' && input.rounds.length === 0 ? ask() : usual(),
  );
  const issue = await bridge.newIssue();
  const { run } = await bridge.finish('shipper_ship', { issue });

  const skipAll = () =>
    bridge.call('dsh_answer', {
      run_id: run,
      answers: ['0', '1'].map((id) => ({ id, skip: true })),
    });

  await skipAll();
  const second = await bridge.finish('dsh_wait', { run_id: run });
  expect(second.data).toMatchObject({ needs_input: 'answer', run: { step: 'plan' } });

  expect((await skipAll()).data.submitted).toBe(true);
  const ready = await bridge.finish('dsh_wait', { run_id: run });
  expect(ready.data).toMatchObject({ status: 'completed', stage: 'ready' });
  expect(ready.text).toContain('`shipper_merge`');

  expect((await bridge.finish('shipper_merge', { issue })).data.stage).toBe('merged');
  expect(git(bridge.folder, 'show', 'main:export-1.txt')).toBe('exported');
});

test("outside a ship, an earlier run's id cannot answer a later run's questions", async () => {
  const bridge = await localBridge();
  const { issue, run } = await bridge.groomed();
  await bridge.call('shipper_reset', { issue, target: 'new' });
  await bridge.finish('shipper_groom', { issue });

  const stale = await bridge.call('dsh_answer', {
    run_id: run,
    answers: [{ id: '0', skip: true }],
  });
  expect(stale.data.code).toBe('no_open_question');
});

test('a question back gets its reply, with the batch still open', async () => {
  const bridge = await localBridge((input, { ask, usual }) =>
    input.notes.length > 0 ? ask([], `You asked: ${input.notes[0].text}`) : usual(),
  );
  const { issue, questions } = await bridge.groomed();

  const replied = await bridge.finish('shipper_note', { issue, text: 'Why not YAML?' });

  expect(replied.text).toContain('I have read the exporter.\n\nYou asked: Why not YAML?');
  expect(replied.questions).toEqual(questions);
});

test('a note to a running worker returns at once, and is read before the step ends', async () => {
  const bridge = await localBridge(async ({ notes }, { accept, mark, waitFor }) => {
    mark('started');
    await waitFor('go');
    return accept({
      decisions: notes.map(({ text }) => ({ question: 'How long?', answer: text })),
    });
  });
  const issue = await bridge.newIssue();
  const grooming = bridge.finish('shipper_groom', { issue });
  await until(() => bridge.agent.hasMarked('started'));

  const note = { issue, text: 'Be brief.', reason: 'The change is small.' };
  expect((await bridge.call('shipper_note', note)).status).toBe('running');
  bridge.agent.mark('go');

  expect((await grooming).data).toMatchObject({
    status: 'completed',
    decided_for_user: [{ answer: note.text, reason: note.reason }],
  });
  expect(bridge.agent.turns().at(-1).notes).toMatchObject([{ text: note.text }]);
  expect(JSON.stringify(bridge.agent.turns())).not.toContain(note.reason);
});
