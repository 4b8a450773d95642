import { activityText } from '../../src/text/activity.js';
import { redact } from '../../src/worker/secrets.js';

const SECRET = 'a-secret-of-some-length';
const shown = (activity) => activityText(activity, (text) => redact(text, [SECRET]));

test.each([
  ['I will run the tests.', 'I will run the tests.\n'],
  ['', ''],
  [{ tool: 'Bash', input: { description: 'Test', command: 'npm test' } }, '> Bash npm test\n'],
  [{ tool: 'Write', input: { file_path: 'a.js', content: 'long' } }, '> Write a.js\n'],
  [{ tool: 'Shell', input: 'cd a\nls' }, '> Shell cd a\n> ls\n'],
  [{ tool: 'Other', input: { page: 2 } }, '> Other {"page":2}\n'],
  [{ tool: 'Plan' }, '> Plan\n'],
  [{ result: 'one\r\n\r\ntwo\n' }, '    one\n    two\n'],
  [{ result: '' }, ''],
])('%j is shown as %j', (activity, text) => {
  expect(shown(activity)).toBe(text);
});

test('a long result keeps its start and its end', () => {
  const result = Array.from({ length: 100 }, (_, index) => index + 1).join('\n');

  expect(shown({ result }).trim().split('\n    ').join()).toBe(
    '1,2,3,4,5,6,… 90 more lines …,97,98,99,100',
  );
});

test('a cut never leaves the first half of a secret', () => {
  const line = `${'x '.repeat(90)}${SECRET} ${'y'.repeat(100)}`;

  for (const activity of [{ result: line }, { tool: 'Bash', input: { command: line } }]) {
    expect(shown(activity)).toMatch(/x \[redacted\] y+…\n$/);
  }
});
