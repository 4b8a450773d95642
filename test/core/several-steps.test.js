import { withDefaultReplies } from '../../src/agents/command-extras.js';
import { awaitingFix } from '../../src/core/inbox/inbox.js';
import { addNote } from '../../src/core/inbox/receive.js';
import { closeRecord } from '../../src/core/issues/follow-issue.js';
import { reset } from '../../src/core/pipeline/reset.js';
import { start } from '../../src/core/pipeline/start.js';
import { statusOf } from '../../src/core/pipeline/status.js';
import { factsOf } from '../../src/core/pulls/facts.js';
import { isPullOwed, notePullOpenedEarly } from '../../src/core/pulls/open.js';
import { recordSchema } from '../../src/core/record/record.js';
import { previewOf } from '../../src/core/runs/force-stop.js';
import {
  afterSteps,
  concludeSteps,
  mayRunSeveral,
  planSeries,
  withNextStep,
} from '../../src/core/runs/several-steps.js';
import { pause, stop } from '../../src/core/runs/stop.js';
import {
  after,
  asked,
  fresh,
  held,
  MAINTAINER,
  momentAt,
  NOW,
  queued,
} from '../support/records.js';

const [FIRST, SECOND] = ['b', 'c'].map((digit) => digit.repeat(40));
const SMALL = { small: true };
const FINDING = { findings: [{ body: 'It needs a test.' }] };

/** A holder of several steps. `real` is the stored record, which people change while it works. */
function hold({ stepsPerJob = 0, ...settings } = {}) {
  const moment = () => momentAt(NOW, settings);
  const real = held(queued(fresh(), 'ship'));
  real.holder.series = planSeries(real, new Map(), stepsPerJob, moment());

  const settlements = [];
  const seen = () => afterSteps(world.real, settlements, moment());

  const world = {
    real,
    settlements,
    change: (transition) => (world.real = after(world.real, transition, moment())),

    /** Ends the step that is under way, and gives the one that the worker goes on to. */
    end(report = {}, { head, readThrough = world.real.version } = {}) {
      const record = seen();
      const { nonce, branch } = record.holder;
      const result = report.kind
        ? report
        : {
            kind: 'report',
            report: withDefaultReplies({ outcome: 'accept', message: 'Done.', ...report }),
          };
      const outcome = {
        ...{ format: 1, issue: 1, nonce, session: record.sessions.at(-1).id, readThrough, result },
        ...{ attempts: 1, seconds: 30, start: 'fresh', work: head && { branch, head } },
        usage: { usd: 1, inputTokens: 0, outputTokens: 0 },
        receipt: { survivors: [], method: 'the test' },
      };
      const settlement = { outcome, result, landed: true, evidence: 'It ended.' };

      const { version } = record;
      const step = withNextStep(record, settlement, version, moment())?.run.step;
      outcome.next = step && { step, version };
      settlements.push(settlement);
      return step;
    },

    settle: () =>
      world.change((draft, at) => expect(concludeSteps(draft, settlements, at)).toBe(true)),

    openPullRequest: () =>
      world.change((draft, at) => notePullOpenedEarly(draft, draft.branch, { number: 2 }, at)),
  };
  return world;
}

const accepted = ({ history }) =>
  history.filter(({ event }) => event === 'accepted').map(({ detail }) => detail);
const note = (draft, moment) => addNote(draft, { text: 'CSV.', by: MAINTAINER }, 'change', moment);
const pausing = (draft, moment) => pause(draft, 'maintainer', moment);
const stopping = (draft, moment) => stop(draft, 'maintainer', moment);

/** It has come as far as the review. */
function reviewing(settings) {
  const world = hold(settings);
  world.end(SMALL);
  world.end({}, { head: FIRST });
  return world;
}

describe('a holder goes on', () => {
  test('only while the issue ships, and no question is open', () => {
    const { rules } = momentAt();

    expect(mayRunSeveral(queued(fresh(), 'ship'), rules)).toBe(true);
    expect(mayRunSeveral(queued(fresh(), 'advance'), rules)).toBe(false);
    expect(mayRunSeveral(asked(held(queued(fresh(), 'ship'))), rules)).toBe(false);
  });

  test.each([
    ['a question', { outcome: 'ask', batches: [[{ question: 'Which?', options: [] }]] }],
    ['a reject', { outcome: 'reject' }],
    ['a failure', { kind: 'failed', cause: 'agent_crashed', message: 'It crashed.' }],
    ['a blocker', { blockedBy: [7] }],
  ])('not after %s', (_, report) => expect(hold().end(report)).toBeUndefined());

  test('not past a gate', () => {
    const world = hold({ approve: ['design'] });

    expect([world.end(), world.end()]).toEqual(['design', undefined]);
    expect(world.settle().run).toMatchObject({ step: 'design', status: 'awaiting_answer' });
  });

  test.each([
    [0, ['design', undefined], 'designed'],
    [2, [undefined], 'planned'],
  ])('not past an `--until` that comes after %i steps', (before, steps, stage) => {
    const world = hold();
    for (let step = 0; step < before; step++) world.end();
    world.change((draft, at) => start(draft, 'ship', MAINTAINER, at, { until: 'designed' }));

    expect(steps.map(() => world.end())).toEqual(steps);
    expect([world.settle().stage, world.real.goal]).toEqual([stage, undefined]);
  });

  test.each([
    ['a pause', pausing],
    ['a stop', stopping],
    ['a note that the step has not read', note],
  ])('not past %s', (_, transition) => {
    const world = hold();
    const { version: readThrough } = world.real;
    world.change(transition);

    expect(world.end({}, { readThrough })).toBeUndefined();
  });

  test.each([
    ['stepsPerJob', { stepsPerJob: 2 }, undefined],
    ['the cap on steps', { caps: { stepsPerShip: 2 } }, 'stepsPerShip'],
    ['the cap on spending', { caps: { spendUsd: 2 } }, 'spendUsd'],
  ])('up to %s', (_, settings, cap) => {
    const world = hold(settings);

    expect([world.end(), world.end()]).toEqual(['design', undefined]);
    expect(world.settle().stage).toBe('designed');
    expect(world.real.pause?.cap).toBe(cap);
  });

  test.each([
    [{ autoMerge: true }, undefined],
    [{ autoMerge: true, sandbox: true }, 'pr-review'],
    [{ autoMerge: false }, 'pr-review'],
  ])('to the review, unless that could be forged into a merge: %j', (settings, step) => {
    const world = hold(settings);
    world.end(SMALL);
    const inReview = { ...world.real, run: { step: 'pr-review', status: 'queued' } };

    expect(world.end({}, { head: FIRST })).toBe(step);
    expect(mayRunSeveral(inReview, momentAt(NOW, settings).rules)).toBe(step !== undefined);
  });
});

describe('what comes during a later step leaves the earlier ones finished:', () => {
  function inPlan(transition, report) {
    const world = hold();
    world.end();
    world.end();

    const { version: readThrough } = world.real;
    world.change(transition);
    world.end(report, { readThrough });
    return world.settle();
  }

  test('a note that it has not read runs that step again', () => {
    const record = inPlan(note);

    expect(accepted(record)).toEqual(['groom', 'design']);
    expect(record.run).toMatchObject({ step: 'plan', status: 'queued', started: true });
  });

  test('a pause lets it finish', () => {
    expect(inPlan(pausing)).toMatchObject({ stage: 'planned', pause: { by: 'maintainer' } });
  });

  test('a stop ends it, and `ship`', () => {
    const record = inPlan(stopping, { kind: 'stopped' });

    expect(record).toMatchObject({ stage: 'designed', run: { step: 'plan', status: 'stopped' } });
    expect(record.goal).toBeUndefined();
  });

  test('a closed issue reopens after them', () => {
    const record = inPlan((draft, moment) => closeRecord(draft, 'closing it', moment));

    expect(record).toMatchObject({ stage: 'closed', closedFrom: 'designed', spend: { usd: 3 } });
  });
});

describe('a step is not due', () => {
  test.each([
    ['if it skips one', () => ({ step: 'plan' })],
    ['at a version from before the claim', ({ holder }) => ({ version: holder.version - 1 })],
    ['at a version that is yet to come', ({ version }) => ({ version: version + 1 })],
    ['at the version of a pause', (_, world) => ({ version: world.change(pausing).version })],
    ['at the version of a stop', (_, world) => ({ version: world.change(stopping).version })],
  ])('%s', (_, forge) => {
    const world = hold();
    world.end();
    world.end();
    Object.assign(world.settlements[0].outcome.next, forge(world.real, world));

    const draft = structuredClone(world.real);
    expect(concludeSteps(draft, world.settlements, momentAt())).toBe(false);
    expect(draft).toEqual(world.real);
  });
});

describe('a review from before the pull request', () => {
  function reviewedTwice() {
    const world = reviewing();
    const steps = [world.end(FINDING), world.end({}, { head: SECOND }), world.end()];
    expect(steps).toEqual(['pr-remediate', 'pr-review', undefined]);

    world.real = recordSchema.parse(JSON.parse(JSON.stringify(world.settle())));
    return world;
  }

  test('is stored at once, and posted when that is open', () => {
    const world = reviewedTwice();
    expect(world.real).toMatchObject({ stage: 'implemented', branch: { revision: SECOND } });
    expect(world.real.run).toMatchObject({ step: 'pr-open', status: 'queued' });

    const record = world.openPullRequest();

    expect(accepted(record).slice(2)).toEqual([
      'pr-review',
      'pr-remediate',
      'pr-review',
      'pr-open',
    ]);
    expect([factsOf(record, SECOND).reviewed, awaitingFix(record)]).toEqual([true, []]);
    expect(record.outbox.flatMap(({ revision }) => revision ?? [])).toEqual([FIRST, SECOND]);
    expect([statusOf(record), record.spend.usd]).toEqual(['awaiting_checks', 5]);
  });

  test('does not cover a commit that a person has pushed since', () => {
    const world = reviewedTwice();
    world.real.branch.revision = 'd'.repeat(40);

    expect(world.openPullRequest()).toMatchObject({
      stage: 'pr-open',
      run: { step: 'pr-review', status: 'queued' },
    });
  });

  test('ends with a reset, but stays paid for', () => {
    const record = reviewedTwice().change((draft, at) => reset(draft, 'groomed', 'maintainer', at));

    expect([record.commits, record.spend.usd]).toEqual([[], 5]);
  });

  test('outlasts a stop, and only the step that it cut short runs again', () => {
    const world = reviewing();
    world.end(FINDING);
    world.change(stopping);
    world.end({ kind: 'stopped' });
    expect(world.settle().run).toMatchObject({ step: 'pr-remediate', status: 'stopped' });

    const record = queued(world.real, 'ship');
    expect(record.run.step).toBe('pr-open');
    world.real = record;

    expect(world.openPullRequest().stage).toBe('pr-reviewed');
    expect(world.real.run).toMatchObject({ step: 'pr-remediate', status: 'queued' });
  });

  test('may end in a question', () => {
    const world = reviewing();
    world.end({ outcome: 'ask', batches: [[{ question: 'Which?', options: [] }]] });
    world.settle();

    expect(world.openPullRequest().run).toMatchObject({ status: 'awaiting_answer' });
  });

  test('counts in spite of a pause that came during the review', () => {
    const world = reviewing();
    world.change(pausing);
    world.end();

    expect(isPullOwed(world.settle())).toBe(true);
    expect(world.openPullRequest().stage).toBe('pr-reviewed');
  });
});

test('a holder is overdue only if the step that it has come to is', () => {
  const { real } = hold();
  const at = (minutes) => new Date(Date.parse(NOW) + minutes * 60_000).toISOString();
  real.holder.dueAt = at(60);

  const inspection = { state: 'alive', supervised: true, evidence: '' };
  const assess = (wentOnAt) => {
    const seen = { nonce: real.holder.nonce, inspection, wentOnAt };
    return previewOf(real, { repository: '', graceMs: 0, seen }, at(100)).assessment;
  };

  expect([undefined, at(30), at(50)].map(assess)).toEqual(['overdue', 'overdue', 'healthy_active']);
});
