import { adviceOf } from '../../src/core/pipeline/advice.js';
import { followIssue } from '../../src/core/issues/follow-issue.js';
import { entriesOf } from '../../src/core/projection/projection.js';
import { currentBatch } from '../../src/core/questions/batch.js';
import { decisionsIn } from '../../src/core/questions/decisions.js';
import { openQuestions } from '../../src/core/questions/rounds.js';
import { replyContext } from '../../src/operations/record/apply-reply.js';
import { render } from '../../src/text/comments/render.js';
import { batchText } from '../../src/text/mcp/batch.js';
import { readReply } from '../../src/text/reply/read-reply.js';
import { runReport } from '../../src/text/run-report.js';
import { headline } from '../../src/text/status.js';
import { readReport } from '../../src/worker/turns/report.js';
import { hoursOn, issueWith } from '../support/questions.js';
import { fresh } from '../support/records.js';

const DUPLICATE = { verdict: 'duplicate', see: 7, reply: 'Das ist dasselbe wie #7. Danke!' };
const EVIDENCE = '#7 asks for the same export, with the same columns.';

function shipped(settings) {
  const issue = issueWith(settings, { ...fresh(), reporter: 'reporter' });
  issue.say('/shipper ship');
  return issue;
}

function proposed(report = { outcome: 'ask', ending: DUPLICATE }, settings = {}) {
  const issue = shipped(settings);
  issue.work({ message: EVIDENCE, ...report });
  return issue;
}

/** A read of the issue on GitHub. */
function read(issue, fields) {
  const { title, body } = issue.record;
  const seen = { title, body, open: true, updatedAt: hoursOn(issue.hours), ...fields };
  return issue.change((draft, moment) => followIssue(draft, seen, moment));
}

const closing = ({ record }) => record.outbox.find(({ kind }) => kind === 'close-issue')?.closing;
const comments = ({ record }) => record.outbox.filter(({ kind }) => kind === 'comment');

function questionComment({ record }) {
  const entry = entriesOf(record).findLast(({ kind }) => kind === 'questions');
  return render(record, entry)[0].body;
}

describe('an ending that an agent proposes', () => {
  test('is one question, with its evidence and the reply that a yes posts', () => {
    const issue = proposed();

    expect(questionComment(issue)).toMatchInlineSnapshot(`
     "<!-- shipper:questions-1 -->
     @maintainer, this issue may need no change from me.

     #7 asks for the same export, with the same columns.

     ### 1. Duplicate

     Close this as a duplicate of #7?

     The reply to the reporter:

     > Das ist dasselbe wie #7. Danke!

     - **A. Close**: I post the reply and close the issue.
     - **B. Keep going**: The work goes on here.

     ---

     Reply \`yes\` or \`no\`. Other words go to the agent, and \`/shipper close <words>\` closes the issue with your own reply."
    `);
    expect(headline(issue.record)).toMatchInlineSnapshot(
      `"**Waiting for a decision.** Close this as a duplicate of #7? Answer question 1 with \`yes\` or \`no\`."`,
    );
    expect(adviceOf(issue.record)).toMatchObject({ from: 'person', waitsFor: 'answers' });
  });

  test.each(['yes', 'Yes, thanks!', '👍', 'close it', 'A', '1. A', '1. yes', '/shipper close'])(
    '%j posts the reply and closes the issue, with no agent',
    (reply) => {
      const issue = proposed();
      issue.say(reply);

      expect(issue.record).toMatchObject({
        stage: 'closed',
        endings: [{ as: 'closed', by: 'maintainer', verdict: 'duplicate', see: 7 }],
      });
      expect(comments(issue)).toMatchObject([{ text: DUPLICATE.reply, mention: 'reporter' }]);
      expect(closing(issue)).toEqual({ reason: 'duplicate', of: 7 });
      expect(headline(issue.record)).toBe('**Closed** as a duplicate of #7.');
      expect(decisionsIn([issue.record])).toEqual([]);
    },
  );

  test.each([
    ...['no', 'B', 'Keep it open', 'ship it', 'go ahead', 'continue', '🚀', 'wait'],
    ...['yes, but #7 is about CSV only', '1. A, if #7 covers JSON too', 'Why?', 'yes...'],
  ])('%j goes to the agent, and closes nothing', (reply) => {
    const issue = proposed();
    issue.say(reply);

    expect([issue.record.stage, issue.doing(), closing(issue)]).toEqual([
      'new',
      'groom queued',
      undefined,
    ]);
  });

  test.each([
    ...['Thanks, looks good!', 'LGTM', '👍', 'yes'].map((reply) => [reply, undefined]),
    ...['close it', 'Yes, close it.', 'Close'].map((reply) => [reply, { choose: ['Close'] }]),
  ])('on the pull request, %j gives the answer %j', (reply, answer) => {
    const { record } = proposed();
    const context = replyContext(record, 'maintainer', { rounds: record.rounds, posted: [] });

    expect(readReply(reply, { ...context, onPull: true }).answers?.[1]).toEqual(answer);
  });

  test.each([
    ['not_a_bug', 'not_planned'],
    ['not_planned', 'not_planned'],
    ['already_fixed', 'completed'],
  ])('%s closes as %s', (verdict, reason) => {
    const issue = proposed({ outcome: 'ask', ending: { verdict } });
    issue.say('yes');

    expect(closing(issue)).toEqual({ reason });
    expect(comments(issue)[0].text).toContain('being closed');
  });

  test("`close` with words posts those in the draft's place", () => {
    const issue = proposed();
    issue.say('/shipper close See #7, which has the details.');

    expect(comments(issue).map(({ text }) => text)).toEqual(['See #7, which has the details.']);
    expect(closing(issue)).toEqual({ reason: 'duplicate', of: 7 });
  });

  test('is never assumed, skipped or taken as recommended', () => {
    const issue = proposed(undefined, { questions: { assumeAfterHours: 1 } });
    issue.hours = 100;
    issue.change();

    expect(issue.say('1. skip')).toContain('cannot be skipped');
    issue.say('/shipper answer recommended');
    expect([issue.record.stage, openQuestions(issue.record).length]).toEqual(['new', 1]);
  });

  test('can come from a later step', () => {
    const issue = shipped();
    issue.work({ small: true });
    issue.work({
      outcome: 'ask',
      message: 'It passes on main.',
      ending: { verdict: 'already_fixed' },
    });

    expect(issue.doing()).toBe('implement awaiting_answer');
    issue.say('yes');
    expect(issue.record).toMatchObject({ stage: 'closed', closedFrom: 'groomed' });
  });

  test('`duplicates` asks it too, and a no stands', () => {
    const report = { outcome: 'accept', small: true, duplicates: [1, 7] };
    const issue = proposed(report);
    expect(openQuestions(issue.record)[0].question.question).toContain('duplicate of #7');
    expect(issue.record.documents).toEqual([]);

    issue.say('no');
    issue.work(report);
    expect(issue.doing()).toBe('implement queued');
  });

  test('an issue that groom turns down waits for a person, who can overrule it', () => {
    const issue = proposed({ outcome: 'reject' });
    expect(issue.doing()).toBe('groom awaiting_answer');

    issue.say('It is a bug: the docs promise a header row.');
    issue.work({ small: true });
    expect(issue.doing()).toBe('implement queued');
  });

  test("an MCP client's model is told that it is not for it to decide", () => {
    const { record } = proposed();
    const text = batchText(record, currentBatch(record));

    expect(text).toContain("Whether an issue ends is always the user's decision");
    expect(text).not.toContain('If they are yours');
  });

  test('in local mode it promises no reply', () => {
    const issue = issueWith({}, { ...fresh(), github: undefined });
    issue.say('/shipper ship');
    issue.work({ outcome: 'ask', message: EVIDENCE, ending: DUPLICATE });

    expect(openQuestions(issue.record)[0].question).toMatchObject({
      analysis: '',
      options: [{ description: 'I close the issue.' }, {}],
    });
  });

  test('a stop that the report outruns leaves no question behind', () => {
    const issue = shipped();
    issue.claim();
    issue.say('/shipper stop');
    issue.work({ duplicates: [7] });

    expect([issue.doing(), issue.record.stage, issue.record.rounds]).toEqual([
      'groom stopped',
      'new',
      [],
    ]);
  });

  test.each([
    [{ verdict: 'duplicate' }, 'Same.', 'needs the number'],
    [{ verdict: 'duplicate', see: 1 }, 'Same.', 'needs the number'],
    [{ verdict: 'not_a_bug' }, ' ', 'needs its evidence'],
  ])('%j is sent back to the agent', (ending, message, problem) => {
    const context = { step: 'groom', issue: 1, secrets: [] };
    expect(readReport({ outcome: 'ask', message, ending }, context).problem).toContain(problem);
  });
});

describe("someone else's pull request", () => {
  const pull = (number, branch = 'fix') => ({ number, author: 'outsider', branch, fork: false });

  function rivalled(command = '/shipper ship') {
    const issue = issueWith({}, { ...fresh(), reporter: 'reporter' });
    read(issue, { closingPulls: [pull(5)] });
    issue.say(command);
    return issue;
  }

  test.each(['/shipper ship', '/shipper groom', '/shipper ship\nUse tabs.'])(
    'is asked about before %j pays an agent',
    (command) => {
      const issue = rivalled(command);

      expect([issue.doing(), issue.record.workers]).toEqual(['groom awaiting_answer', []]);
      expect(questionComment(issue)).toContain('Leave this to pull request #5?');
    },
  );

  test('a yes leaves the issue open, and waits for that pull request', () => {
    const issue = rivalled();
    issue.say('yes');

    expect(closing(issue)).toBeUndefined();
    expect(comments(issue)).toMatchObject([{ text: expect.stringContaining('#5') }]);
    expect(headline(issue.record)).toContain('**Blocked** until #5 is closed.');
  });

  test.each(['no', 'That one is abandoned.'])('%j goes on, and nobody asks again', (reply) => {
    const issue = rivalled();
    issue.say(reply);
    issue.work({ small: true });
    read(issue, { closingPulls: [pull(6)] });

    expect(issue.doing()).toBe('implement queued');
  });

  test('a stop does not count as an answer', () => {
    const issue = rivalled();
    issue.say('/shipper stop');
    issue.say('/shipper ship');

    expect(openQuestions(issue.record).map(({ number }) => number)).toEqual([2]);
  });

  test('the work goes on by itself once that pull request is closed', () => {
    const issue = rivalled();
    read(issue, { closingPulls: [] });

    expect([issue.doing(), openQuestions(issue.record)]).toEqual(['groom queued', []]);
  });

  test("one from the issue's own branch is none", () => {
    const issue = issueWith();
    read(issue, { closingPulls: [pull(5, 'shipper/1-export')] });
    issue.say('/shipper ship');

    expect(issue.doing()).toBe('groom queued');
  });
});

describe('`close`', () => {
  test('is not undone by a read from before it reached GitHub, but by a reopening', () => {
    const issue = shipped();
    read(issue, { reopening: 'earlier' });
    issue.say('/shipper close');

    expect(read(issue, { reopening: 'earlier' }).stage).toBe('closed');
    expect(closing(issue)).toEqual({ reason: 'not_planned' });

    expect(read(issue, { reopening: 'later' })).toMatchObject({ stage: 'new', endings: [] });
    expect(closing(issue)).toBeUndefined();
  });

  test.each(['@shipper close the file before you return', '@shipper revert this'])(
    '%j is a request to the agent',
    (text) => {
      const issue = shipped();
      issue.say(text);

      expect([issue.doing(), issue.record.inbox[0].body]).toEqual(['groom queued', text.slice(9)]);
    },
  );

  test('is what the CLI and MCP report, and not only the step that it has stopped', () => {
    const issue = proposed();
    issue.say('/shipper close');

    expect(runReport(issue.record, 'origin')).toMatch(/^\*\*Closed\*\* as a duplicate of #7\./);
  });

  test('takes its reply from the lines below it too', () => {
    const issue = shipped();
    issue.say('/shipper close\n\nThank you.\n\nVersion 3 has no export.');

    expect(comments(issue)).toMatchObject([{ text: 'Thank you.\n\nVersion 3 has no export.' }]);
  });

  test('leaves a pull request that Shipper did not open to its author', () => {
    const issue = issueWith({}, { ...fresh(), contribution: { author: 'outsider' } });
    expect(issue.say('/shipper close')).toContain('Close it on GitHub.');
  });
});
