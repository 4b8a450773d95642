import { overviewOf, standingOf } from '../../src/core/issues/overview.js';
import { needsHourlySweep } from '../../src/core/projection/sweeps.js';
import { hoursAfter } from '../../src/core/record/transition.js';
import { pause } from '../../src/core/runs/stop.js';
import { readyAt } from '../support/evidence.js';
import { after, asked, fresh, held, momentAt, NOW, queued, reported } from '../support/records.js';

const { caps } = momentAt().rules;

const daysAgo = (days) => hoursAfter(NOW, -24 * days);
const ids = (standings) => standings.map(({ record }) => record.id);

/** `costs` are by how many days ago they arose. */
function ended(id, endings, costs) {
  const workers = Object.entries(costs).map(([days, usd]) => {
    return {
      step: 'implement',
      spent: { at: daysAgo(days), usd, inputTokens: 10, outputTokens: 0 },
    };
  });
  const usd = Object.values(costs).reduce((sum, each) => sum + each, 0);

  return {
    ...fresh(id),
    stage: 'merged',
    endings: endings.map(([as, days]) => ({ as, at: daysAgo(days) })),
    workers,
    spend: { usd, inputTokens: 10 * workers.length, outputTokens: 0, runnerSeconds: 0 },
  };
}

test('each open issue is in one group, and the longest wait comes first', () => {
  const failure = { outcome: 'fail', message: 'No.' };
  const overview = overviewOf(
    [
      asked(held(queued(fresh(1)))),
      reported(held(queued(fresh(2))), failure, momentAt(daysAgo(1))),
      held(queued(fresh(3))),
      queued(fresh(4)),
      after(fresh(5), (record, moment) => pause(record, 'maintainer', moment)),
      fresh(6),
      { ...fresh(7), enrolledAt: undefined },
      ended(8, [['merged', 1]], {}),
    ],
    NOW,
    caps,
  );

  expect(overview.needsPerson).toMatchObject([
    { record: { id: 2 }, waitsFor: 'retry', since: daysAgo(1) },
    { record: { id: 1 }, waitsFor: 'answers', since: NOW },
  ]);
  expect([overview.working, overview.waiting, overview.idle].map(ids)).toEqual([[3], [4, 5], [6]]);
});

test("a pull request that Shipper only reviewed is no part of a merge's cost", () => {
  const reviewed = { ...ended(2, [['merged', 1]], { 2: 1 }), contribution: { author: 'outsider' } };
  const { recent } = overviewOf([ended(1, [['merged', 1]], { 2: 9 }), reviewed], NOW, caps);

  expect(recent).toMatchObject({ merged: 2, usd: 10, usdPerMerge: 9 });
});

test('the last 30 days count each pass, with its own cost', () => {
  const { recent } = overviewOf(
    [
      ended(1, [['merged', 31]], { 32: 100 }),
      ended(2, [['merged', 29]], { 31: 2, 29.5: 1 }),
      ended(
        3,
        [
          ['merged', 5],
          ['reverted', 2],
        ],
        { 6: 5, 3: 0.5 },
      ),
      ended(4, [['closed', 1]], { 1: 0.25 }),
    ],
    NOW,
    caps,
  );

  expect(recent).toMatchObject({ merged: 2, reverted: 1, closed: 1, usd: 6.75, usdPerMerge: 4 });
  expect(recent.endings.map(({ record, usd }) => [record.id, usd])).toEqual([
    [4, 0.25],
    [3, 0.5],
    [3, 5],
    [2, 3],
  ]);
});

test('a cost that was stored only as a total counts, and one that was never reported is not zero', () => {
  const merged = (id, spend) => ({ ...ended(id, [['merged', 1]], {}), spend });
  const tokensOnly = merged(1, { inputTokens: 900, outputTokens: 100 });
  const totalOnly = merged(2, { usd: 3, inputTokens: 0, outputTokens: 0 });

  const figures = (records) => {
    const { usd, usdPerMerge, tokens } = overviewOf(records, NOW, caps).recent;
    return { usd, usdPerMerge, tokens };
  };
  expect(figures([tokensOnly])).toEqual({ tokens: 1000 });
  expect(figures([tokensOnly, totalOnly])).toEqual({ usd: 3, usdPerMerge: 3, tokens: 1000 });
});

test('the budget that is left counts only the last 24 hours, and is never below zero', () => {
  const records = [ended(1, [], { 2: 50, 0.5: 30 })];
  const budgetAt = (dailySpendUsd) => overviewOf(records, NOW, { ...caps, dailySpendUsd }).budget;

  expect([100, 20, 0].map(budgetAt)).toEqual([
    { capUsd: 100, leftUsd: 70 },
    { capUsd: 20, leftUsd: 0 },
    undefined,
  ]);
});

describe('CI that has not started', () => {
  const head = 'b'.repeat(40);
  const ci = { state: 'absent', detail: 'No check has reported.' };
  const branch = { name: 'export', base: 'main', revision: head };

  const own = { ...fresh(), ...readyAt(head, { number: 2 }), branch, stage: 'pr-reviewed' };
  own.pullRequest = { ...own.pullRequest, ci, policy: { autoMerge: false, requireCi: true } };

  test("needs a person, unless it is a contribution's that was only reviewed", () => {
    const contribution = { ...own, contribution: { author: 'ada' } };
    expect([own, contribution].map((each) => standingOf(each).group)).toEqual([
      'needsPerson',
      'waiting',
    ]);
  });

  test('keeps the hourly sweep on until that person has been told', () => {
    const told = { ...own, commits: [{ ...own.commits[0], told: ['ci-absent'] }] };
    expect([own, told].map((each) => needsHourlySweep(each, NOW))).toEqual([true, false]);
  });
});
