import { newRecord } from '../../src/core/record/record.js';
import { withoutMarks } from '../../src/text/marked-part.js';
import { pullRequestBody } from '../../src/text/pull-request.js';
import { QUESTIONS } from '../support/agent.js';

const NOW = '2026-01-01T00:00:00.000Z';
const TEMPLATE = '## What\r\n<!-- Say what changes. -->\r\n\r\n## Checklist\r\n- [ ] Docs\r\n';

function bodyOf(summary, { template, ...fields } = {}) {
  const record = newRecord({ id: 7, github: 7, title: 'Add an export', body: '' }, NOW);
  const documents = [{ step: 'implement', text: summary }];
  const branch = { revision: 'abcdef0'.padEnd(40, '0') };

  return pullRequestBody({ ...record, documents, branch, ...fields }, template);
}

test('it has the summary, who decided what, the checks as they ran, and the cost', () => {
  const given = { by: { name: 'maintainer' }, at: NOW };
  const questions = [
    { number: 1, question: QUESTIONS[0], answer: { ...given, choose: ['CSV'] } },
    { number: 2, question: QUESTIONS[1], answer: { ...given, text: 'Linux', delegated: true } },
  ];

  const body = bodyOf('Adds the export.', {
    rounds: [{ questions }],
    checks: [
      { command: 'npm test', result: 'passed', seconds: 12 },
      { command: 'npm run lint', result: 'fails-on-base', seconds: 3 },
    ],
    spend: { usd: 1.2, inputTokens: 900, outputTokens: 100, runnerSeconds: 130 },
  });

  expect(body).toContain(`Closes #7

<!-- shipper:begin Shipper rewrites this part. Write above or below it. -->

Adds the export.

## Decisions

- Which format should the export use? **CSV** (maintainer)
- Which platforms must it run on? **Linux** (an agent, for maintainer)

## Checks that Shipper ran

On abcdef0:

- \`npm test\`: ✅ passed (12 s)
- \`npm run lint\`: ⚠️ failed, as it does on the base branch (3 s)`);
  expect(body).toContain('$1.20 · 1000 tokens · 2 min of runner time');
});

test('it does not pretend to checks that were never run', () => {
  expect(bodyOf('All tests pass.')).toContain('None, because the settings list no `checks`.');
});

test.each(['Adds the export.', '## What\n\nAdds the export.'])(
  'the template is followed when the agent writes %j',
  (summary) => {
    const body = bodyOf(summary, { template: TEMPLATE });

    expect(withoutMarks(body)).toContain('Closes #7\n\n## What\n\nAdds the export.\n\n## Checks');
    expect(body).toMatch(/shipper:end -->\n\n## Checklist\n- \[ \] Docs$/);
  },
);

test("the agent's words do nothing on GitHub or in git, and hold no invisible character", () => {
  const body = bodyOf('Fixes #8, says @outsider. List<T> `[skip ci]` `@types/a` `close(#b)`\u200b');

  expect(body).toContain(
    'Fixes issue #8, says @&ZeroWidthSpace;outsider. List&lt;T> `(skip ci)` `@types/a` `close(#b)`\n',
  );
});

test('it fits on GitHub whatever is in it, and says where the rest is', () => {
  const checks = Array.from({ length: 100 }, () => ({
    command: 'x'.repeat(1000),
    result: 'passed',
    seconds: 1,
  }));
  const body = bodyOf('@a '.repeat(60_000), { template: 'y'.repeat(70_000), checks });

  expect(body.length).toBeLessThan(65_536);
  expect(body).toContain('The full text is in the git ref `refs/shipper/issues/7`');
});

test.each([
  'Tabs too? ```suggestion split(`\t`) ``` (The reply: Applied.)',
  'Tabs too? ````suggestion ``` and a long… (The reply: Applied.)',
])('a suggestion that became a decision is named, and not printed: %s', (answer) => {
  const noted = [{ question: 'What did ada ask for?', answer, by: 'ada', at: NOW }];

  expect(bodyOf('Adds the export.', { noted })).toContain(
    '**Tabs too? (a suggested change) (The reply: Applied.)** (ada)',
  );
});
