// When CI runs again, and when it does not.

import { adviceOf } from '../../src/core/pipeline/advice.js';
import { observe } from '../../src/core/pulls/observe.js';
import { adoptPullRequest } from '../../src/core/pulls/open.js';
import { readyAt } from '../support/evidence.js';
import { issueWith } from '../support/questions.js';
import { fresh } from '../support/records.js';

const HEAD = 'b'.repeat(40);
const GREEN = { state: 'passed', detail: '' };
const TWIN = { twinPassed: true };

const red = (attempt, cancelled) => ({
  state: 'failed',
  detail: '`test` failed.',
  failures: [{ name: 'test', attempt, cancelled }],
});

/** An issue whose commit has been reviewed, and is being shipped. */
function shipping(settings, fields) {
  const issue = issueWith(settings, {
    ...fresh(),
    ...readyAt(HEAD, { number: 2, ci: { state: 'pending', detail: '' } }),
    ...{ stage: 'pr-reviewed', branch: { name: 'shipper/1', base: 'main', revision: HEAD } },
    ...fields,
  });
  if (!fields) issue.say('/shipper ship');

  issue.sees = (ci, more) =>
    issue.change((draft, moment) => {
      observe(draft, { state: 'open', head: HEAD, ci, allChecks: ci, ...more }, moment);
    });
  issue.reruns = () => issue.record.outbox.flatMap(({ attempts }) => attempts ?? []);
  return issue;
}

const NEWS = { ciFailure: { report: 'It fails.', optional: false } };

test('a cancellation and a failure each run again once on a commit', () => {
  const issue = shipping();

  issue.sees(red('7/1', TWIN));
  issue.sees(red('7/2'), NEWS);
  expect(issue.doing()).toBe('pr-remediate queued');

  issue.work();
  issue.sees(red('7/3', TWIN));
  issue.sees(red('7/4'));
  expect(issue.reruns()).toEqual(['7/1', '7/2']);
});

test('an attempt that GitHub still shows is not taken for a second failure', () => {
  const issue = shipping();

  issue.sees(red('7/1', TWIN));
  issue.sees(red('7/1', TWIN));

  expect([issue.reruns(), adviceOf(issue.record).waitsFor]).toEqual([['7/1'], 'checks']);
});

test('a pull request that was closed before its CI ran again does not wait for that run', () => {
  const issue = shipping();
  issue.sees(red('7/1', TWIN));

  issue.change((draft, moment) => {
    observe(draft, { state: 'closed' }, moment);
    draft.outbox = [];
    adoptPullRequest(draft, { number: 2 }, moment);
  });
  issue.sees(red('7/1', TWIN));

  expect(issue.reruns()).toEqual(['7/1']);
});

test('a pause holds it back', () => {
  const issue = shipping();

  issue.say('/shipper pause');
  issue.sees(red('7/1', TWIN));
  expect(issue.say('/shipper retry')).toContain('is paused');
  expect(issue.reruns()).toEqual([]);

  issue.say('/shipper resume');
  expect(issue.reruns()).toEqual(['7/1']);
});

test('`retry` spares the agent that has yet to begin', () => {
  const issue = shipping();

  issue.sees(red('7/1'), NEWS);
  issue.say('/shipper retry');
  issue.sees(red('7/1'), NEWS);

  expect([issue.reruns(), issue.record.run]).toEqual([['7/1'], undefined]);
});

test.each([
  [true, ['7/1']],
  [false, []],
])('a check that is not required runs again if `autoMerge` waits for it: %s', (autoMerge, runs) => {
  const issue = shipping({ autoMerge });

  issue.sees(GREEN, { allChecks: red('7/1', TWIN) });

  expect(issue.reruns()).toEqual(runs);
});

describe("on someone else's pull request", () => {
  const contribution = { author: 'colleague', fromBot: false, protected: false };

  test('CI is left alone until a maintainer wants it merged', () => {
    const issue = shipping({}, { contribution });

    issue.sees(red('7/1', TWIN));
    expect([issue.reruns(), adviceOf(issue.record).commands]).toEqual([[], ['retry']]);

    expect(issue.say('/shipper merge')).toContain('Shipper runs it again.');
    expect(issue.reruns()).toEqual(['7/1']);
  });

  test('the CI of a protected branch never runs again', () => {
    const issue = shipping({}, { contribution: { ...contribution, protected: true } });

    issue.sees(red('7/1', TWIN));
    issue.say('/shipper merge');

    expect(issue.say('/shipper retry')).toMatch(/may deploy.*Re-run failed jobs/);
    expect(issue.reruns()).toEqual([]);
  });
});
