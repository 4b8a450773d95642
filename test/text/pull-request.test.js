import { newRecord } from '../../src/core/record/record.js';
import { withoutMarks } from '../../src/text/marked-part.js';
import { pullRequestBody, withoutEvidence } from '../../src/text/pull-request.js';
import { evidence } from '../../src/text/verification/evidence.js';
import { QUESTIONS } from '../support/agent.js';
import { verified } from '../support/evidence.js';

const NOW = '2026-01-01T00:00:00.000Z';
const HEAD = 'abcdef0'.padEnd(40, '0');
const TEMPLATE = '## What\r\n<!-- Say what changes. -->\r\n\r\n## Checklist\r\n- [ ] Docs\r\n';

function bodyOf(summary, { template, ...fields } = {}) {
  const record = newRecord({ id: 7, github: 7, title: 'Add an export', body: '' }, NOW);
  const documents = [{ step: 'implement', text: summary, message: '' }];
  const branch = { revision: HEAD };

  return pullRequestBody({ ...record, documents, branch, ...fields }, template);
}

test('it has the evidence, and then the summary, who decided what, and the cost', () => {
  const given = { by: { name: 'maintainer' }, at: NOW };
  const questions = [
    { number: 1, question: QUESTIONS[0], answer: { ...given, choose: ['CSV'] } },
    { number: 2, question: QUESTIONS[1], answer: { ...given, text: 'Linux', delegated: true } },
  ];

  const body = bodyOf('Adds the export.', {
    rounds: [{ questions }],
    commits: [{ revision: HEAD, verification: verified(HEAD) }],
    spend: { usd: 1.2, inputTokens: 900, outputTokens: 100, runnerSeconds: 130 },
  });

  expect(body).toContain(`Closes #7

<!-- shipper:begin Shipper rewrites this part. Write above or below it. -->

${evidence(verified(HEAD))}

## What the agent says

Adds the export.

## Decisions

- Which format should the export use? **CSV** (maintainer)
- Which platforms must it run on? **Linux** (an agent, for maintainer)`);
  expect(body).toContain('$1.20 · 1000 tokens · 2 min of runner time');
});

test('it does not pretend to checks that were never run', () => {
  expect(bodyOf('All tests pass.')).toContain('Shipper has not measured the latest commit.');
});

test('it shows a message that says more than the summary', () => {
  const documents = [{ step: 'implement', text: 'Adds the export.', message: 'I left the plan.' }];
  expect(bodyOf('', { documents })).toContain('Adds the export.\n\nI left the plan.');
});

test.each(['Adds the export.', '## What\n\nAdds the export.'])(
  'the template is followed when the agent writes %j',
  (summary) => {
    const body = bodyOf(summary, { template: TEMPLATE });

    expect(withoutEvidence(withoutMarks(body))).toContain(
      'Closes #7\n\n## What\n\nAdds the export.\n\n',
    );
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
  const checks = Array.from({ length: 30 }, () => ({
    command: 'x'.repeat(300),
    result: 'passed',
    seconds: 1,
  }));
  const body = bodyOf('@a '.repeat(60_000), {
    template: 'y'.repeat(70_000),
    commits: [{ revision: HEAD, verification: verified(HEAD, { checks }) }],
  });

  expect(body.length).toBeLessThan(65_536);
  expect(body).toContain('The full text is in the git ref `refs/shipper/issues/7`');
});

test('what a review asked for does not fill the decisions', () => {
  const nit = { question: 'What did ada ask for?', answer: 'Rename it.', onlyHere: true };
  const choice = { question: 'Which format?', answer: 'CSV' };
  const noted = [nit, choice].map((each) => ({ ...each, by: 'ada', at: NOW }));

  const body = bodyOf('Adds the export.', { noted });
  expect(body).toContain('Which format? **CSV** (ada)');
  expect(body).not.toContain('Rename it.');
});
