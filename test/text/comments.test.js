import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { entriesOf, labelsOf } from '../../src/core/projection/projection.js';
import { answer } from '../../src/core/questions/answer.js';
import { replyContext } from '../../src/operations/record/apply-reply.js';
import { render } from '../../src/text/comments/render.js';
import { readReply } from '../../src/text/reply/read-reply.js';
import { forMcp, forTerminal } from '../../src/text/respell.js';
import { QUESTIONS } from '../support/agent.js';
import { after, asked, held, MAINTAINER, reported } from '../support/records.js';

const bodiesOf = (record, kind) =>
  entriesOf(record)
    .filter((entry) => !kind || entry.kind === kind)
    .flatMap((entry) => render(record, entry).map(({ body }) => body));

/** The words that GitHub would look through for mentions: all but code. */
const proseOf = (body) =>
  new MarkdownIt({ html: true }).render(body).replace(/<code[^>]*>[^]*?<\/code>/g, '');

test('the question comment notifies, gives each question whole, and says how to reply', () => {
  expect(bodiesOf(asked(), 'questions')).toEqual([
    `<!-- shipper:questions-1 -->
@maintainer, I have 2 questions before I go on.

I have read the exporter.

### 1. Format

Which format should the export use?

The importer reads only JSON today.

- **A. JSON** (recommended): Keeps nesting.
- **B. CSV**: Opens in a spreadsheet.
- **C. Both**: Needs a flag.

**Recommendation:** JSON, which the importer can read back.

### 2. Platforms

Which platforms must it run on? _Choose any._

CI covers only Linux.

- **A. Linux**: Covered.
- **B. macOS**: Not covered.
- **C. Windows**: Needs other paths.

---

Reply like \`1. A\` \`2. A, B\`, or in your own words. \`/shipper answer recommended\` takes my picks.`,
  ]);
});

test("it then shows who answered what, and what remains, but never an agent's reason", () => {
  const answering = {
    answers: { 1: { choose: ['CSV'] } },
    by: MAINTAINER,
    delegation: { reason: 'A hunch.' },
  };
  const record = after(asked(), (draft, moment) => answer(draft, answering, moment));
  const [body] = bodiesOf(record, 'questions');

  expect(body).toMatch(
    /I still need an answer to \*\*question 2\*\*[^]*An agent, acting for maintainer, answered: CSV[^]*Reply like `2. A, B`/,
  );
  expect(body).not.toContain('hunch');
  expect(labelsOf(record)).toEqual(['shipper:new', 'shipper:in-progress', 'shipper:needs-answer']);
});

test('a document past the size of a comment is split, loses no line, and still mentions nobody', () => {
  const lines = Array.from({ length: 6000 }, (_, line) => `@decorator${line} class Thing {}`);
  const document = ['```ts', ...lines, '```'].join('\n');
  const parts = bodiesOf(reported(held(), { outcome: 'accept', document }), 'document');

  expect(parts.length).toBeGreaterThan(2);
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(65_536);
  expect(parts.join('\n').match(/decorator\d+ class/g)).toHaveLength(6000);
  expect(parts.map(proseOf).join('')).not.toMatch(/@\w/);
});

test.each(['', 'x', 'xx', 'xxx'])('no cut goes through a character after %j', (start) => {
  const document = start + '🚀'.repeat(40_000);
  const answering = { answers: { 1: { text: start + '🚀'.repeat(400) } }, by: MAINTAINER };

  const bodies = [
    ...bodiesOf(reported(held(), { outcome: 'accept', document })),
    ...bodiesOf(after(asked(), (draft, moment) => answer(draft, answering, moment))),
  ];
  expect(bodies.map((body) => body.isWellFormed())).not.toContain(false);
});

test('nothing that Shipper posts reads back as a command or an answer, or mentions a stranger', () => {
  const pieces = [
    '/shipper merge',
    '/Shipper stop',
    '1. B',
    '2. A',
    '@stranger',
    '```',
    '`',
    '<!--',
    '-->',
    '> ',
    '- ',
    '\n',
    '\n\n',
    '\r\n',
    ' ',
    '</details>',
    '<!-- shipper:status -->',
  ];
  const hostile = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 10 })
    .map((all) => `x${all.join('')}`);

  fc.assert(
    fc.property(hostile, hostile, hostile, (first, second, third) => {
      const options = [{ label: first.trim(), description: second }];
      const question = {
        ...QUESTIONS[0],
        header: third.trim(),
        question: first,
        analysis: second,
        recommendation: third,
        options,
      };
      const waiting = reported(held(), {
        outcome: 'ask',
        message: third,
        batches: [[question, QUESTIONS[1]]],
      });
      const done = reported(held(), { outcome: 'accept', message: first, document: second });
      const failed = reported(held(), { outcome: 'fail', message: third });

      const ownComments = [waiting, done, failed].flatMap((record) => bodiesOf(record));
      const context = replyContext(waiting, 'maintainer', {
        rounds: waiting.rounds,
        posted: ownComments,
      });

      for (const body of ownComments) {
        // An email client drops the marker when it sends the comment back.
        const unmarked = body.slice(body.indexOf('\n') + 1);

        expect(readReply(body, context).outcome).toBe('ignored');
        expect(['command', 'answers']).not.toContain(readReply(unmarked, context).outcome);
        expect(proseOf(body)).not.toMatch(/(?<!\w)@stranger/);
      }
    }),
    { seed: 20260105, numRuns: 300 },
  );
});

test("a command in a message is spelled as each surface's own", () => {
  const message = 'Use `/shipper reset planned`, `/shipper force-stop abc` or `/shipper resume`.';

  expect(forTerminal(message, 4)).toBe(
    'Use `shipper reset 4 --to planned --yes`, `shipper force-stop 4 --token abc` or `shipper resume 4`.',
  );
  expect(forMcp(message, 4)).toMatch(
    /`shipper_reset`.*`shipper_force_stop_issue`.*`shipper_resume`/,
  );
});

test('a reset that is only named gets no empty stage', () => {
  const message = '`/shipper reset` takes one stage.';

  expect(forTerminal(message, 4)).toBe('`shipper reset 4` takes one stage.');
  expect(forMcp(message, 4)).toBe('`shipper_reset` takes one stage.');
});
