import { feedbackFor } from '../../../src/core/inbox/replies.js';
import { scene } from '../../action/scene.js';
import { git, until } from '../../support/scratch.js';

const LOG = `expected 4, got 5\n${'sum.js | 100 | 100 | 100\n'.repeat(500)}`;

/** The failure is followed by so long a table that only the log's file has it. */
function turn({ step, prompt }, { accept, write, fs }) {
  if (step !== 'pr-remediate' || !prompt.includes('These passed: "lint"')) return accept();

  const [file] = /\S+job-\d+\.log/.exec(prompt);
  if (!fs.readFileSync(file, 'utf8').startsWith('expected 4, got 5')) return accept();

  write('sum.txt', '4\n');
  return accept({ message: 'Corrected the sum.', title: 'Not mine', description: 'Nor this.' });
}

test("a person's red pull request becomes green after `fix`, and is still theirs", async () => {
  const { actions, github, posted } = await scene({
    turn,
    people: { colleague: 'write' },
    settings: { checks: ['grep -qx 4 sum.txt'] },
  });
  const text = { title: 'Add up', body: 'Two and two.' };
  const files = { 'sum.txt': '5\n' };
  const { number, headSha } = github.openPull({ ...text, head: 'sum', files, by: 'colleague' });

  /** Runs the repository's CI on the branch, and gives the run that its end starts. */
  function ci() {
    const conclusion = github.readFile('sum.txt', 'sum') === '4\n' ? 'success' : 'failure';
    const run = github.createRun({ workflow: 'ci.yml', event: 'pull_request', ref: 'sum' });

    github.setJob(run.id, 'test', { conclusion, log: LOG });
    github.setJob(run.id, 'lint', { conclusion: 'success' });
    github.finishRun(run.id, conclusion);
    return actions.trigger('workflow_run', github.payloads.workflowRun(run)).finish();
  }

  expect((await ci()).jobs.claim.conclusion).toBe('skipped');

  await actions.comment(number, '/shipper fix').finish();
  expect((await ci()).jobs.claim.conclusion).toBe('success');

  expect(actions.record(number).pullRequest.ci.state).toBe('passed');
  expect(feedbackFor(actions.record(number), Infinity)).toEqual([]);
  expect(git(github.bare, 'rev-parse', 'sum^')).toBe(headSha);
  expect(github.pulls()).toMatchObject([{ ...text, state: 'open' }]);
  expect(posted('Corrected the sum.', number)).toHaveLength(1);
  expect(actions.waiting()).toEqual([]);
});

test.each([false, true])(
  "a fix goes on top of the author's force push (signed: %s)",
  async (sign) => {
    const { actions, github, agent } = await scene({
      people: { colleague: 'write' },
      settings: { commits: { sign } },
      turn: async ({ step }, { accept, write, mark, waitFor, turn }) => {
        if (step !== 'pr-remediate' || turn > 1) return accept();

        write('fix.txt', 'fixed\n');
        mark('fixing');
        await waitFor('pushed');
        return accept();
      },
    });
    const { number } = github.openPull({
      head: 'sum',
      files: { 'sum.txt': '5\n' },
      by: 'colleague',
    });
    github.pushToPull(number, { files: { 'draft.txt': 'to be dropped\n' } });

    const fixing = actions.comment(number, '/shipper fix the sum').finish();
    await until(() => agent.hasMarked('fixing'), 60_000);
    const rewritten = github.pushToPull(number, { from: 'main', files: { 'sum.txt': '4\n' } });
    agent.mark('pushed');
    await fixing;
    await actions.drain();

    expect(git(github.bare, 'rev-parse', 'sum^')).toBe(rewritten);
    expect(git(github.bare, 'ls-tree', '--name-only', 'sum')).toMatch(
      /README.md\nfix.txt\nsum.txt$/,
    );
  },
);
