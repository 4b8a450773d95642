import { QUESTIONS } from '../../support/agent.js';
import { MODEL_KEY } from '../../support/model/model.js';
import { accept, ask, scene, succeeds } from './scene.js';

test('Claude Code asks in the issue, and resumes its conversation on another runner', async () => {
  const { actions, github, model, thread } = await scene(
    [{ bash: 'cat export.js; echo "home=$HOME;"' }, ask(QUESTIONS[0])],
    { files: { 'export.js': '// Only the first run reads this line.\n' } },
  );

  const first = await succeeds(actions.comment(1, '/shipper groom'));

  expect(thread()).toContain('Which format should the export use?');
  expect(actions.record(1).holder).toBeUndefined();
  expect(actions.waiting()).toEqual([]);

  model.add({ bash: 'echo "home=$HOME;"' }, accept('## Summary\n\nExport as CSV.'));
  const second = await succeeds(actions.comment(1, '1. B, for the spreadsheets'));

  const { text } = model.requests.at(-1);
  expect(text).toMatch(/Only the first run reads this line.*CSV.*for the spreadsheets/s);
  expect(text.match(/(?<=home=)\/[^;]+/g)).toEqual([first.home, second.home]);
  expect(first.home).not.toBe(second.home);

  expect(thread()).toContain('Export as CSV.');
  expect(github.issue(1)).toMatchObject({
    labels: ['shipper:groomed'],
    body: 'People want their data.',
  });
  expect(first.log + second.log + thread()).not.toContain(MODEL_KEY);
}, 300_000);

test('a comment that is not meant for Shipper starts no job', async () => {
  const { actions, github } = await scene([]);

  const run = await succeeds(actions.comment(1, 'I would like this too.'));

  expect(run.log).not.toContain('Run Main');
  expect(github.requests).toEqual([]);
});
