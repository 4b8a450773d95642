import { conversationOf } from '../../../src/text/report/conversation.js';

async function shown(events, room = { logBytes: 0, bytes: 1e6 }) {
  const { html, ...rest } = await conversationOf(events, room);
  const text = html.source
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return { ...rest, text, source: html.source };
}

test('calls that overlap each get their own edits and result', async () => {
  const { text, calls } = await shown([
    { type: 'section', title: 'implement: turn 1' },
    { type: 'call', id: 'a', tool: 'Bash', subject: 'npm test', isCommand: true },
    { type: 'call', id: 'b', tool: 'Edit', subject: 'sum.js' },
    { type: 'edit', id: 'b', path: 'sum.js', before: 'one\n', after: 'two\nthree\n' },
    { type: 'result', id: 'b', text: 'Saved.' },
    { type: 'result', id: 'a', text: '1 failing', failed: true },
    { type: 'exit', end: 'exited', code: 0, seconds: 9 },
    {
      type: 'turn_end',
      end: 'finished',
      seconds: 70,
      usage: { usd: 0.5, inputTokens: 1200, outputTokens: 34 },
    },
  ]);

  expect(calls).toBe(2);
  expect(text).toBe(
    'Turn 1 $ npm test failed 1 failing Edit sum.js - one + two + three Saved. ' +
      'Ended after 1 min · 1234 tokens · $0.50',
  );
});

test('an edit that gives the whole file shows what changed, among a few lines', async () => {
  const file = (middle) => `1\n2\n3\n4\n${middle}\n6\n7\n8\n9\n`;
  const { text } = await shown([
    { type: 'call', tool: 'edit', subject: 'list.txt' },
    { type: 'edit', path: 'list.txt', before: file('five'), after: file('5') },
  ]);

  expect(text).toBe('edit list.txt 2 3 4 - five + 5 6 7 8');
});

test("a check's output is one fold, with how it ended", async () => {
  const { text } = await shown([
    { type: 'section', title: 'implement: npm test' },
    { type: 'output', text: 'one\n' },
    { type: 'output', text: 'two\n' },
    { type: 'exit', end: 'exited', code: 1, seconds: 3 },
    { type: 'section', title: 'implement: npm run lint' },
    { type: 'exit', end: 'timeout', seconds: 60 },
  ]);

  expect(text).toBe('npm test exit status 1 3 s one two npm run lint timed out 1 min No output.');
});

test('a log that fits is shown whole, however long a text in it', async () => {
  const text = 'x'.repeat(60_000);
  const { source, leftOut } = await shown([{ type: 'output', text }], {
    logBytes: 60_000,
    bytes: 1e6,
  });

  expect(source).toContain(text);
  expect(leftOut).toEqual({ passages: 0, characters: 0 });
});

test('of a log that does not fit, the start and the end are shown, and the rest is counted', async () => {
  const words = Array.from({ length: 1000 }, (_, n) => ({ type: 'words', text: `Word ${n}.` }));
  const flood = ['start', 'x'.repeat(50_000), 'end'].map((text) => ({ type: 'output', text }));

  const { text, source, leftOut } = await shown([...words, ...flood], {
    logBytes: 1e5,
    bytes: 20_000,
  });

  expect(source.length).toBeLessThan(20_200);
  expect(text).toMatch(
    /^Word 0\..* passages left out here.* Word 999\. Output startx+ … 46008 .* x+end$/,
  );
  expect(leftOut).toEqual({ passages: 1000 - text.match(/Word/g).length, characters: 46_008 });
});
