// Standing orders and the caps on the whole repository, in the simulated world without chance.

import { adviceOf } from '../../src/core/pipeline/advice.js';
import { statusOf } from '../../src/core/pipeline/status.js';
import { needsHourlySweep } from '../../src/core/projection/sweeps.js';
import { OUTCOME_FORMAT } from '../../src/core/runs/outcome.js';
import { createIssue } from '../../src/operations/commands/create-issue.js';
import { runCommand } from '../../src/operations/commands/run-command.js';
import { settleRun } from '../../src/operations/commands/settle-run.js';
import { shipBacklog } from '../../src/operations/commands/ship-backlog.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { wake } from '../../src/operations/commands/wake.js';
import { resolveSettings } from '../../src/settings/schema.js';
import { markerOf } from '../../src/text/marker.js';
import { QUESTIONS } from '../support/agent.js';
import { verified } from '../support/evidence.js';
import { MAINTAINER } from '../support/records.js';
import { contextIn, heldAt, worldWith } from './by-hand.js';
import { MINUTE } from './timeline.js';

const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const PLACE = { runner: 'actions', runId: 1, attempt: 1, url: 'run/1' };
const TIDY = { title: 'Tidy up', body: 'Remove dead code.', every: 'week' };

/** Each turn of its agent costs a dollar. `report(record)` says how that differs from an acceptance. */
function repository(settings, report = () => ({})) {
  const world = worldWith();
  const { issues, remote, time } = world;
  const [dispatched, turns, outcomes] = [[], [], new Map()];
  let jobs = 0;

  const configure = (changed) => {
    world.settings = resolveSettings({ stepsPerJob: 1, ...settings, ...changed });
    world.ordersSince = world.timestamp();
  };
  configure();

  Object.assign(world.ports.runner, {
    dispatch: (_, id) => void dispatched.push(id),
    collect: (_, id, { nonce }) => ({ kind: 'outcome', outcome: outcomes.get(nonce) }),
    inspect: (_, { nonce }) => {
      const state = outcomes.has(nonce) ? 'ended' : 'alive';
      return { state, proven: true, supervised: true, evidence: 'The test says so.' };
    },
  });

  async function claim(id) {
    const claimant = { place: PLACE };
    jobs += 1;

    await wake({ ...contextIn(world), claimant }, id);
    return claimant.assignment;
  }

  async function finish({ id, nonce }) {
    const record = remote.record(id);
    const { holder, run, sessions, version } = record;
    const work = holder.branch && { branch: holder.branch, head: world.newCommit() };
    const usual = { outcome: 'accept', message: 'Done.', document: 'The result.', small: true };

    time.now += MINUTE;
    turns.push({ id, step: run.step, revision: holder.revision });
    outcomes.set(nonce, {
      ...{ format: OUTCOME_FORMAT, issue: id, nonce, session: sessions.at(-1).id, work },
      ...{ attempts: 1, seconds: 60, start: 'fresh', readThrough: version },
      result: { kind: 'report', report: { ...usual, ...report(record) } },
      usage: { usd: 1, inputTokens: 100, outputTokens: 10 },
      verification: verified(work?.head ?? holder.revision),
      receipt: { survivors: [], method: 'the test' },
    });
    await settleRun(contextIn(world), id, nonce);
  }

  /** These events all arrive before any agent has finished. Then all that follows runs to its end. */
  async function events(...ids) {
    for (dispatched.push(...ids); dispatched.length > 0;) {
      const claimed = [];
      for (const id of dispatched.splice(0)) claimed.push(await claim(id));
      for (const assignment of claimed.filter(Boolean)) await finish(assignment);
    }
  }

  return {
    ...{ world, turns, configure, claim, finish, events },
    jobs: () => jobs,
    record: (id) => remote.record(id),
    later: (ms) => void (time.now += ms),
    status: (id) => issues.comments(id).find(({ body }) => markerOf(body) === 'status')?.body,
    open: (author, more) => issues.open({ title: 'It crashes', author, ...more }).number,

    openPull(author, isFork = true) {
      world.pulls.contribute({ isFork, author });
      return issues.all().length;
    },
    push(number) {
      const commit = world.newCommit();
      time.now += MINUTE;
      remote.move(`refs/heads/${world.pulls.get(number).branch}`, commit);
      return commit;
    },
    say(id, body, author = 'maintainer') {
      time.now += MINUTE;
      issues.comment(id, author, body);
      return events(id);
    },
    async sweep() {
      expect((await sweep(contextIn(world))).problems).toEqual([]);
      await events();
    },
    async shipAll() {
      await shipBacklog(contextIn(world), MAINTAINER);
      await events();
    },
  };
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('`ship --auto` does not make a reverted change again, and `ship` does', async () => {
  const repo = repository();
  const { pulls } = repo.world;
  repo.open('maintainer');

  for (const command of ['ship', 'revert']) {
    await repo.say(1, `/shipper ${command}`);
    pulls.end(pulls.of(1).at(-1), 'merged');
    await repo.events(1);
  }
  expect(repo.status(1)).toContain('**Reverted.**');

  const turns = repo.turns.length;
  await repo.shipAll();
  expect(repo.turns).toHaveLength(turns);

  await repo.say(1, '/shipper ship');
  expect(pulls.of(1)).toHaveLength(3);
});

test('a worker that `close` has ended makes no post', async () => {
  const repo = repository();
  const { issues } = repo.world;
  issues.comment(repo.open('maintainer'), 'maintainer', '/shipper ship');
  const working = await repo.claim(1);

  await repo.say(1, '/shipper close');
  const posts = issues.comments(1).length;
  await repo.finish(working);

  expect([repo.record(1).run.status, issues.comments(1).length]).toEqual(['stopped', posts]);
});

describe('the daily budget', () => {
  async function overBudget() {
    const repo = repository({ caps: { dailySpendUsd: 2 } });
    await repo.say(repo.open('maintainer'), '/shipper ship');
    return repo;
  }

  test('holds the next step, says so, and lets it go on a day later', async () => {
    const repo = await overBudget();

    expect(repo.turns.map(({ step }) => step)).toEqual(['groom', 'implement']);
    expect(adviceOf(repo.record(1))).toEqual({ from: 'others', waitsFor: 'budget', commands: [] });
    expect(repo.status(1)).toMatch(
      /\*\*Waiting for the daily budget\.\*\* .*`caps\.dailySpendUsd`.* starts the review by itself, at \S+ \d\d:02 UTC/,
    );
    expect(needsHourlySweep(repo.record(1), repo.world.timestamp())).toBe(true);

    const jobs = repo.jobs();
    repo.later(23 * HOUR);
    await repo.sweep();
    expect(repo.jobs()).toBe(jobs);

    repo.later(HOUR);
    await repo.sweep();
    expect(repo.record(1).stage).toBe('pr-reviewed');
  });

  test('counts for every issue, and no command gets past it', async () => {
    const repo = await overBudget();
    const other = repo.open('maintainer');

    for (const verb of ['groom', 'resume', 'ship']) await repo.say(other, `/shipper ${verb}`);
    expect(repo.turns).toHaveLength(2);
    expect(repo.status(other)).toContain('Waiting for the daily budget');
  });

  test('a higher one counts from the next sweep, except for a paused issue', async () => {
    const repo = await overBudget();
    const other = repo.open('maintainer');
    await repo.say(other, '/shipper groom');
    await repo.say(1, '/shipper pause');

    repo.configure({ caps: { dailySpendUsd: 50 } });
    await repo.sweep();
    expect(repo.turns.slice(2)).toMatchObject([{ id: other, step: 'groom' }]);
  });
});

describe('the limit on open pull requests', () => {
  async function atLimit() {
    const repo = repository({ caps: { openPullRequests: 2 } });
    for (const title of 'ABCDE') await createIssue(contextIn(repo.world), { title, body: '' }, '');

    await repo.shipAll();
    return { ...repo, withPull: () => [1, 2, 3, 4, 5].filter((id) => repo.record(id).pullRequest) };
  }

  test('`ship --auto` opens that many, and one more when one closes', async () => {
    const repo = await atLimit();

    expect(repo.withPull()).toEqual([1, 2]);
    expect(repo.turns.filter(({ id }) => id > 2)).toEqual([]);
    expect(repo.status(3)).toContain('**Waiting for a pull request to close.**');
    expect(needsHourlySweep(repo.record(3), repo.world.timestamp())).toBe(false);

    repo.world.pulls.end(repo.world.pulls.of(1)[0], 'closed');
    await repo.events(1);
    expect(repo.withPull()).toEqual([2, 3]);
  });

  test('`ship` on one of them does not wait, as its status says', async () => {
    const repo = await atLimit();
    expect(repo.status(5)).toContain('`/shipper ship` starts it now.');

    await repo.say(5, '/shipper ship');
    expect(repo.withPull()).toEqual([1, 2, 5]);
  });
});

describe('triage', () => {
  const auto = { triage: true };

  test('takes only what is opened while it is on, from an event or a sweep, and once', async () => {
    const repo = repository({});
    const opened = [];
    const openAnHourLater = () => (repo.later(HOUR), opened.push(repo.open('maintainer')));

    for (const triage of [false, true, false, true]) {
      repo.later(HOUR);
      repo.configure({ auto: { triage } });
      await repo.sweep();
      openAnHourLater();
      await repo.events(...opened);
    }
    openAnHourLater();
    await Promise.all([repo.sweep(), repo.sweep()]);

    expect(repo.turns).toMatchObject([2, 4, 5].map((id) => ({ id, step: 'groom' })));
    expect([repo.record(1), repo.record(3)]).toEqual([undefined, undefined]);
  });

  test("leaves Shipper's own issues, and one that a person has taken first", async () => {
    const repo = repository({ auto });
    repo.open('github-actions[bot]');
    repo.open('maintainer', { body: '<!-- shipper:dashboard -->\nAll is well.' });
    await runCommand(contextIn(repo.world), repo.open('maintainer'), {
      command: { verb: 'pause' },
      by: MAINTAINER,
    });

    await repo.say(3, '/shipper resume');
    await repo.events(1, 2);
    await repo.sweep();
    expect(repo.turns).toEqual([]);
  });

  test('a backlog of ten is specified, asked about or proposed for closing, and one comment settles each', async () => {
    const ending = (verdict, see) => ({
      outcome: 'ask',
      ending: { verdict, see, reply: 'Sorry.' },
    });
    const question = { outcome: 'ask', batches: [[QUESTIONS[0]]] };
    const backlog = [
      ['maintainer', {}, '/shipper ship', 'pr-reviewed'],
      ['ann', {}, '/shipper ship', 'pr-reviewed'],
      ['bob', {}, '/shipper close Not this year.', 'closed'],
      ['cleo', question, '1. A', 'groomed'],
      ['reviewer', question, 'JSON', 'groomed'],
      ['dev', ending('duplicate', 1), 'yes', 'closed'],
      ['eve', { duplicates: [2] }, 'yes', 'closed'],
      ['finn', ending('not_a_bug'), 'Yes.', 'closed'],
      ['gus', ending('already_fixed'), 'yes', 'closed'],
      ['hana', { outcome: 'reject' }, 'yes', 'closed'],
    ];
    const repo = repository({ auto }, ({ id, run, rounds }) =>
      run.step === 'groom' && rounds.length === 0 ? backlog[id - 1][1] : {},
    );
    const ids = backlog.map(([author]) => repo.open(author));

    await repo.events(...ids);
    expect(repo.turns.map(({ step }) => step)).toEqual(times(10, () => 'groom'));
    expect(ids.map((id) => repo.record(id).rounds[0]?.own ?? statusOf(repo.record(id)))).toEqual([
      ...times(3, () => 'idle'),
      ...times(2, () => 'awaiting_answer'),
      ...times(5, () => 'ending'),
    ]);
    expect(ids.filter((id) => repo.record(id).branch || !repo.world.issues.get(id).open)).toEqual(
      [],
    );

    for (const id of ids) await repo.say(id, backlog[id - 1][2]);
    expect(ids.map((id) => repo.record(id).stage)).toEqual(backlog.map((row) => row[3]));
  });

  test('what has not begun is dropped when it is turned off', async () => {
    const repo = repository({ auto, caps: { dailySpendUsd: 1 } });
    await repo.events(repo.open('maintainer'));
    await repo.events(repo.open('maintainer'));

    repo.configure({ auto: {}, caps: {} });
    await repo.sweep();
    expect([repo.turns.length, statusOf(repo.record(2))]).toEqual([1, 'idle']);
  });
});

describe('review', () => {
  test('reads each commit of a pull request once, also one that is pushed meanwhile', async () => {
    const repo = repository({ auto: { review: true } }, () => ({ findings: [{ body: 'A bug.' }] }));
    const pull = repo.openPull('reviewer');
    const first = repo.world.pulls.get(pull).head;

    const held = await repo.claim(pull);
    const second = repo.push(pull);
    await repo.events(pull);
    await repo.finish(held);
    await repo.events();
    expect(repo.turns).toHaveLength(2);

    const third = repo.push(pull);
    await repo.sweep();
    await repo.events(pull);

    expect(repo.turns).toEqual(
      [first, second, third].map((revision) => ({ id: pull, step: 'pr-review', revision })),
    );
  });

  test("a stop holds until the next push, and Shipper's own pull request gets no second review", async () => {
    const repo = repository({ auto: { review: true }, caps: { dailySpendUsd: 3 } });
    await repo.say(repo.open('maintainer'), '/shipper ship');
    const pull = repo.openPull('reviewer');

    await repo.events(2, pull);
    await repo.say(pull, '/shipper stop');
    repo.later(2 * DAY);
    await repo.sweep();
    expect(repo.turns.map(({ id }) => id)).toEqual([1, 1, 1]);

    repo.push(pull);
    await repo.events(pull);
    expect(repo.turns.slice(3)).toMatchObject([{ id: pull }]);
  });
});

describe('outsiders', () => {
  const auto = { triage: true, review: true };

  test('start nothing without the sandbox, nor what was queued while it was on', async () => {
    const repo = repository({ auto });
    const queued = repo.open('ann');
    await wake(contextIn(repo.world), queued);

    repo.configure({ sandbox: false });
    await repo.events(repo.open('bob'), repo.openPull('bob'));
    await repo.sweep();

    expect([repo.turns, repo.record(2), repo.record(3)]).toEqual([[], undefined, undefined]);
    expect(repo.record(queued).run.message).toContain('only in the sandbox');
  });

  test('`ship --auto` skips their issue until a maintainer has given it a command', async () => {
    const repo = repository({ auto });
    await repo.events(repo.open('ann'));
    await repo.say(1, '/shipper ship', 'ann');
    await repo.say(1, '/shipper status');
    await repo.shipAll();
    expect(repo.turns).toHaveLength(1);

    await repo.say(1, '/shipper groom');
    await repo.shipAll();
    expect(repo.record(1).pullRequest).toBeDefined();
  });

  test('a question on their issue is put to whoever turned the order on', async () => {
    const ending = { verdict: 'not_a_bug' };
    const repo = repository({ auto }, () => ({ outcome: 'ask', ending }));
    await repo.events(repo.open('ann'), repo.open('maintainer'));

    const [theirs, own] = [1, 2].map((id) => repo.world.issues.comments(id).at(-1).body);
    expect(theirs).toMatch(/@reviewer, .*\n\*\*For a maintainer:\*\* Reply `yes` or `no`/s);
    expect(own).toMatch(/@maintainer, .*\nReply `yes` or `no`/s);
  });

  test('one of them gets three runs a day, however they ask for more', async () => {
    const repo = repository({ auto });
    const pull = repo.openPull('ann');

    await repo.events(pull, ...times(20, () => repo.open('ann')));
    repo.push(pull);
    await repo.events(pull);
    await repo.sweep();

    expect([repo.turns.length, repo.world.remote.records().length]).toEqual([3, 3]);
    expect(repo.status(pull)).toContain('has had 3 runs of the agent');

    repo.later(DAY);
    await repo.sweep();
    expect(repo.turns).toHaveLength(6);

    repo.push(pull);
    await repo.events(pull);
    expect(repo.status(pull)).toContain("A maintainer's `/shipper review` starts it now.");

    await repo.say(pull, '/shipper review');
    expect(repo.turns).toHaveLength(7);
  });

  test('a flood of 200 spends a fifth of the budget a day, and leaves the rest to maintainers', async () => {
    const repo = repository({ auto, caps: { dailySpendUsd: 25, parallelWorkers: 0 } });
    const flood = times(200, (n) => (n % 2 ? repo.open : repo.openPull)(`fan${n % 100}`));

    await repo.events(...flood);
    await Promise.all([repo.sweep(), repo.sweep()]);
    expect(repo.turns).toHaveLength(5);

    repo.later(DAY + HOUR);
    await repo.sweep();
    expect(new Set(repo.turns.map(({ id }) => id)).size).toBe(10);
    expect(repo.turns).toHaveLength(10);
    expect(repo.jobs()).toBeLessThanOrEqual(200 + 10);

    const statuses = (id) =>
      repo.world.issues.comments(id).filter(({ body }) => markerOf(body) === 'status');
    expect(flood.filter((id) => statuses(id).length !== 1)).toEqual([]);
    expect(repo.world.remote.records().filter((each) => each.branch && !each.contribution)).toEqual(
      [],
    );

    const own = repo.open('maintainer');
    await repo.say(own, '/shipper ship');
    expect(repo.record(own).stage).toBe('pr-reviewed');
  });
});

describe('a recurring task', () => {
  function withTask(task = TIDY, settings = {}) {
    const repo = repository({ auto: { triage: true, tasks: [task] }, ...settings });
    const { issues } = repo.world;
    const opened = () => issues.all().filter((each) => !each.isPullRequest && markerOf(each.body));

    return { ...repo, opened, close: () => issues.update(opened().at(-1).number, { open: false }) };
  }

  test('is opened and shipped once, by sweeps that run at once or in a row', async () => {
    const repo = withTask();

    await Promise.all([repo.sweep(), repo.sweep()]);
    await repo.sweep();

    expect(repo.opened()).toMatchObject([
      { title: TIDY.title, body: expect.stringContaining(TIDY.body) },
    ]);
    expect(repo.turns.map(({ step }) => step)).toEqual(['groom', 'implement', 'pr-review']);
    expect(repo.world.issues.comments(1).filter(({ body }) => /@\w/.test(body))).toEqual([]);
  });

  test.each([
    ['day', '2026-03-01T04:53', '2026-03-01T23:59', '2026-03-02T04:40'],
    ['week', '2026-03-01T04:53', '2026-03-07T23:59', '2026-03-08T04:40'],
    ['month', '2026-12-15T04:53', '2027-01-14T23:59', '2027-01-15T04:40'],
    ['month', '2026-01-31T04:53', '2026-02-27T23:59', '2026-02-28T04:40'],
  ])('every %s, after %s it is not due at %s, and is at %s', async (every, ...moments) => {
    const repo = withTask({ ...TIDY, every });
    const counts = [];

    for (const moment of moments) {
      repo.world.time.now = Date.parse(`${moment}Z`);
      await sweep(contextIn(repo.world));
      counts.push(repo.opened().length);
      repo.close();
    }
    expect(counts).toEqual([1, 1, 2]);
  });

  test('waits while its last issue is open, and makes up for no days that it missed', async () => {
    const repo = withTask({ ...TIDY, every: 'day' });
    await repo.sweep();

    repo.later(3 * DAY);
    await repo.sweep();
    expect(repo.opened()).toHaveLength(1);

    repo.close();
    for (let sweeps = 0; sweeps < 3; sweeps++) {
      await repo.sweep();
      repo.close();
    }
    expect(repo.opened()).toHaveLength(2);
  });

  test.each(['openIssues', 'createIssue'])(
    'a sweep that dies after %s is finished by a later one, which trusts no copy of the marker',
    async (call) => {
      const repo = withTask();
      const marker = withTask();
      await marker.sweep();

      await heldAt(repo.world, call, sweep);
      const forged = repo.open('ann', { body: marker.opened()[0].body });
      await repo.sweep();
      expect(repo.turns).toEqual([]);

      repo.later(3 * DAY);
      await repo.sweep();

      const own = repo.opened().filter(({ number }) => number !== forged);
      expect(own.map(({ number }) => repo.record(number).stage)).toEqual(['pr-reviewed']);
      expect(repo.record(forged)).toBeUndefined();
    },
  );

  test('waits for room among the pull requests', async () => {
    const repo = withTask(TIDY, { caps: { openPullRequests: 1 } });
    await repo.say(repo.open('maintainer'), '/shipper ship');
    await repo.sweep();

    expect(adviceOf(repo.record(repo.opened()[0].number)).waitsFor).toBe('pull_requests');
  });
});
