import { jest } from '@jest/globals';
import { startActions } from '../../support/actions/index.js';
import { QUESTIONS, scriptedAgent } from '../../support/agent.js';
import { startBridge } from '../../support/mcp.js';
import { testInSome } from '../../support/sample.js';
import { until } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';

const ANSWERS = { 0: 'JSON', 1: 'Linux' };

// Each of these starts several jobs, one after another.
jest.setTimeout(600_000);

let actions;
afterEach(() => actions.close());

/** One GitHub issue, workers on Actions, and a bridge in the maintainer's clone. */
async function onActions(turn, { settings, env: more, data, ...options } = {}) {
  const agent = scriptedAgent(turn, data);
  actions = await startActions({ settings: { ...agent.settings, ...settings }, ...options });

  const { github } = actions;
  github.openIssue({ title: 'Add an export' });

  const token = github.token({ login: 'maintainer' });
  const folder = await github.clone({ token });
  const env = { ...github.env(token), ...more };
  const own = (kind) => github.requests.filter((one) => one.token === token && one.kind === kind);

  const restart = () => startBridge(folder, env);
  return { agent, github, own, restart, bridge: await restart(), shipper: cliIn(folder, env) };
}

testInSome('finds an issue by every form of reference, and by no other', async () => {
  const { bridge, github } = await onActions();
  const url = `${github.serverUrl}/${github.fullName}/issues/1`;
  const get = (issue) => bridge.call('shipper_get_issue', { issue });

  for (const issue of [1, '1', 'S#1', '#1', 'gh:1', ' S#1 (GitHub #1) ', url, `${url}#top`]) {
    expect((await get(issue)).text).toMatch(/^Resolved issue: S#1 \(GitHub #1\): Add an export\n/);
  }
  expect((await get('S#1 (GitHub #2)')).data.code).toBe('invalid_reference');
  expect((await get(url.replace(github.repo, 'other'))).data.code).toBe('invalid_reference');
  expect((await get('#7')).data.code).toBe('unknown_issue');

  const created = await bridge.call('shipper_create_issue', { request: 'Add an import\nAs CSV.' });
  expect(github.issue(created.data.github)).toMatchObject({
    title: 'Add an import',
    body: 'As CSV.',
  });
});

test('dispatches and watches, across a restart, with no REST request while it waits', async () => {
  const { agent, bridge, restart, own } = await onActions();
  actions.follow();

  const asked = await bridge.finish('shipper_groom', { issue: '#1' });
  expect(asked.data).toMatchObject({ status: 'awaiting_answer', run: { runner: 'actions' } });
  expect(own('rest').at(-1).operation).toBe('actions/create-workflow-dispatch');

  await bridge.kill();
  const restarted = await restart();
  const done = await restarted.finish('shipper_answer_question', {
    session_id: asked.session,
    answers: ANSWERS,
  });

  expect(done.status).toBe('completed');
  expect(done.text).toMatch(/^Labels: .*shipper:/m);
  expect(agent.turns().map(({ rounds }) => rounds.length)).toEqual([0, 1]);
  await actions.drain();
});

test('gives the plain result when GitHub cannot add to it', async () => {
  const { bridge, github, shipper } = await onActions((_, { accept }) => accept());
  const { run } = await shipper.json('groom', 1, '--no-wait');
  const [{ jobs }] = await actions.drain();
  expect(jobs.settle.conclusion).toBe('success');

  github.down('rest');
  const done = await bridge.call('dsh_wait', { run_id: run.id });

  expect(done).toMatchObject({ isError: false, status: 'completed' });
  expect(done.text).toMatch(/Worker message:\nDone\.[^]*Session log: /);
  expect(done.text).toMatch(/^Enriched completion summary unavailable\.\nReason: .+/m);
});

test('waits through CI, and links the pull request', async () => {
  const { bridge, github, shipper } = await onActions(
    (input, { accept, usual }) => (input.step === 'groom' ? accept({ small: true }) : usual()),
    { settings: { runner: 'local' } },
  );
  github.onPush((updates) => {
    const branch = updates.find(({ ref }) => ref.startsWith('refs/heads/shipper/'));
    if (branch) github.setCheck(branch.to, 'test', { status: 'in_progress' });
  });

  await shipper('ship', 1, '--no-wait');
  await until(() => actions.record(1).stage === 'pr-reviewed', 240_000);

  const pending = await bridge.call('shipper_ship', { issue: 1 });
  expect(pending.status).toBe('awaiting_checks');
  expect(pending.text).toMatch(/^Pull request: .*\/pull\/2 \(open\)\nCI: pending/m);

  const waiting = bridge.finish('dsh_wait', { run_id: pending.run });
  github.setCheck(pending.data.revision, 'test', { conclusion: 'success' });
  await actions.dispatch({ issue: 1 }).finish();

  expect((await waiting).data).toMatchObject({ status: 'completed', stage: 'ready' });
});

testInSome(
  'a call that the remote holds up still returns, and its refusal is heard later',
  async () => {
    const { bridge, github } = await onActions(undefined, {
      env: { SHIPPER_MCP_WAIT_SECONDS: '1' },
    });

    const remote = {};
    const held = new Promise((resolve) => (remote.release = resolve));
    github.fault({ on: ({ kind }) => kind === 'git', before: () => held });

    const late = await bridge.call('shipper_merge', { issue: 1 });
    expect(late).toMatchObject({ isError: false, status: 'running' });
    expect(await bridge.call('dsh_wait', { run_id: late.run })).toEqual(late);
    expect(await bridge.call('dsh_status', { run_id: late.run })).toEqual(late);

    remote.release();
    const heard = await bridge.finish('dsh_wait', { run_id: late.run });
    expect(heard).toMatchObject({ isError: true, data: { code: 'wrong_stage' } });
  },
);

test('a workflow that cannot be dispatched is named, and the request is kept', async () => {
  const { bridge, github } = await onActions();
  github.settings.disabledWorkflows['shipper.yml'] = 'disabled_manually';

  const failed = await bridge.call('shipper_groom', { issue: 1 });

  expect(failed).toMatchObject({ isError: true, data: { code: 'dispatch_failed' } });
  expect(actions.record(1).run.status).toBe('queued');
});

describe('a force stop on Actions', () => {
  async function confirm(bridge) {
    const tool = 'shipper_force_stop_issue';
    const { data } = await bridge.call(tool, { issue: 1 });
    return bridge.finish(tool, { issue: 1, confirmation_token: data.confirmation_token });
  }

  test('ends the worker', async () => {
    const { agent, bridge, shipper } = await onActions(async (_, { mark, waitFor }) => {
      mark('started');
      await waitFor('never');
    });
    actions.follow();
    await shipper('groom', 1, '--no-wait');
    await until(() => agent.hasMarked('started'), 240_000);

    expect((await confirm(bridge)).data).toMatchObject({ status: 'stopped', github: 1 });
    expect(actions.record(1).holder).toBeUndefined();
    await actions.drain();
  });

  testInSome('is a cleanup failure if the job ignores every cancel', async () => {
    const settings = { stopGraceSeconds: 0.3 };
    const { bridge, github } = await onActions(undefined, { settings });

    const run = actions.comment(1, '/shipper groom');
    await run.job('claim');
    github.setJob(run.id, 'work', { status: 'in_progress', steps: [{ name: 'Work' }] });
    run.state.ignores = ['cancel', 'force-cancel'];

    expect(await confirm(bridge)).toMatchObject({
      isError: true,
      data: { code: 'cleanup_failed' },
    });
    expect(actions.record(1).holder).toBeDefined();
  });
});

test('of ten racing answers the worker resumes on one, and none is dropped without a word', async () => {
  const { agent, bridge, github, restart, shipper } = await onActions(
    (input, { ask, accept, data }) => (input.rounds.length > 0 ? accept() : ask([data.question])),
    { data: { question: QUESTIONS[0] } },
  );
  actions.follow();
  const { session, run } = await bridge.finish('shipper_groom', { issue: 1 });
  const other = await restart();

  // A comment from before the question was posted is no answer to it.
  await actions.drain();

  const whole = (to) => async (text) => {
    const result = await to.finish('shipper_answer_question', {
      session_id: session,
      answers: { 0: text },
    });
    return result.isError && result.text;
  };
  const relayed = (to) => async (text) => {
    const result = await to.finish('dsh_answer', { run_id: run, answers: [{ id: '0', text }] });
    return result.isError && result.text;
  };
  const typed = async (text) =>
    (await shipper.json('answer', 1, `1. ${text}`, '--no-wait')).error?.message;
  const commented = async (text) => void (await actions.comment(1, `1. ${text}`).finish());

  const racers = [bridge, other].flatMap((to) => [
    whole(to),
    whole(to),
    relayed(to),
    typed,
    commented,
  ]);
  const words = racers.map((_, index) => `Use format number-${index}.`);
  const refusals = await Promise.all(racers.map((race, index) => race(words[index])));

  await until(async () => (await actions.drain()) && actions.record(1).stage === 'groomed');
  const { rounds, inbox, history } = actions.record(1);
  const winner = rounds[0].questions[0].answer.text;

  // A later turn is only for notes: a person's answer that came too late is passed on as one.
  const [, resumed, ...later] = agent.turns();
  expect(resumed.rounds[0].answers).toEqual({ 0: winner });
  expect(later.filter((turn) => turn.notes.length === 0)).toEqual([]);

  const heard = JSON.stringify([winner, inbox]);
  const replaced = history.filter(({ event }) => event === 'answered').length - 1;
  const told = github
    .comments(1)
    .filter(({ body }) => /not open|no longer open|Nothing was/i.test(body));
  const unaccounted = words.filter((text, index) => !refusals[index] && !heard.includes(text));

  expect(unaccounted.length).toBeLessThanOrEqual(replaced + told.length);
  expect(refusals.filter(Boolean).length).toBeGreaterThanOrEqual(5);
});
