// What operations cost on GitHub, and what they do when little of a rate limit is left.

import { rateLimits } from '../../src/github/http/rate-limit.js';
import { reconcile } from '../../src/operations/commands/reconcile.js';
import { scheduleSweep } from '../../src/operations/commands/schedule-sweep.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { wake } from '../../src/operations/commands/wake.js';
import { dispatch } from '../../src/operations/follow-through/dispatch.js';
import { project } from '../../src/operations/projection/project.js';
import { openClone } from '../../src/operations/wiring/open-clone.js';
import { workflowFiles } from '../support/actions/index.js';
import { startGitHub } from '../support/github/index.js';
import { memoryStore } from '../support/memory-store.js';
import { asked, fresh, queued } from '../support/records.js';

const SOON = '2100-01-01T10:00:00.000Z';

let github, cwd, store, warnings;

beforeEach(async () => {
  github = await startGitHub({ files: workflowFiles() });
  github.openIssue({ title: 'Export', body: 'Please.' });
  [cwd, store, warnings] = [await github.clone(), memoryStore({}), []];
});
afterEach(() => github.close());

async function open({ nearLimitUntil } = {}) {
  const warn = (message) => warnings.push(message);
  const clone = await openClone({ cwd, env: github.env(github.token()), root: cwd, warn });
  const forge = { ...(await clone.forge()), nearLimitUntil };

  return { ...clone, store, forge: async () => forge };
}

const nearLimit = () => open({ nearLimitUntil: () => SOON });
const put = async (record) => store.write({ record, previous: await store.read(record.id) });
const scheduledSweep = async (context) => scheduleSweep(context, await sweep(context));

async function requestsOf(operation) {
  const start = github.requests.length;
  await operation(await open());

  const requests = github.requests.slice(start).filter(({ kind }) => kind === 'rest');
  return requests.map(({ operation }) => operation);
}

test('500 people who write +1 under a question cost no permission request', async () => {
  await put(asked());
  await wake(await open(), 1);

  for (let person = 0; person < 500; person++) {
    github.addPerson(`fan${person}`);
    github.comment(1, '+1', { by: `fan${person}` });
  }
  expect(new Set(await requestsOf((context) => wake(context, 1)))).toEqual(new Set(['graphql']));
});

test("a comment and two labels change in one request, which leaves a person's new label alone", async () => {
  await put(asked());
  await wake(await open(), 1);
  await put({ ...store.record(1), run: undefined, rounds: [] });

  github.fault({ on: 'graphql', after: () => github.addLabel(1, 'bug') });
  expect(await requestsOf((context) => wake(context, 1))).toEqual(['graphql', 'graphql']);

  expect(github.issue(1).labels).toEqual(['shipper:new', 'bug']);
  expect(github.comments(1)[0].body).toContain('**Idle.**');
});

test('if GitHub refuses that request, the changes are made one by one', async () => {
  await put(asked());
  await wake(await open(), 1);
  await put({ ...store.record(1), run: undefined, rounds: [] });

  github.fault({ on: ({ body }) => body?.query?.startsWith('mutation'), answer: 422 });
  await wake(await open(), 1);

  expect([github.issue(1).labels, warnings]).toEqual([['shipper:new'], []]);
  expect(github.comments(1)[0].body).toContain('**Idle.**');
});

test('an edit that meets a long rate limit is left to the sweep, and not sent again', async () => {
  await put(asked());
  await wake(await open(), 1);
  await put({ ...store.record(1), run: undefined, rounds: [] });

  const isEdit = ({ body }) => body?.query?.startsWith('mutation');
  const limit = github.fault({ on: isEdit, times: Infinity, answer: 403, retryAfter: 900 });
  await wake(await open(), 1);

  expect(limit.hits).toBe(1);
  expect(store.record(1).projection.debt).toContain('rate limit');
});

test('a queued issue that meets a rate limit costs no push, and the sweep shows it', async () => {
  await put(queued());
  const before = await store.read(1);

  const limit = github.fault({ on: 'issues/create-comment', answer: 403, retryAfter: 900 });
  await project(await open(), 1, { repair: true });
  expect([limit.hits, await store.read(1)]).toEqual([1, before]);

  await sweep(await open());
  expect(github.comments(1)).toHaveLength(1);
});

test('a dispatch that meets a rate limit is not followed by one for each other issue', async () => {
  for (const id of [1, 2, 3]) await put(queued(fresh(id)));
  const on = 'actions/create-workflow-dispatch';

  github.fault({ on, answer: 403, retryAfter: 900 });
  expect((await requestsOf(dispatch)).filter((each) => each === on)).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('S#1 is stored')]);

  await dispatch(await open());
  expect(github.runs().map(({ inputs }) => inputs.issue)).toEqual(['2', '3']);
});

test('reconcile finds the one wrong label among 600 merged issues in few requests', async () => {
  for (let id = 2; id <= 601; id++) {
    github.openIssue({ title: 'Export', labels: [id === 7 ? 'shipper:ready' : 'shipper:merged'] });
    await put({ ...fresh(id), stage: 'merged' });
  }

  let findings;
  const requests = await requestsOf(async (context) => {
    findings = await reconcile(context, { repair: false });
  });

  const mislabelled = findings.filter(({ drift }) => drift.join().includes('labels'));
  expect(mislabelled.map(({ issue }) => issue)).toEqual(['S#7']);
  expect(requests.length).toBeLessThan(20);
});

describe('near a rate limit', () => {
  test('means under 15% of either limit, until a reply shows more', () => {
    const { note, nearLimitUntil } = rateLimits();
    const after = (resource, remaining) => {
      const figures = { resource, remaining, limit: 1000, reset: Date.parse(SOON) / 1000 };
      note(new Headers(Object.entries(figures).map(([name, it]) => [`x-ratelimit-${name}`, it])));
      return nearLimitUntil();
    };

    expect([after('core', 150), after('graphql', 149)]).toEqual([undefined, SOON]);
    expect([after('core', 900), after('graphql', 999)]).toEqual([SOON, undefined]);
  });

  test('queued work waits and says why, while a command is carried out', async () => {
    await put(queued());
    expect(await sweep(await nearLimit())).toMatchObject({ visited: [], unfinished: true });

    expect(github.runs()).toEqual([]);
    expect(github.comments(1)[0].body).toContain('nearly used up until 2100-01-01 10:00 UTC');
    expect(warnings).toContainEqual(expect.stringContaining("kept for people's commands"));

    github.comment(github.openIssue({ title: 'Import' }).number, '/shipper groom');
    await wake(await nearLimit(), 2);
    await sweep(await open());
    expect(github.runs().map(({ inputs }) => inputs.issue)).toEqual(['2', '1']);
  });

  test('reconcile stops, and says how much is left', async () => {
    await put(fresh());

    expect(await reconcile(await nearLimit(), { repair: true })).toMatchObject([
      { problem: expect.stringContaining('Stopped here, with 1 issue not checked.') },
    ]);
  });
});

describe('the hourly sweep', () => {
  const state = () => github.settings.disabledWorkflows['shipper-sweep.yml'] ?? 'active';

  test('turns itself off when idle, and new work turns it on', async () => {
    await scheduledSweep(await open());
    expect(state()).toBe('disabled_manually');

    github.comment(1, '/shipper groom');
    await wake(await open(), 1);
    expect([state(), warnings]).toEqual(['active', []]);
  });

  test.each([
    ['is missing', () => github.commit({ files: { '.github/workflows/shipper-daily.yml': null } })],
    [
      'is disabled',
      () => (github.settings.disabledWorkflows = { 'shipper-daily.yml': 'disabled_inactivity' }),
    ],
  ])('stays on if the daily one %s', async (_, arrange) => {
    arrange();
    await scheduledSweep(await open());
    expect(state()).toBe('active');
  });

  test('holds no work up if it cannot be turned on', async () => {
    await scheduledSweep(await open());
    github.fault({ on: 'actions/enable-workflow', answer: 422 });

    github.comment(1, '/shipper groom');
    await wake(await open(), 1);

    expect(github.runs()).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining('only the daily sweep will notice')]);
  });
});
