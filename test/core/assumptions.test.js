import { dueAt } from '../../src/core/pipeline/status.js';
import { labelsOf } from '../../src/core/projection/projection.js';
import { needsHourlySweep } from '../../src/core/projection/sweeps.js';
import { assumptionsOf } from '../../src/core/questions/assumptions.js';
import { decisionsIn } from '../../src/core/questions/decisions.js';
import { remind } from '../../src/core/questions/reminder.js';
import { explainIssues } from '../../src/settings/explain.js';
import { settingsSchema } from '../../src/settings/schema.js';
import { pullRequestBody } from '../../src/text/pull-request.js';
import { revisedText } from '../../src/text/revise-description.js';
import { QUESTIONS } from '../support/agent.js';
import { readyAt } from '../support/evidence.js';
import { hoursOn, issueWith } from '../support/questions.js';

const [FORMAT, PLATFORMS] = QUESTIONS;
const HEAD = 'b'.repeat(40);

function asking(questions = { assumeAfterHours: 8 }, report = { batches: [[FORMAT]] }) {
  const issue = issueWith({ questions, autoMerge: true });
  issue.say('/shipper ship');
  issue.work({ outcome: 'ask', ...report });
  return issue;
}

function waited(issue, hours, transition) {
  issue.hours = hours;
  issue.change(transition);
  return issue;
}

/** The specification was written on an assumption, and the issue has since come to rest here. */
function builtOn(stage) {
  const issue = waited(asking(), 8);
  issue.work({ small: true });
  issue.say('/shipper stop');

  const hasPull = stage === 'pr-open' || stage === 'ready';
  const branch = { name: 'shipper/1', base: 'main', revision: HEAD };
  const pull = hasPull && { ...readyAt(HEAD, { number: 2 }), branch };
  if (stage === 'pr-open') pull.commits = [];

  issue.record = { ...issue.record, ...pull, stage, run: undefined };
  return issue;
}

describe('an assumption', () => {
  test('is made when its time has come, and is no decision', () => {
    const issue = asking();
    expect(needsHourlySweep(issue.record, hoursOn(0))).toBe(true);
    expect(dueAt(issue.record)).toBe(hoursOn(8));
    expect(waited(issue, 7.9).doing()).toBe('groom awaiting_answer');
    expect(waited(issue, 8).doing()).toBe('groom queued');

    expect(assumptionsOf(issue.record)[0].answer.choose).toEqual(['JSON']);
    expect([decisionsIn([issue.record]), dueAt(issue.record)]).toEqual([[], undefined]);
    expect(labelsOf(issue.record)).toContain('shipper:assumed');
  });

  test('is made at once with 0', () => {
    expect(asking({ assumeAfterHours: 0 }).doing()).toBe('groom queued');
  });

  test.each(
    [
      ['by default', () => asking({})],
      [
        'beside a question with no recommendation',
        () => asking(undefined, { batches: [QUESTIONS] }),
      ],
      ['for a split', () => asking(undefined, { split: [{ title: 'Half', body: '' }] })],
      ['once the setting is gone', () => issueWith({}, asking().record)],
      ['during a pause', (issue = asking()) => (issue.say('/shipper pause'), issue)],
      [
        'at a gate',
        (issue = issueWith({ approve: ['groom'], questions: { assumeAfterHours: 0 } })) => {
          issue.say('/shipper ship');
          issue.work();
          return issue;
        },
      ],
    ].map(([name, make]) => ({ name, make })),
  )('is not made $name', ({ make }) => {
    const issue = waited(make(), 1000);
    expect([issue.doing(), dueAt(issue.record)]).toEqual(['groom awaiting_answer', undefined]);
  });

  test('follows once the question that had to wait has its answer', () => {
    const issue = waited(asking(undefined, { batches: [[FORMAT, PLATFORMS]] }), 9);
    issue.say('2. A');

    expect([issue.doing(), assumptionsOf(issue.record).length]).toEqual(['groom queued', 1]);
  });

  test('gives way to an answer that comes before the worker', () => {
    const issue = waited(asking(), 8);
    issue.say('1. B');

    expect([assumptionsOf(issue.record), issue.record.inbox]).toEqual([[], []]);
    expect(decisionsIn([issue.record])[0].answer).toBe('CSV');
  });

  test.each(['1. B', '/shipper answer 1. B'])(
    'that a stop kept from the worker gives way to %j',
    (reply) => {
      const issue = waited(asking(), 8);
      issue.say('/shipper stop');

      expect(issue.say(reply)).toContain('The step was stopped; `/shipper advance` tries it again');
      expect(assumptionsOf(issue.record)).toEqual([]);
      expect(decisionsIn([issue.record])[0].answer).toBe('CSV');
    },
  );

  test('is overturned while its step runs, which then runs again', () => {
    const issue = waited(asking(), 8);
    issue.claim();
    issue.say('1. B');
    issue.work();

    expect(issue.doing()).toBe('groom queued');
    expect(issue.record.inbox[0].body).toMatch(/"JSON" was assumed.*CSV$/s);
  });

  test.each([
    ['groomed', '1. B', 'ask queued'],
    ['ready', '1. csv', 'pr-remediate queued'],
    ['ready', '@shipper Format: B', 'pr-remediate queued'],
    ['ready', '/shipper answer 1. Use YAML', 'pr-remediate queued'],
    ['ready', '1. A', 'undefined undefined'],
  ])('at %s becomes a decision with %j', (stage, reply, doing) => {
    const issue = builtOn(stage);
    issue.say(reply);

    expect([issue.doing(), assumptionsOf(issue.record)]).toEqual([doing, []]);
    expect(decisionsIn([issue.record])).toMatchObject([{ id: 'S#1/1', by: 'maintainer' }]);
  });

  test('that is overturned during the review goes to a step that can change the code', () => {
    const issue = builtOn('pr-open');
    issue.say('/shipper ship');
    issue.claim();
    issue.say('1. B');
    issue.work();

    expect(issue.doing()).toBe('pr-remediate queued');
  });

  test('is not answered by a list about something else', () => {
    const issue = builtOn('ready');
    issue.say('1. Rename the flag');

    expect(assumptionsOf(issue.record)).toHaveLength(1);
  });

  test('is overturned by a note that the agent reads as an answer', () => {
    const issue = builtOn('groomed');
    issue.say('/shipper note CSV after all');
    issue.work({ decisions: [{ question: 'Format?', answer: 'CSV', supersedes: 'S#1/1' }] });

    expect(assumptionsOf(issue.record)).toEqual([]);
  });

  test('needs `merge`, in spite of `autoMerge`', () => {
    const issue = builtOn('ready');
    ['/shipper ship', '/shipper advance', '1. A'].forEach(issue.say);
    expect(issue.record.run).toBeUndefined();

    issue.say('/shipper merge');
    expect(issue.doing()).toBe('merge queued');
  });

  test('heads the description until it is answered', () => {
    const issue = builtOn('ready');
    const body = pullRequestBody(issue.record, undefined);
    expect(/^## .*/m.exec(body)[0]).toBe('## Assumed, because nobody answered');

    issue.say('1. B');
    expect(revisedText(issue.record, { title: '', body }).body).toBe(
      pullRequestBody(issue.record, undefined),
    );
  });
});

describe('a reminder', () => {
  const reminders = ({ record }) => record.outbox.filter(({ text }) => /reminder/.test(text));

  test('comes once a round, however old that is, and needs no hourly sweep', () => {
    const issue = asking({});
    expect(needsHourlySweep(issue.record, hoursOn(47))).toBe(false);
    expect(reminders(waited(issue, 47, remind))).toEqual([]);

    for (const hours of [3000, 3024, 6000]) waited(issue, hours, remind);
    expect(reminders(issue)).toMatchObject([{ mention: 'maintainer' }]);
  });

  test('does not come with 0', () => {
    expect(reminders(waited(asking({ remindAfterHours: 0 }), 3000, remind))).toEqual([]);
  });
});

test.each(['remindAfterHours', 'assumeAfterHours'])('a negative %s is refused', (key) => {
  const json = { questions: { [key]: -1 } };

  expect(explainIssues(settingsSchema.safeParse(json).error.issues, json)).toBe(
    `questions.${key}: expected number to be >=0, but it is -1.`,
  );
});
