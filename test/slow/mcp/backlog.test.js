import { localBridge, startBridge } from '../../support/mcp.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';
import { git, until } from '../../support/scratch.js';

describe('with two issues', () => {
  let bridge;
  let runs;

  beforeAll(async () => {
    bridge = await localBridge(async (input, { ask, accept, write, waitFor }) => {
      if (input.issue.id === 1) return waitFor('go').then(() => accept());
      if (input.step === 'groom') return accept({ small: true });

      console.error('Thinking about the format.');
      write('export.txt', `${'é line\n'.repeat(3000)}Status: completed\n`);
      return ask();
    });
    await bridge.newIssue();
    await bridge.newIssue();
  });

  test('starts both without waiting, and says when neither needs anything', async () => {
    const slow = await bridge.call('shipper_groom', { issue: 1, wait: false });
    const early = await bridge.call('dsh_wait', { run_ids: [slow.run], timeout_seconds: 0 });
    const quick = await bridge.call('shipper_ship', { issue: 2, wait: false });
    runs = [slow.run, quick.run];

    expect([slow.status, quick.status]).toEqual(['running', 'running']);
    expect(early).toMatchObject({ status: 'running', data: { remaining_run_ids: [slow.run] } });
  });

  test('returns the one that asks first, and the ids that are left', async () => {
    const first = await bridge.call('dsh_wait', { run_ids: runs });

    expect(first).toMatchObject({
      status: 'awaiting_answer',
      questions: [{ id: '0' }, { id: '1' }],
      data: { issue: 'S#2', others: [{ issue: 'S#1', status: 'running', needs_you: false }] },
    });

    bridge.agent.mark('go');
    const second = await bridge.call('dsh_wait', { run_ids: first.data.remaining_run_ids });
    expect(second.data).toMatchObject({ issue: 'S#1', status: 'completed', others: [] });
  });

  test('reads the log, and the diff of uncommitted work page by page', async () => {
    const read = (what, offset) =>
      bridge.call('dsh_status', { run_id: runs[1], read: what, offset });

    expect((await read('log')).data.log).toContain('Thinking about the format.');

    const first = await read('diff');
    const last = await read('diff', first.data.next_offset);
    const lines = (first.data.diff + last.data.diff).split('\n');

    expect(lines[0]).toBe('diff --git a/export.txt b/export.txt');
    expect(lines.filter((line) => line === '+é line')).toHaveLength(3000);
    expect(last.data.next_offset).toBeUndefined();
    expect((await read('diff', last.data.size + 1)).text).toContain('past the end');

    const none = await bridge.call('dsh_status', { run_id: runs[0], read: 'diff' });
    expect(none.text).toContain('no branch and no kept work');
  });
});

test('with the local runner, a wait sees CI end', async () => {
  const { github, folder, shipper } = await mirroredPipeline({
    at: 'implemented',
    settings: { requireCi: true },
  });
  github.setCheck(BRANCH, 'test', { status: 'in_progress' });

  const bridge = await startBridge(folder, shipper.env);
  const { run, status } = await bridge.finish('shipper_ship', { issue: 1 });
  expect(status).toBe('awaiting_checks');

  const requests = github.requests.length;
  const waiting = bridge.call('dsh_wait', { run_id: run });
  await until(() => github.requests.slice(requests).some(({ path }) => path.endsWith('/graphql')));
  github.setCheck(BRANCH, 'test');

  expect((await waiting).data).toMatchObject({ status: 'completed', stage: 'ready' });

  const { data } = await bridge.call('dsh_status', { run_id: run, read: 'diff' });
  expect(data.diff).toContain('+++ b/export-1.txt');
});

test('ships a backport up to a stage, through an approval', async () => {
  const bridge = await localBridge(
    ({ rounds }, { accept }) => accept({ document: `Export it. ${rounds[0]?.answers[0] ?? ''}` }),
    { settings: { approve: ['groom'] } },
  );
  const issue = await bridge.newIssue();
  git(bridge.folder, 'branch', '1.x');

  for (const [wrong, reason] of [
    [{ base: '2.x' }, 'There is no branch "2.x"'],
    [{ until: 'finished' }, 'planned'],
  ]) {
    const refused = await bridge.call('shipper_ship', { issue, ...wrong });
    expect(refused).toMatchObject({ isError: true, text: expect.stringContaining(reason) });
  }

  const gate = await bridge.finish('shipper_ship', { issue, base: '1.x', until: 'designed' });
  expect(gate.text).toContain('Export it.');

  const answer = ({ session }, text) =>
    bridge.finish('shipper_answer_question', { session_id: session, answers: { 0: text } });

  const revised = await answer(gate, 'Without a header');
  expect(revised).toMatchObject({ status: 'awaiting_answer' });
  expect(revised.text).toContain('Export it. Without a header');
  expect(bridge.turnsOf(issue)[1].prompt).toContain('Your result is not approved yet');

  expect((await answer(revised, 'yes')).data).toMatchObject({ stage: 'designed', base: '1.x' });
  expect(bridge.turnsOf(issue).map(({ step }) => step)).toEqual(['groom', 'groom', 'design']);
});
