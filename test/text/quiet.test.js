// A post is a notification, so Shipper posts when it needs a person or has been spoken to.

import { receiveFeedback } from '../../src/core/inbox/receive.js';
import { beginPass } from '../../src/core/issues/passes.js';
import { entriesOf } from '../../src/core/projection/projection.js';
import { observe } from '../../src/core/pulls/observe.js';
import { render } from '../../src/text/comments/render.js';
import { QUESTIONS } from '../support/agent.js';
import { readyAt } from '../support/evidence.js';
import { mentionsIn } from '../support/github/model/references.js';
import { issueWith } from '../support/questions.js';
import { fresh } from '../support/records.js';

const HEAD = 'b'.repeat(40);
const BRANCH = { name: 'shipper/1-export', base: 'main', revision: HEAD };

const kindsOf = ({ record }) => entriesOf(record).map(({ kind }) => kind);

const bodiesOf = ({ record }, kind) =>
  entriesOf(record)
    .filter((entry) => entry.kind === kind)
    .flatMap((entry) => render(record, entry).map(({ body }) => body));

function started(command, settings, record) {
  const issue = issueWith(settings, record);
  issue.say(command);
  return issue;
}

describe('a document', () => {
  test('that the work goes on from is folded into the status, and stays inside its fold', () => {
    const issue = started('/shipper ship');
    issue.work({ message: 'I read it.', document: 'Export as JSON, @ada. </details>' });
    issue.work({ document: '```\nOne module.' });

    const [status] = bodiesOf(issue, 'status');
    expect([kindsOf(issue), mentionsIn(status)]).toEqual([['status'], []]);
    expect(status.slice(status.indexOf('<details>')).replaceAll('\u200b', '·')).toBe(
      [
        '<details>\n<summary>Specification</summary>',
        'I read it.',
        'Export as JSON, @·ada. <·/details>',
        '</details>',
        '<details>\n<summary>Design</summary>',
        '```\nOne module.\n```',
        '</details>',
      ].join('\n\n'),
    );
  });

  test('stays there when a new pass begins', () => {
    const issue = started('/shipper ship');
    issue.work({ document: 'Export as JSON.' });
    issue.change(beginPass);

    expect(bodiesOf(issue, 'status')[0]).toMatch(/Specification \(earlier[^]*Export as JSON/);
  });

  test.each([
    ['was asked for by name', '/shipper groom', 'Short.'],
    ['is as far as the work was to go', '/shipper ship --until groomed', 'Short.'],
    ['replies to a note', '/shipper groom keep it small\n/shipper ship', 'Short.'],
    ['is too long to share a comment', '/shipper ship', 'Long. '.repeat(6000).trim()],
  ])('is posted if it %s', (_, command, document) => {
    const issue = started(command);
    issue.work({ document });

    expect(bodiesOf(issue, 'document')).toEqual([expect.stringContaining(document)]);
    expect(bodiesOf(issue, 'status')[0]).not.toContain('<details>');
  });
});

test("what a reporter reads on the way has none of Shipper's inner words", () => {
  const issue = started('/shipper ship', {}, { ...fresh(), reporter: 'ada' });
  const question = { ...QUESTIONS[0], forReporter: true };
  const read = [];

  for (const next of [
    () => {},
    () => issue.claim(),
    () => issue.work({ outcome: 'ask', batches: [[question]] }),
    () => issue.say('1. A'),
    () => issue.work({ outcome: 'ask', ending: { verdict: 'not_a_bug' } }),
    () => issue.say('yes'),
  ]) {
    next();
    read.push(...['status', 'questions', 'comment'].flatMap((kind) => bodiesOf(issue, kind)));
  }

  const prose = read.join('\n').replace(/<!--.*?-->|`.*?`/g, '');
  expect(prose).toMatch(/Working\*\* on the specification[^]*@ada[^]*works as intended/);
  expect(prose).not.toMatch(/groom|worker|holder|nonce|record|settle|sweep|gate|batch|round|S#/i);
});

describe('an approval', () => {
  test('is one comment that holds the document, and keeps it after a revision', () => {
    const issue = started(
      '/shipper ship',
      { approve: ['plan'] },
      { ...fresh(), stage: 'designed' },
    );
    issue.work({ message: 'Two steps.', document: 'With files.' });

    expect(kindsOf(issue)).toEqual(['status', 'questions']);
    expect(bodiesOf(issue, 'questions')).toMatchSnapshot();

    issue.say('Use SQLite');
    issue.work({ document: 'With SQLite.' });
    expect(bodiesOf(issue, 'questions')).toEqual([
      expect.stringContaining('With files.'),
      expect.stringContaining('With SQLite.'),
    ]);
  });

  test('of code holds its summary, and links to the change', () => {
    const record = { ...fresh(), stage: 'planned', branch: BRANCH };
    const issue = started('/shipper ship', { approve: ['implement'] }, record);
    issue.work({ message: 'Done.', document: 'Adds the export.' });

    expect(bodiesOf(issue, 'questions')[0]).toContain(
      'Done.\n\nAdds the export.\n\n[See the change](../compare/main...shipper/1-export)',
    );
  });
});

describe('on the pull request', () => {
  const inReview = () =>
    started(
      '/shipper ship',
      {},
      {
        ...fresh(),
        ...readyAt(HEAD, { number: 2 }),
        branch: BRANCH,
        stage: 'pr-open',
        commits: [],
      },
    );

  test('a review that finds nothing is folded into the status, unless someone asked for it', () => {
    const issue = inReview();
    issue.work({ document: 'It reads well.' });
    expect(kindsOf(issue)).not.toContain('review');
    expect(bodiesOf(issue, 'status')[0]).toMatch(/Review, with no findings[^]*It reads well/);

    issue.say('/shipper review');
    issue.work();
    expect(kindsOf(issue)).toContain('review');
  });

  test.each(['minor', 'blocking'])('a review with a %s finding is posted', (severity) => {
    const issue = inReview();
    issue.work({ findings: [{ body: 'Rename it.', severity }] });

    expect(kindsOf(issue)).toContain('review');
  });

  test('a status appears once a person has reviewed it', () => {
    const issue = inReview();
    expect(bodiesOf(issue, 'status')).toHaveLength(1);

    const said = { id: 'review-1', source: 'review', author: 'ada', body: 'Rename it.', pull: 2 };
    issue.change((record, moment) => receiveFeedback(record, said, moment));
    expect(bodiesOf(issue, 'status')[1]).toContain('The full status is on #1.');

    issue.change((record, moment) => observe(record, { state: 'closed' }, moment));
    expect(bodiesOf(issue, 'status')[1]).toContain('has ended');
  });
});
