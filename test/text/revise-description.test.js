import { pullRequestBody } from '../../src/text/pull-request.js';
import { revisedText } from '../../src/text/revise-description.js';
import { verified } from '../support/evidence.js';
import { fresh } from '../support/records.js';

const OLD = 'Adds `--output`, for @someone.\n\n- [ ] Docs\n- [x] Tests';
const NEW = 'Adds `--out`.\n\n- [ ] Docs\n- [x] Tests';

function recordAt(revision, updates = []) {
  return {
    ...fresh(),
    documents: [{ step: 'implement', text: OLD, message: '' }],
    branch: { revision: revision.repeat(40) },
    commits: [
      {
        revision: revision.repeat(40),
        verification: verified(revision.repeat(40), { base: 'f'.repeat(40) }),
      },
    ],
    proposal: { updates },
  };
}

const opened = pullRequestBody(recordAt('a'));
const rewritten = recordAt('b', [{ kind: 'summary', text: NEW }]);
const revise = (body, record = rewritten) => revisedText(record, { title: 'T', body }).body;

test('an untouched description becomes what a new one would be, and then stays', () => {
  expect(revise(opened)).toBe(pullRequestBody(rewritten));
  expect(revise(revise(opened))).toBe(revise(opened));
});

test('what people wrote around the marks stays byte for byte, as a browser saves it', () => {
  const [above, below] = ['Ship on Monday.  \r\n\r\n', '\r\n\r\n## Decisions\r\n\r\nFixes #9'];

  const body = revise(above + opened.replaceAll('\n', '\r\n') + below);

  expect(body.startsWith(above) && body.endsWith(below)).toBe(true);
  expect(body).toContain('Adds `--out`.');
  expect(body).not.toMatch(/--output|aaaaaaa/);
});

test('between the marks, paragraphs move out and ticks stay', () => {
  const theirs = '<details>\n\n```\none\n\n## Decisions\n```\n\n</details>';
  const edited = opened
    .replace('[ ] Docs\n- [x] Tests', '[x] Docs\n- [ ] Tests')
    .replace('## What the', `${theirs}\n\n## What the`);

  const body = revise(revise(edited));

  expect(body).toContain('Adds `--out`.\n\n- [x] Docs\n- [ ] Tests\n\n<details>');
  expect(body.split('<!-- shipper:end -->')[1]).toBe(`\n\n${theirs}`);
});

test("the first release's description gets marks, and loses only what Shipper wrote", () => {
  const unmarked = `Closes #1

Adds \`--output\`, for @\u200bsomeone.

- [ ] Docs
- [x] Tests

I tried this on Windows.

## Checks that Shipper ran

None: the settings name no \`checks\`.

<details>
<summary>Cost until this was opened</summary>

$0.50 · 1100 tokens · 30 s of runner time

</details>`;

  expect(revise(unmarked)).toBe(`${pullRequestBody(rewritten)}\n\nI tried this on Windows.`);
});

test.each(['All my own words.', '<!-- shipper:end -->\nAll my own words.'])(
  'a description that a person replaced by %j keeps their words',
  (body) => {
    expect(revise(body)).toBe(pullRequestBody(rewritten).replace('Closes #1', 'All my own words.'));
  },
);

test('changes are listed under a summary until a new one covers them', () => {
  const change = { kind: 'change', text: 'Renamed the flag.', revision: 'b'.repeat(40) };
  const listed = revise(opened, recordAt('b', [change]));
  const covered = recordAt('c', [change, { kind: 'summary', text: NEW }]);

  expect(listed).toContain('## Changes since that was written\n\n- bbbbbbb: Renamed the flag.');
  expect(revise(listed, covered)).toBe(pullRequestBody(covered));
});

test("a new title replaces Shipper's, and never a person's", () => {
  const titleAfter = (title) =>
    revisedText(rewritten, { title, body: '' }, { from: 'Add [no ci]', to: 'Fix #2' }).title;

  expect(titleAfter('Add (no ci)')).toBe('Fix issue #2');
  expect(titleAfter('feat: mine')).toBe('feat: mine');
});
