import { entriesOf } from '../../src/core/projection/projection.js';
import { decideMerge } from '../../src/core/pulls/merge-decision.js';
import { answer } from '../../src/core/questions/answer.js';
import { decisionsIn } from '../../src/core/questions/decisions.js';
import { readAsReply } from '../../src/operations/commands/submit-reply.js';
import { explainIssues } from '../../src/settings/explain.js';
import { settingsSchema } from '../../src/settings/schema.js';
import { readyAt } from '../support/evidence.js';
import { issueWith } from '../support/questions.js';
import { fresh, MAINTAINER } from '../support/records.js';

function atGate() {
  const issue = issueWith({ approve: ['plan'] }, { ...fresh(), stage: 'designed' });
  issue.say('/shipper ship');
  issue.work();
  return issue;
}

describe('a gate', () => {
  test('is a question with the document, and neither a round nor a decision', () => {
    const issue = atGate();
    expect([issue.record.stage, issue.doing()]).toEqual(['planned', 'plan awaiting_answer']);
    expect(entriesOf(issue.record).map(({ kind }) => kind)).toEqual(['status', 'questions']);

    issue.say('yes');
    expect([issue.record.used.questionRounds, decisionsIn([issue.record])]).toEqual([0, []]);
  });

  test.each([
    ...['yes', 'Yes.', 'YES!', 'y', 'Yep 👍🏽', '👍', '+1', 'ok', 'LGTM', 'Ｙｅｓ', 'Sí', '**Yes**'],
    ...['Yes please', 'Yes, go ahead. Thanks!', 'Looks good to me', 'Let’s go', 'Yes\u00a0\r\n'],
    ...['1. yes', '1. A', 'A', 'Approve', '/shipper answer yes', '@shipper yes', '1. A\n\nThanks!'],
    ...[
      'Yes\n\nSent from my iPhone',
      'Yes.\n\nThanks,\nMaria',
      '> Do you approve the plan?\n\nyes',
    ],
  ])('opens to %j', (reply) => {
    const issue = atGate();
    issue.say(reply);

    expect(issue.doing()).toBe('implement queued');
  });

  test.each([
    ...[
      'yes, but keep the flag',
      'Yes but',
      'yes?',
      'Yes...',
      'ok…',
      'no',
      'not ok',
      '👎',
      'thanks',
    ],
    ...['Yes\n\nNo tests', 'Yes 🤔', 'yes if it is fast', '~~yes~~', '1. A, but keep the flag'],
    ...['1. A\n\nSmaller though', 'Approve, except step 2', '/shipper answer use SQLite'],
  ])('has the agent revise after %j', (reply) => {
    const issue = atGate();
    issue.say(reply);

    expect(issue.doing()).toBe('plan queued');
  });

  test('posts a revised document anew, and asks again', () => {
    const issue = atGate();
    const keyOfPlan = () =>
      entriesOf(issue.record).findLast(({ kind }) => kind === 'questions').key;
    const [first, session] = [keyOfPlan(), issue.record.sessions.at(-1).id];

    issue.say('Use SQLite');
    issue.work({ document: 'With SQLite.' });
    expect(keyOfPlan()).not.toBe(first);
    expect([issue.doing(), issue.record.sessions.at(-1).id]).toEqual([
      'plan awaiting_answer',
      session,
    ]);

    issue.say('yes');
    expect([issue.doing(), issue.record.documents[0].text]).toEqual([
      'implement queued',
      'With SQLite.',
    ]);
  });

  test('stays open through a question back', () => {
    const issue = atGate();
    issue.say('Why two files?');
    issue.work({ outcome: 'ask', message: 'One is the test.' });
    issue.say('ok');

    expect(issue.doing()).toBe('implement queued');
  });

  test('does not take a yes for a revision that nobody has seen', () => {
    const issue = atGate();
    issue.say('Use SQLite');
    issue.say('yes');
    issue.work({ document: 'With SQLite.' });

    expect(issue.doing()).toBe('plan awaiting_answer');
  });

  test.each([
    [['/shipper ship', '/shipper advance', '1. skip'], 'plan awaiting_answer'],
    [['/shipper stop', '/shipper ship'], 'plan queued'],
    [['/shipper reset planned', '/shipper ship'], 'plan queued'],
  ])('is not passed by %j', (replies, doing) => {
    const issue = atGate();
    replies.forEach(issue.say);

    expect(issue.doing()).toBe(doing);
  });

  test("opens to an MCP client's words", () => {
    const issue = atGate();
    const by = { ...MAINTAINER, origin: 'mcp' };
    issue.change((draft, at) => answer(draft, { answers: { 1: { text: 'Yes.' } }, by }, at));

    expect(issue.doing()).toBe('implement queued');
  });

  test('of a step that a small change skips comes after the specification', () => {
    const issue = issueWith({ approve: ['plan'] });
    issue.say('/shipper ship');
    issue.work({ small: true });

    expect(issue.doing()).toBe('groom awaiting_answer');
  });

  test('for an unknown step is refused with the steps that there are', () => {
    const json = { approve: ['planned'] };

    expect(explainIssues(settingsSchema.safeParse(json).error.issues, json)).toBe(
      'approve[0]: expected one of "groom"|"design"|"plan"|"implement", but it is "planned".',
    );
  });
});

describe('ship', () => {
  test.each([
    ['--until planned', { until: 'planned' }],
    ['—until Planned.', { until: 'planned' }],
    ['until planned', { until: 'planned' }],
    ['--base=Release/1.x --until pr open', { base: 'Release/1.x', until: 'pr-open' }],
    ['base it on the old exporter', {}],
  ])('%s', (words, options) => {
    const { commands } = readAsReply(fresh(), `/shipper ship ${words}`);
    expect(commands).toEqual([{ verb: 'ship', ...options }]);
  });

  test.each([
    ['--until plan', 'as in `/shipper ship --until planned`'],
    ['--until', 'The stages are'],
    ['--base', '`--base <branch>`'],
    ['keep it small --until planned', 'on the next line'],
    ['--until new', 'Name a later stage'],
    ['--until merged', 'The last stage that `--until` takes is ready'],
    ['--base release/1.x', 'There is no branch "release/1.x"'],
  ])('%s is refused, and changes nothing', (words, reason) => {
    const issue = issueWith();

    expect(issue.say(`/shipper ship ${words}`)).toContain(reason);
    expect(issue.record).toEqual(fresh());
  });

  test.each([
    ['designed', [{}, {}], 'has stopped at designed.'],
    ['planned', [{ small: true }], 'has stopped at groomed, because it skips planned.'],
  ])('--until %s ends there, and the next goes on', (stage, reports, said) => {
    const issue = issueWith();
    issue.say(`/shipper ship --until ${stage}`);
    reports.forEach((report) => issue.work(report));

    expect([issue.record.goal, issue.record.run.status]).toEqual([undefined, 'succeeded']);
    expect(issue.record.outbox.at(-1).text).toContain(said);

    issue.say('/shipper ship');
    expect(issue.work().run.status).toBe('queued');
  });

  test('--until ready holds `autoMerge` back', () => {
    const head = 'b'.repeat(40);
    const branch = { name: 'shipper/1', base: 'main', revision: head };
    const issue = issueWith(
      { autoMerge: true },
      { ...fresh(), ...readyAt(head), branch, stage: 'pr-reviewed' },
    );
    issue.say('/shipper ship --until ready');

    expect(decideMerge(issue.record)).toEqual({ next: 'agreement', reasons: [] });
  });

  test('--base cannot move work that has begun', () => {
    const issue = issueWith();
    issue.say('/shipper ship');
    issue.claim();

    expect(issue.say('/shipper ship --base Release/1.x')).toContain('`/shipper stop` first');
    expect(issue.record.base).toBeUndefined();
  });
});
