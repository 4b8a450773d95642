import { ActRun } from '../../support/actions/act.js';
import { startActions } from '../../support/actions/index.js';
import { startModel } from '../../support/model/model.js';

const started = [];

afterEach(async () => {
  for (const each of started.splice(0)) await each.close();
});

/** A repository whose workflows run under act, with the real Claude Code and issue 1 open. */
export async function scene(script, options) {
  const model = await startModel(script);
  const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC } =
    model.env;

  const actions = await startActions({
    Run: ActRun,
    secrets: { ANTHROPIC_API_KEY },
    env: { ANTHROPIC_BASE_URL, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC },
    ...options,
  });
  started.push(actions, model);

  const { github } = actions;
  github.openIssue({ title: 'Add an export', body: 'People want their data.' });

  const thread = () =>
    github
      .comments(1)
      .map(({ body }) => body)
      .join('\n\n');
  return { actions, github, model, thread };
}

/** Finishes the run, and shows act's log if it failed. */
export async function succeeds(run) {
  const { exitCode, log } = await run.finish();
  if (exitCode !== 0) throw new Error(`act ended with ${exitCode}:\n${log}`);

  return run;
}

export const accept = (document, more) => ({
  report: { outcome: 'accept', message: 'Done.', document, ...more },
});

export const ask = (...questions) => ({
  report: { outcome: 'ask', message: 'I have read the code.', batches: [questions] },
});
