// One issue in a repository that runs the built Action, with a clock that the test moves.

import { repositoryFiles, startActions } from '../../support/actions/index.js';
import { scriptedAgent } from '../../support/agent.js';
import { startGitHub } from '../../support/github/index.js';
import { shiftedClock } from '../../support/shifted-clock.js';

export async function startWorld(turn, settings) {
  const agent = scriptedAgent(turn);

  const { env, now, shift } = shiftedClock();
  const setClock = (time) => shift(time - Date.now());

  // A worker that polled would make its job's requests depend on the machine's speed.
  const usual = { ...agent.settings, pollSeconds: 600, requireCi: false };
  const files = repositoryFiles({ ...usual, ...settings });
  const github = await startGitHub({ files, now });
  const actions = await startActions({ github, env });
  github.openIssue({ title: 'Add an export', body: 'People want their data.' });

  return {
    agent,
    github,
    actions,
    env,
    wait: (milliseconds) => setClock(now() + milliseconds),

    /** Gives the function that goes back to this moment, at which `run` is between two jobs. */
    save(run) {
      const rewindGitHub = github.save();
      const [time, jobs] = [now(), { ...run.jobs }];

      return async () => {
        await Promise.all(actions.waiting().map((left) => left.abort()));
        rewindGitHub();
        setClock(time);
        Object.assign(run, { jobs: { ...jobs }, finishing: undefined });
        Object.assign(run, { begun: true, cancelled: false, forced: false });
      };
    },

    async close() {
      await actions.close();
      await github.close();
    },
  };
}
