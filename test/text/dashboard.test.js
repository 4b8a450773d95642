import MarkdownIt from 'markdown-it';
import { overviewOf } from '../../src/core/issues/overview.js';
import { hoursAfter } from '../../src/core/record/transition.js';
import { dashboardText } from '../../src/text/dashboard.js';
import { readyAt } from '../support/evidence.js';
import { mentionsIn } from '../support/github/model/references.js';
import { asked, fresh, held, momentAt, NOW, queued, reported } from '../support/records.js';

const HEAD = 'b'.repeat(40);

function dashboard(records, { now = NOW, repository = 'github.com/acme/widgets' } = {}) {
  return dashboardText(overviewOf(records, now, momentAt().rules.caps), { repository, now });
}

const failed = (record, message) => reported(held(queued(record)), { outcome: 'fail', message });

function merged(record) {
  const spend = { usd: 1.5, inputTokens: 0, outputTokens: 0 };
  return { ...record, stage: 'merged', spend, endings: [{ as: 'merged', at: NOW }] };
}

test('it says what needs a person, what is under way, and what has ended', () => {
  const branch = { name: 'shipper/2-export', base: 'main', revision: HEAD };
  const ready = { ...fresh(2), stage: 'ready', branch, ...readyAt(HEAD) };
  ready.pullRequest.number = 9;

  const records = [
    asked(),
    ready,
    failed(fresh(3), 'The tests need a database.'),
    held(queued(fresh(4))),
    queued(fresh(5)),
    fresh(6),
    merged(fresh(7)),
  ];
  expect(
    dashboard(records, { now: hoursAfter(NOW, 50) }).replaceAll('\u200b', ''),
  ).toMatchSnapshot();
});

test.each([
  '<img src=x onerror=alert(1)> </details> <!-- gone',
  '](https://example.com) ![a](b) **b** _c_ `d` ~~e~~ $f$ \\',
  '@octocat &#64;octocat #1 GH-1 acme/widgets#1',
  'https://github.com/acme/widgets/issues/1 www.example.com',
  '# heading',
  '1. item',
  '> quote',
  '---',
])('a title, a question and a failure stay text: %s', (words) => {
  const question = { header: 'A', question: words, analysis: '', multiSelect: false, options: [] };
  const text = dashboard([
    asked(held(queued({ ...fresh(1), title: words })), [[question]]),
    failed(fresh(2), words),
  ]);

  const markdown = new MarkdownIt({ html: true, linkify: true });
  markdown.linkify.set({ fuzzyLink: false });
  const html = markdown.render(text).replaceAll('\u200b', '');

  expect(html.split(markdown.utils.escapeHtml(words))).toHaveLength(4);
  expect(html.match(/(?<=<a href=")[^"]*/g)).toEqual(
    [1, 2].map((id) => `https://redirect.github.com/acme/widgets/issues/${id}`),
  );
  expect(mentionsIn(text)).toEqual([]);
  expect(text).not.toMatch(/#\d|GH-\d|:\/\/github\.com|www\./);
});

test('a token is removed before a title is cut', () => {
  const title = `${'x'.repeat(70)} ghp_${'a1B2'.repeat(9)}`;
  expect(dashboard([{ ...fresh(), title }])).not.toContain('a1B2');
});

test('where no host avoids a cross-reference, a link is a search', () => {
  expect(dashboard([fresh()], { repository: 'acme.ghe.com/acme/widgets' })).toContain(
    '(https://acme.ghe.com/acme/widgets/issues?q=1)',
  );
});

test('2,000 records of the longest kind fit, and it says how many are left out', () => {
  const words = '&'.repeat(256);
  const kinds = [failed(fresh(), words), held(), queued(), fresh(), merged(fresh())];
  const text = dashboard(
    Array.from({ length: 2000 }, (_, id) => ({ ...kinds[id % 5], id, title: words })),
  );

  const shown = text.match(/^- \**\[/gm).length;
  const left = [...text.matchAll(/And (\d+) more/g)].map(([, count]) => Number(count));

  expect(text.length).toBeLessThanOrEqual(65_536);
  expect(left.reduce((sum, count) => sum + count, shown)).toBe(2000);
});
