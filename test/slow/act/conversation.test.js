import { factsOf } from '../../../src/core/pulls/facts.js';
import { git } from '../../support/scratch.js';
import { accept, scene, succeeds } from './scene.js';

const WAKE = { workflow: 'shipper-wake.yml' };
const TITLE = 'feat(export): add CSV export';

const files = { '.github/workflows/ci.yml': 'name: CI\non: pull_request\n' };
const options = (flag, format) => `flag: ${flag}\nformat: ${format}\n`;
const write = (text) => ({ bash: `printf '${text}' > options.yml` });

/** Ends a turn on the pull request, with one reply to the feedback of this id. */
const reply = (id, body, commitMessage) =>
  accept(undefined, { replies: [{ id, body, resolved: true }], commitMessage });

test('what people say and do on the pull request is all in the merge', async () => {
  const { actions, github, model } = await scene(
    [
      accept('Export CSV.', { small: true }),
      write(options('--output', 'csv')),
      accept('Adds CSV.', { title: 'Add CSV export' }),
      accept('No fault.'),
    ],
    { files, people: { colleague: 'write' } },
  );
  github.protect('main', { checks: ['test'], reviews: 1, resolveThreads: true });

  async function finish(run) {
    await succeeds(run);
    while (actions.waiting().length > 0) await succeeds(actions.waiting()[0]);
  }

  function passCi() {
    const jobs = { test: { conclusion: 'success' } };
    const where = { workflow: 'ci.yml', event: 'pull_request', ref: pull.head };
    const run = github.createRun({ ...where, jobs, conclusion: 'success' });

    return finish(actions.trigger('workflow_run', github.payloads.workflowRun(run)));
  }

  const submit = (review) =>
    finish(actions.trigger('pull_request_review', github.payloads.pullRequestReview(review), WAKE));
  const said = () => github.comments(pull.number).map(({ body }) => body);
  const status = () => said().find((body) => body.startsWith('<!-- shipper:status'));

  await finish(actions.comment(1, '/shipper ship'));
  const [pull] = github.pulls();
  expect(said()).toEqual([]);

  // A plain comment gets a commit, a reply and a new review.
  const comment = github.comment(pull.number, 'Please rename the flag to --out');
  model.add(write(options('--out', 'csv')));
  model.add(reply(`remark-${comment.id}`, 'Renamed it.', 'Rename the flag'), accept('No fault.'));
  await finish(actions.trigger('issue_comment', github.payloads.issueComment(comment)));

  expect(github.readFile('options.yml', pull.head)).toBe(options('--out', 'csv'));
  expect(said().filter((body) => body.includes('Renamed it.'))).toHaveLength(1);
  expect(model.requests.at(-1).text).toContain('Please rename the flag to --out');

  // A suggestion arrives with its lines, and its thread is answered and resolved.
  const suggestion = { path: 'options.yml', line: 2, body: 'Tabs.', suggestion: 'format: tsv' };
  const review = github.review(pull.number, { event: 'COMMENT', comments: [suggestion] });
  const asked = model.requests.length;
  model.add(write(options('--out', 'tsv')));
  model.add(reply(`comment-${pull.reviewComments[0].id}`, 'Applied.', 'Use tabs'));
  model.add(accept('No fault.'));
  await submit(review);

  expect(model.requests[asked].text).toMatch(
    /format: csv[^]*format: tsv|format: tsv[^]*format: csv/,
  );
  const [thread] = github.threads(pull.number);
  expect(thread.comments.at(-1).body).toContain('Applied.');
  expect(thread.resolvedBy).toBeDefined();

  // A person's own commit is kept and reviewed.
  const head = github.pushToPull(pull.number, { files: { 'NEWS.md': 'Exports.\n' } });
  github.editIssue(pull.number, { title: TITLE });
  model.add(accept('No fault.'));
  await passCi();

  expect(actions.record(1).stage).toBe('ready');
  expect(factsOf(actions.record(1))).toMatchObject({ revision: head, reviewed: true });
  expect(status()).toContain('merges the reviewed commit as soon as GitHub allows');

  // A missing approval is a wait, and it ends by itself.
  await finish(actions.comment(pull.number, '/shipper merge'));
  expect(pull.merged).toBe(false);
  expect(status()).toContain('**Waiting to merge.** The pull request needs an approving review.');
  expect(github.issue(1).labels).not.toContain('shipper:failed');

  await submit(github.review(pull.number, { event: 'APPROVE', by: 'colleague' }));

  expect(pull).toMatchObject({ merged: true, title: TITLE });
  expect(git(github.bare, 'log', '-1', '--format=%s', 'main')).toBe(`${TITLE} (#${pull.number})`);
  expect(github.readFile('options.yml')).toBe(options('--out', 'tsv'));
  expect(github.readFile('NEWS.md')).toBe('Exports.\n');
  expect(status()).toContain('Merged');
  expect(github.issue(1)).toMatchObject({ state: 'closed', labels: ['shipper:merged'] });
}, 1_200_000);
