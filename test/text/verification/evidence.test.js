import MarkdownIt from 'markdown-it';
import { verificationSchema } from '../../../src/core/verification/verification.js';
import { safeMessage } from '../../../src/text/commit-message.js';
import { topBlocks } from '../../../src/text/marked-part.js';
import { evidence, isEvidenceBlock } from '../../../src/text/verification/evidence.js';
import { verificationJson } from '../../../src/text/verification/json.js';
import { REASONS, verdictLine } from '../../../src/text/verification/summary.js';
import { terminalEvidence } from '../../../src/text/verification/terminal.js';

const PICTURE = `${'c'.repeat(64)}.png`;
const pictureUrl = (commit, file) => `https://github.com/acme/shop/blob/${commit}/${file}`;
const times = (count, item) => Array.from({ length: count }, () => item);

function verification(facts) {
  return verificationSchema.parse({
    revision: 'a'.repeat(40),
    base: 'b'.repeat(40),
    verdict: 'unverified',
    checks: [
      {
        command: 'npm test',
        result: 'passed',
        seconds: 12,
        tests: { passed: 41, failed: 0, skipped: 0 },
      },
    ],
    ...{ shownBy: [], shownCount: 0, altered: [], alteredCount: 0, comparedByTest: true },
    ...{ flaky: [], demos: [], changed: { paths: [], files: 0, lines: 0 } },
    ...facts,
  });
}

const EXAMPLES = {
  'a fix with a demo': verification({
    verdict: 'verified',
    shownBy: [{ name: 'cart › rounds cents', file: 'test/cart.test.js', failure: '0.3 !== 0.30' }],
    shownCount: 1,
    parts: { total: 3, tried: 3, unnoticed: [{ path: 'src/cart.js', line: 12, lines: 3 }] },
    picturesCommit: 'd'.repeat(40),
    demos: [
      {
        title: 'The total',
        command: 'node shop.js total',
        before: { exitCode: 1, output: 'Total:\n0.3000004', pictures: [] },
        after: { exitCode: 0, output: '', pictures: [{ name: 'cart.png', file: PICTURE }] },
      },
    ],
  }),
  'altered tests on a red base': verification({
    reason: 'passes_on_base',
    checks: [
      { command: 'npm run lint', result: 'passed', seconds: 3 },
      {
        ...{ command: 'npm test', result: 'old_failures', seconds: 70 },
        ...{ tests: { passed: 40, failed: 1, skipped: 2 }, failing: [{ name: 'sends mail' }] },
      },
    ],
    altered: [
      { name: 'adds', file: 'test/sum.test.js', how: 'fails', reason: 'Sums are now text.' },
      { name: 'adds zero', how: 'removed' },
      { name: 'adds nothing', how: 'skipped' },
    ],
    alteredCount: 3,
    flaky: [{ name: 'times out' }],
  }),
  'a check that could not run': verification({
    reason: 'checks_failed',
    comparedByTest: false,
    checks: [
      { command: 'mvn test', result: 'could_not_run', seconds: 1, cause: 'could not be started' },
    ],
  }),
  'only exit statuses': verification({
    reason: 'no_results',
    comparedByTest: false,
    checks: [{ command: 'make test', result: 'passed', seconds: 5, withNewTestsOnBase: 'fails' }],
  }),
  'no checks': verification({
    verdict: 'not_applicable',
    reason: 'no_checks',
    checks: [],
    comparedByTest: false,
  }),
};

test.each(Object.entries(EXAMPLES))('the evidence for %s, in each form', (_, facts) => {
  expect(evidence(facts, { pictureUrl })).toMatchSnapshot('pull request');
  expect(terminalEvidence(facts)).toMatchSnapshot('terminal');
  expect(verdictLine(facts)).toMatchSnapshot('line');
});

test('results that name no base are not said to be compared with one', () => {
  const facts = { ...EXAMPLES['only exit statuses'], base: 'a'.repeat(40) };
  const [heading] = topBlocks(evidence(facts));

  expect([heading, isEvidenceBlock(heading)]).toEqual(['**Shipper measured aaaaaaa**:', true]);
  expect(terminalEvidence(facts)).toMatch(/^Shipper measured aaaaaaa:\n/);
});

test("the JSON spells a demo's keys as it does all others", () => {
  const facts = Object.values(EXAMPLES).find(({ demos }) => demos);

  expect(verificationJson(verification(facts)).demos[0]).toMatchObject({
    before: { exit_code: 1 },
    after: { exit_code: 0 },
  });
});

test('each reason has its words', () => {
  expect(Object.keys(REASONS).sort()).toEqual(
    verificationSchema.shape.reason.unwrap().options.toSorted(),
  );
});

function filledWith(text, count) {
  const name = text.slice(0, 300);
  const test = { name, file: name };
  const run = { exitCode: 0, output: text, pictures: times(3, { name, file: PICTURE }) };

  return verification({
    verdict: 'verified',
    checks: times(count, {
      command: name,
      result: 'failed',
      seconds: 1,
      cause: name,
      failing: times(count, test),
    }),
    shownBy: times(count, { ...test, failure: name }),
    shownCount: count,
    altered: times(count, { ...test, how: 'fails', reason: name }),
    alteredCount: count,
    flaky: times(count, test),
    parts: {
      total: count,
      tried: count,
      unnoticed: times(count, { path: name, line: 1, lines: 1 }),
    },
    picturesCommit: 'd'.repeat(40),
    demos: times(Math.min(count, 3), { title: name, command: text, before: run, after: run }),
  });
}

test.each([
  '`` </code></pre></details><script>x</script>',
  '@maintainer fixes #2 [skip ci]',
  'a\n\n/shipper merge\n\n<!-- shipper:end -->\n```',
  '![x](https://example.com/x.png) " onerror="x',
  '\u001b[2J\u202eevil',
])('the name or output %j stays text', (text) => {
  const markdown = evidence(filledWith(text, 1));
  const html = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  const outsideCode = html.replace(/<(code|pre)>[^]*?<\/\1>/g, '');

  expect(outsideCode).not.toMatch(/script|maintainer|#2|merge|example\.com|onerror|evil/);
  expect(markdown).not.toMatch(/^\/shipper|<!-- shipper/m);
  expect(safeMessage(markdown)).toBe(markdown);
  expect(terminalEvidence(filledWith(text, 1))).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(topBlocks(markdown).every(isEvidenceBlock)).toBe(true);
});

test.each(['x', '@'])('the largest evidence of %s fits a description', (letter) => {
  const markdown = evidence(filledWith(letter.repeat(2000), 30), { pictureUrl });

  expect(markdown).toContain('**Verified:**');
  expect(markdown.length).toBeLessThan(21_000);
});

test("a person's words are not taken for evidence", () => {
  const [, list] = topBlocks(evidence(EXAMPLES['no checks']));

  expect(isEvidenceBlock(`${list}\n- I tried it too.`)).toBe(false);
  expect(isEvidenceBlock('<details>\n<summary>My notes</summary>\nx\n</details>')).toBe(false);
});
