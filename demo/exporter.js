// The code that the scripted agent writes, for whichever answers it was given.

const ORDERS = {
  'By title': '.toSorted((a, b) => a.title.localeCompare(b.title))',
  'Newest first': '.toReversed()',
};

export function exportSource({ format, finished, order }) {
  const filter = finished === 'Include' ? '' : '.filter((task) => !task.done)';
  const text =
    format === 'JSON'
      ? 'JSON.stringify(chosen)'
      : `chosen.map(({ title, done }) => \`"\${title.replaceAll('"', '""')}",\${done}\`).join('\\n')`;

  return `export function exportTasks(tasks) {
  const chosen = tasks${filter}${ORDERS[order] ?? ''};
  return ${text};
}
`;
}

export function exportTest({ format, finished, order }) {
  const [write, test, plan] = [
    { title: 'Write', done: false },
    { title: 'Test', done: false },
    { title: 'Plan', done: true },
  ];

  const ordered = order === 'By title' ? [plan, test, write] : [test, write, plan];
  const tasks = ordered.filter(({ done }) => finished === 'Include' || !done);
  const rows = tasks.map(({ title, done }) => `"${title}",${done}`);
  const expected = format === 'JSON' ? JSON.stringify(tasks) : rows.join('\n');

  return `import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as list from './tasks.js';

test('the export follows the specification', () => {
  const tasks = ${JSON.stringify([plan, write, test])};
  assert.equal(list.exportTasks(tasks), ${JSON.stringify(expected)});
});
`;
}
