// What is merged, and what waits for whom.

import { withDefaultReplies } from '../../src/agents/command-extras.js';
import { forgetComment } from '../../src/core/inbox/deleted.js';
import { awaitingFix, standingFindings } from '../../src/core/inbox/inbox.js';
import { receiveFeedback } from '../../src/core/inbox/receive.js';
import { feedbackFor } from '../../src/core/inbox/replies.js';
import { adviceOf } from '../../src/core/pipeline/advice.js';
import { factsOf } from '../../src/core/pulls/facts.js';
import { needsFix } from '../../src/core/pulls/faults.js';
import { IN_QUEUE } from '../../src/core/pulls/merge-box.js';
import { decideMerge } from '../../src/core/pulls/merge-decision.js';
import { observe } from '../../src/core/pulls/observe.js';
import { decisionsIn } from '../../src/core/questions/decisions.js';
import { openQuestions } from '../../src/core/questions/rounds.js';
import { conclude } from '../../src/core/runs/conclude.js';
import { runUnderWay } from '../../src/core/runs/queue.js';
import { readyAt, verified } from '../support/evidence.js';
import { issueWith } from '../support/questions.js';
import { BASE, fresh } from '../support/records.js';

const [HEAD, NEXT] = ['b', 'c'].map((digit) => digit.repeat(40));
const GREEN = { state: 'passed', detail: '' };
const AUTO = { autoMerge: true };

/** An issue whose pull request is open and green, and that awaits its review. */
function inReview(settings, command = '/shipper ship') {
  const branch = { name: 'shipper/1', base: 'main', revision: HEAD };
  const record = {
    ...fresh(),
    ...readyAt(HEAD, { number: 2 }),
    branch,
    stage: 'pr-open',
    commits: [],
  };

  const issue = issueWith(settings, record);
  issue.say(command);
  return issue;
}

/** The step that is queued ends with this report, at `head`, and CI passes there. */
function finish(issue, report = {}, { head, ...measured } = {}) {
  const { holder } = issue.claim();
  const revision = head ?? holder.revision;

  const result = {
    kind: 'report',
    report: withDefaultReplies({ outcome: 'accept', message: 'Done.', ...report }),
  };
  const outcome = {
    ...{
      result,
      readThrough: holder.version,
      seconds: 1,
      usage: { inputTokens: 0, outputTokens: 0 },
    },
    work: head && { head },
    verification: verified(revision, measured),
  };

  issue.change((draft, moment) => {
    conclude(draft, draft, { outcome, result, landed: true }, moment);
    observe(draft, { state: 'open', head: revision, ci: GREEN }, moment);
  });
}

const seeing = (seen) => (draft, moment) =>
  observe(draft, { state: 'open', head: draft.branch.revision, ci: GREEN, ...seen }, moment);
const said = ({ record }) => record.outbox.map(({ text }) => text).join('\n');
const commandsFor = ({ record }) => adviceOf(record).commands;

describe('`autoMerge`', () => {
  test.each([
    ['what is verified', true, {}],
    ['prose', true, { verdict: 'not_applicable', reason: 'no_code' }],
    ['what is within its paths and size', { paths: ['*.js'], maxChangedLines: 3 }, {}],
  ])('merges %s', (_, autoMerge, measured) => {
    const issue = inReview({ autoMerge });
    finish(issue, {}, measured);

    expect(issue.doing()).toBe('merge queued');
  });

  const doubtful = [{ command: 'make', result: 'fails_on_base', seconds: 1 }];
  const cutList = { paths: ['export.js'], files: 300, lines: 3 };

  test.each([
    ['no test shows the change', true, { verdict: 'unverified', reason: 'no_new_test' }],
    ['existing tests were altered', true, { alteredCount: 1 }],
    ['a check neither passed', true, { checks: doubtful }],
    ['it changes files outside', { paths: ['docs/**'] }, {}],
    ['it changes files outside', { paths: ['*.js'] }, { changed: cutList }],
    ['it changes more than the 2 lines', { maxChangedLines: 2 }, {}],
  ])('leaves it to a person, and says that %s', (reason, autoMerge, measured) => {
    const issue = inReview({ autoMerge });
    finish(issue, {}, measured);

    expect(commandsFor(issue)).toEqual(['merge']);
    expect(said(issue)).toContain(`leaves it to you, because ${reason}`);

    issue.say('/shipper merge');
    expect(issue.doing()).toBe('merge queued');
  });

  test('does not merge where its merge would start no deployment', () => {
    const issue = inReview(AUTO);
    issue.change(seeing({ silentMerge: { deployments: ['deploy.yml'] } }));
    const { silentMerge } = issue.record.pullRequest;

    issue.work();
    issue.record.commits[0].verification = verified(HEAD);
    issue.change(seeing({ silentMerge }));

    expect(decideMerge(issue.record).reasons).toEqual(['its merge would start no deployment']);
    expect(said(issue)).toContain('`deploy.yml` will not run');
  });

  test('does not merge after `ship --until pr-reviewed` and a `fix`', () => {
    const issue = inReview(AUTO, '/shipper ship --until pr-reviewed');
    finish(issue, { findings: [{ body: 'It loses the last row.' }] });

    issue.say('/shipper fix');
    finish(issue, {}, { head: NEXT });
    finish(issue);

    expect([issue.record.stage, commandsFor(issue)]).toEqual(['ready', ['merge']]);
  });
});

test.each(['failed', 'could_not_run'])('a check that has %s holds even a person back', (result) => {
  const issue = inReview();
  finish(issue, {}, { checks: [{ command: 'npm test', result, seconds: 1 }] });
  expect(issue.doing()).toBe('pr-remediate queued');

  issue.work();

  expect(issue.say('/shipper merge')).toContain('a check fails on this commit');
  expect(commandsFor(issue)).toEqual(['fix <words>']);
});

test('`merge` before the review is kept for that commit, unless the review finds something', () => {
  const [clean, faulty] = [inReview({}, '/shipper merge'), inReview({}, '/shipper merge')];
  finish(clean);
  finish(faulty, { findings: [{ body: 'It loses the last row.' }] });

  expect(clean.doing()).toBe('merge queued');
  expect(factsOf(faulty.record).agreedBy).toBeUndefined();
});

test.each([
  [{ requireCi: true }, false, 'ready'],
  [{ requireCi: true }, undefined, 'pr-reviewed'],
  [{ requireCi: false }, true, 'pr-reviewed'],
  [{ requireCi: false }, undefined, 'ready'],
])(
  'with %j, and no CI where the workflows expect it: %s, it is %s',
  (settings, expected, stage) => {
    const issue = inReview(settings);
    finish(issue);
    issue.change(seeing({ ci: { state: 'absent', detail: '', expected } }));

    expect(issue.record.stage).toBe(stage);
  },
);

test('a blocker takes it out of the merge queue, and the advice to go on keeps the work', () => {
  const issue = inReview({}, '/shipper merge');
  finish(issue);
  issue.change(seeing({ obstacles: [IN_QUEUE], snapshot: { queued: true } }));
  issue.change((draft) => (draft.blockedBy = [7]));
  expect(issue.record.outbox.at(-1)).toMatchObject({ kind: 'leave-queue', pull: 2 });

  issue.say(`/shipper ${commandsFor(issue)[0]}`);
  expect(issue.record).toMatchObject({ stage: 'ready', blockedBy: [], pullRequest: { number: 2 } });
});

test('a conflict with a base that the agent did not have is still to be resolved', () => {
  const issue = inReview();
  finish(issue);
  const conflict = (base) => seeing({ conflict: { report: 'It conflicts.', base } });

  issue.change(conflict(NEXT));
  issue.work();
  issue.change(conflict(NEXT));
  expect(issue.doing()).toBe('pr-remediate queued');

  issue.change(conflict(BASE.revision));
  expect(needsFix(issue.record)).toBe(false);
});

describe('a review', () => {
  const finding = (number, more) => ({
    path: 'export.js',
    line: 1,
    body: `Fault ${number}.`,
    ...more,
  });
  const commit = (number) => String(number).repeat(40);

  test('lists a minor finding once, and starts no round for it', () => {
    const issue = inReview();
    const report = { findings: [finding(1, { severity: 'minor' })] };

    finish(issue, report);
    expect(issue.record.stage).toBe('ready');
    issue.say('/shipper review');
    finish(issue, report);

    expect(said(issue).match(/Fault 1/g)).toHaveLength(1);
  });

  test('opens no second thread for a finding, and resolves it once it is fixed', () => {
    const issue = inReview();
    const posts = (kind) => issue.record.outbox.filter((post) => post.kind === kind);

    finish(issue, { findings: [finding(1), finding(2)] });
    const [first, second] = standingFindings(issue.record).map(({ id }) => id);
    issue.change(seeing({ declined: [second] }));

    finish(issue, {}, { head: commit(1) });
    finish(issue, { findings: [finding(1), finding(2)] });
    expect(awaitingFix(issue.record).map(({ id }) => id)).toEqual([first]);
    expect(posts('thread-reply').filter(({ resolves }) => resolves)).toEqual([]);

    finish(issue, {}, { head: commit(2) });
    finish(issue);
    expect(posts('review').flatMap(({ findings }) => findings)).toHaveLength(2);
    expect(posts('thread-reply').filter(({ resolves }) => resolves)).toMatchObject([
      { feedback: first },
    ]);
  });

  test.each([
    ['1. A', 'pr-remediate queued'],
    ['1. B', 'pr-review succeeded'],
    ['/shipper fix keep the header', 'pr-remediate queued'],
  ])('asks a person after three rounds, and goes on from "%s"', (reply, doing) => {
    const issue = inReview();
    for (const round of [1, 2, 3]) {
      finish(issue, { findings: [finding(round)] });
      finish(issue, {}, { head: commit(round) });
    }
    finish(issue, { findings: [finding(4)] });
    expect(openQuestions(issue.record)[0].question.analysis).toContain('Fault 4.');

    issue.say(reply);
    expect([issue.doing(), openQuestions(issue.record)]).toEqual([doing, []]);
  });
});

describe('feedback', () => {
  const remark = (number, more) => (draft, moment) => {
    const words = {
      author: 'maintainer',
      body: 'Rename it.',
      pull: 2,
      comment: `comment-${number}`,
    };
    receiveFeedback(
      draft,
      { id: `comment-${number}`, source: 'review', thread: number, ...words, ...more },
      moment,
    );
  };

  function ready() {
    const issue = inReview();
    finish(issue);
    return issue;
  }

  test('takes several turns if there is much of it, and each entry gets its own reply', () => {
    const issue = ready();
    for (let number = 1; number <= 105; number++) issue.change(remark(number));

    const turns = [];
    while (issue.doing() === 'pr-remediate queued') {
      const given = feedbackFor(issue.claim(), issue.record.holder.version);
      turns.push(given.length);
      issue.work({ replies: given.map(({ id }) => ({ id, body: `For ${id}.` })) });
    }

    expect(turns).toEqual([30, 30, 30, 15]);
    expect(issue.record.inbox.filter(({ id, reply }) => reply !== `For ${id}.`)).toEqual([]);
  });

  test.each([
    ['No change to behaviour: I only renamed it.', 1],
    ['No change, because the name is public.', 0],
  ])('is kept as a decision or not, after a commit and the reply "%s"', (body, decisions) => {
    const issue = ready();
    issue.change(remark(1));
    finish(issue, { replies: [{ id: 'comment-1', body }] }, { head: NEXT });

    expect(decisionsIn([issue.record])).toHaveLength(decisions);
  });

  test('leaves the record with its comment, and that releases no merge', () => {
    const issue = ready();
    issue.change(remark(1, { body: 'A private remark.' }));
    issue.say('/shipper merge');
    issue.change((draft, moment) => forgetComment(draft, 'comment-1', moment));

    expect(JSON.stringify(issue.record)).not.toContain('private');
    expect(commandsFor(issue)).toEqual(['merge']);
  });
});

test('the advice after a failure keeps the limit of `ship --until`', () => {
  const issue = issueWith(AUTO);
  issue.say('/shipper ship --until planned');
  issue.work({ outcome: 'fail' });

  issue.say(`/shipper ${commandsFor(issue)[0]}`);
  while (runUnderWay(issue.record)) issue.work();

  expect([issue.record.stage, issue.record.goal]).toEqual(['planned', undefined]);
});
