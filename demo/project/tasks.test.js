import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addTask, finishTask } from './tasks.js';

test('a finished task is marked as done', () => {
  const tasks = finishTask(addTask([], 'Write'), 'Write');
  assert.deepEqual(tasks, [{ title: 'Write', done: true }]);
});
