import { logText } from '../../../src/text/session/log-text.js';
import { eventsOf } from '../../../src/worker/agents/activity.js';

const shown = (activity) => eventsOf(activity).map(logText).join('');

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

test.each([
  { file_path: 'a.js', old_string: 'one', new_string: 'two' },
  { filePath: 'a.js', oldString: 'one', newString: 'two' },
  { path: 'a.js', old_str: 'one', new_str: 'two' },
])('%j is an edit', (input) => {
  expect(eventsOf({ id: '1', tool: 'Edit', input })).toEqual([
    { type: 'call', id: '1', tool: 'Edit', subject: 'a.js' },
    { type: 'edit', id: '1', path: 'a.js', before: 'one', after: 'two' },
  ]);
});
