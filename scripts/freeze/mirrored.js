// What happens to the issue #1 on GitHub, with workers on Actions, before each fixture is saved.

import { reportPassingCi, reply } from '../../test/slow/release/people.js';
import { until } from '../../test/support/scratch.js';

const ANSWERS = '1. B 2. A';

async function review(actions) {
  await reply(actions, '/shipper ship');
  await reply(actions, ANSWERS);
}

/** The work job uploads its outcome, and the settle job gets no runner. */
async function leaveUnsettled(run, github) {
  await run.job('claim');
  await run.job('work');
  github.setJob(run.id, 'settle', { status: 'queued' });
  github.finishRun(run.id, 'cancelled');
}

export const MIRRORED = {
  /** Implement has asked, and the thread has every kind of comment that must be read only once. */
  'awaiting-answer': {
    plan: { implement: 'asks' },
    async happen({ actions, github }) {
      async function edit(comment, body) {
        github.editComment(comment.id, body);
        const payload = github.payloads.issueComment(comment, { action: 'edited' });
        actions.trigger('issue_comment', payload);
        await actions.drain();
      }

      await reply(actions, '/shipper ship');
      await reply(actions, '/shipper status');
      await reply(actions, '/shipper stop', { by: 'outsider' });

      const answer = await reply(actions, '1. B');
      await edit(answer, '1. B, with a header row');

      actions.dispatch({ issue: 1, command: 'note Keep it to one file.' });
      await actions.drain();

      await reply(actions, '2. A');
      await reply(actions, '3. Z');
    },
  },

  /** GitHub failed while Shipper replied to `help`, and the run for implement never began. */
  queued: {
    settings: { stepsPerJob: 1 },
    async happen({ actions, github }) {
      await reply(actions, '/shipper ship');
      await actions.comment(1, ANSWERS).finish();
      for (const run of actions.waiting()) github.finishRun(run.id, 'cancelled');

      const fault = github.fault({ on: 'issues/create-comment', answer: 403, times: Infinity });
      await actions.comment(1, '/shipper help').finish();
      fault.remove();
    },
  },

  /** One job has run several steps. */
  running: {
    async happen({ actions, github }) {
      await reply(actions, '/shipper ship');
      await leaveUnsettled(actions.comment(1, ANSWERS), github);
    },
  },

  /** One job has reviewed, fixed a finding and reviewed again, and GitHub refused the pull request. */
  'reviewed-early': {
    plan: { finding: true },
    async happen({ actions, github }) {
      github.settings.actionsCanOpenPulls = false;
      await review(actions);
    },
  },

  /** Implement has failed, and `ask` holds the lock. */
  'asked-after-failure': {
    plan: { implement: 'fails' },
    settings: { maxAttempts: 1 },
    async happen({ actions, github }) {
      await review(actions);
      await leaveUnsettled(actions.comment(1, '/shipper ask What went wrong?'), github);
    },
  },

  /** The label that shipped it is still on the issue, and must not undo the stop. */
  stopped: {
    plan: { implement: 'waits' },
    async happen({ actions, github, agent }) {
      const label = 'shipper:ship';
      github.addLabel(1, label);
      actions.trigger('issues', github.payloads.issues(1, { action: 'labeled', label }));
      await actions.drain();

      const implementing = actions.comment(1, ANSWERS).finish();
      await until(() => agent.hasMarked('implementing'));
      await Promise.all([implementing, actions.comment(1, '/shipper stop').finish()]);
    },
  },

  /** Shipper's own finding and a person's review have both been dealt with. */
  'awaiting-checks': {
    plan: { finding: true },
    async happen({ actions, github }) {
      await review(actions);

      const comments = [{ path: 'staged.txt', line: 1, body: 'Say why.' }];
      github.review(2, { body: 'One remark.', comments });
      actions.dispatch({ issue: 1 });
      await actions.drain();
    },
  },

  ready: {
    async happen({ actions }) {
      await review(actions);
      await reportPassingCi(actions);
    },
  },

  /** A comment on the pull request has had its commit and its reply, and a merge waits for CI. */
  'awaiting-merge': {
    async happen({ actions }) {
      await review(actions);
      await reply(actions, 'Add a test too.', { on: 2 });
      await reply(actions, '/shipper merge', { on: 2 });
    },
  },

  /** Groom has spent the day's budget, so implement waits. */
  'awaiting-budget': {
    plan: { usd: 1 },
    settings: { caps: { dailySpendUsd: 2 } },
    happen: ({ actions }) => review(actions),
  },

  /** A standing order has groomed it. A recurring task has an issue too, and so has the dashboard. */
  'standing-order': {
    settings: {
      dashboard: true,
      auto: {
        triage: true,
        tasks: [{ title: 'Tidy up', body: 'Little by little.', every: 'week' }],
      },
    },
    async happen({ actions }) {
      actions.sweep();
      await actions.drain();
      await reply(actions, ANSWERS);
    },
  },
};
