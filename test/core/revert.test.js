import { lastMerge } from '../../src/core/issues/ending.js';
import { standingOf } from '../../src/core/issues/overview.js';
import { waitsAtCaps } from '../../src/core/orders/waits.js';
import { mergeToWatch } from '../../src/core/pulls/broken-base.js';
import { markMerged, observe } from '../../src/core/pulls/observe.js';
import { noticeOf } from '../../src/core/pulls/merge-words.js';
import { sharedWait } from '../../src/core/runs/shared-wait.js';
import { reasonOf } from '../../src/text/overview.js';
import { readyAt } from '../support/evidence.js';
import { hoursOn, issueWith } from '../support/questions.js';
import { fresh, momentAt, NOW, queued } from '../support/records.js';

const [REVIEWED, LATER, UNDONE] = ['b', 'c', 'd'].map((digit) => digit.repeat(40));

function withPull(revision, number) {
  const branch = { name: `shipper/1-export-${number}`, base: 'main', revision };
  return { branch, ...readyAt(revision, { number }) };
}

function merged(head = REVIEWED) {
  const issue = issueWith({}, { ...fresh(), ...withPull(REVIEWED, 2) });
  issue.change((draft, moment) => observe(draft, { state: 'merged', head }, moment));
  return issue;
}

function reverting() {
  const issue = merged();
  issue.say('/shipper revert');
  return issue;
}

function readyRevert() {
  const issue = reverting();
  issue.record = { ...issue.record, run: undefined, sessions: [], ...withPull(UNDONE, 3) };
  return issue;
}

test('what is to be undone includes a commit that was pushed just before the merge', () => {
  expect(lastMerge(merged(LATER).record).head).toBe(LATER);
});

describe('a revert that may need no agent', () => {
  test('does not wait for the daily budget, until an agent has had to begin', () => {
    const spent = { at: NOW, usd: 100, inputTokens: 0, outputTokens: 0 };
    const other = { ...queued(fresh(2)), workers: [{ spent }] };
    const waiting = ({ record }) => [
      ...waitsAtCaps([record, other], NOW, momentAt().rules.caps).keys(),
    ];

    const issue = reverting();
    expect([issue.doing(), waiting(issue)]).toEqual(['revert queued', [2]]);

    issue.record.run.started = true;
    expect(waiting(issue)).toEqual([1, 2]);
  });

  test("does not wait behind another issue's model", () => {
    const other = queued(fresh(2));
    other.run.wait = { reason: 'usage_limit', until: hoursOn(1) };
    other.run.outage = { cause: 'usage_limit', since: NOW };

    expect(sharedWait(queued(fresh(3)), [other], NOW)).toMatchObject({ behind: 2 });
    expect(sharedWait(reverting().record, [other], NOW)).toBeUndefined();
  });
});

test('a ready revert says that it is one', () => {
  const { record } = readyRevert();

  expect(noticeOf(record)).toMatch(/^Pull request #3, the revert, is ready/);
  expect(reasonOf(standingOf(record))).toMatch(/^Its revert is ready to merge/);
});

test('the backlog shows why a reverted issue is open again', () => {
  const issue = readyRevert();
  issue.change((draft, moment) => observe(draft, { state: 'merged' }, moment));

  expect(reasonOf(standingOf(issue.record))).toBe('Reverted.');
});

test("the base's CI is watched after Shipper has merged a revert too", () => {
  const issue = readyRevert();
  issue.say('/shipper merge');
  issue.change(markMerged);

  expect(issue.record.stage).toBe('new');
  expect(mergeToWatch(issue.record, NOW)).toMatchObject({ as: 'reverted', pull: 3 });
});

test('a review that turns a revert down does not call it off', () => {
  const issue = readyRevert();
  issue.say('/shipper review');
  issue.work({ outcome: 'reject', message: 'It leaves a caller behind.' });

  expect(issue.record).toMatchObject({ reverting: {}, pullRequest: { number: 3 } });
});
