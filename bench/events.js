// The stand-in starts no run by itself. This starts those that GitHub would: it makes an event of
// each write, and gives it to every workflow whose `on:` takes it. Their `if:` then decides.

import { parse } from 'yaml';
import { workflowFiles } from '../test/support/actions/index.js';

/** Its writes start nothing but what it dispatches. */
const JOB_TOKEN = 'github-actions[bot]';

/** No workflow of Shipper's listens for what these cause. */
const SILENT = /^(reactions\/|actions\/|issues\/(remove|create)-label$)/;

export function followEvents(actions) {
  const { github } = actions;
  const { payloads } = github;
  const numberIn = ({ path }) => Number(/\/(?:issues|pulls|comments)\/(\d+)/.exec(path)[1]);
  const allComments = () =>
    [...github.issues(), ...github.pulls()].flatMap(({ number }) => github.comments(number));

  const workflows = Object.keys(workflowFiles()).map((path) => {
    return { file: path.split('/').at(-1), on: parse(github.readFile(path, 'main')).on };
  });

  function emit(event, payload, ref) {
    for (const { file, on } of workflows) {
      if (event in on && passes(on[event] ?? {}, payload)) {
        actions.trigger(event, payload, { workflow: file, ref });
      }
    }
  }

  function onPull(number, action, by) {
    emit('pull_request', payloads.pullRequest(number, { action, by }), github.pull(number).head);
  }

  const EVENTS = {
    'issues/create-comment': (request) =>
      emit('issue_comment', payloads.issueComment(github.comments(numberIn(request)).at(-1))),

    'issues/update-comment'(request) {
      const comment = allComments().find(({ id }) => id === numberIn(request));
      emit('issue_comment', payloads.issueComment(comment, { action: 'edited' }));
    },

    'issues/add-labels'(request) {
      for (const label of request.body.labels) {
        const how = { action: 'labeled', label, by: request.login };
        emit('issues', payloads.issues(numberIn(request), how));
      }
    },

    'issues/create': ({ login }) =>
      emit(
        'issues',
        payloads.issues(github.issues().at(-1).number, { action: 'opened', by: login }),
      ),

    'issues/update'(request) {
      const action = request.body.state ? 'closed' : 'edited';
      emit('issues', payloads.issues(numberIn(request), { action, by: request.login }));
    },

    'pulls/create': ({ login }) => onPull(github.pulls().at(-1).number, 'opened', login),
    'pulls/update': (request) => onPull(numberIn(request), 'edited', request.login),

    'pulls/create-review'(request) {
      const { reviews, reviewComments, head } = github.pull(numberIn(request));

      emit('pull_request_review', payloads.pullRequestReview(reviews.at(-1)), head);
      for (const comment of reviewComments.slice(
        reviewComments.length - request.body.comments.length,
      )) {
        emit('pull_request_review_comment', payloads.pullRequestReviewComment(comment), head);
      }
    },

    'pulls/merge'(request) {
      onPull(numberIn(request), 'closed', request.login);

      for (const { number } of github.issues().filter(({ state }) => state === 'closed')) {
        if (number === numberIn(request)) continue;
        emit('issues', payloads.issues(number, { action: 'closed', by: request.login }));
      }
      ended(github.createRun({ workflow: 'ci.yml', event: 'push', conclusion: 'success' }));
    },

    'git/push'({ updates, login }) {
      const isPushed = ({ head }) => updates.some(({ ref }) => ref === `refs/heads/${head}`);
      for (const { number } of github.pulls().filter(isPushed)) {
        onPull(number, 'synchronize', login);
      }
    },
  };

  /** One request that does what several of the above do. */
  function onJointEdit({ body, login }) {
    const isIn = (text) => Object.values(body.variables ?? {}).includes(text);

    for (const comment of allComments().filter((each) => isIn(each.body))) {
      emit('issue_comment', payloads.issueComment(comment, { action: 'edited' }));
    }
    for (const { number } of github.issues().filter((each) => isIn(each.body))) {
      emit('issues', payloads.issues(number, { action: 'edited', by: login }));
    }
    for (const { number, labels } of body.query.includes('addLabels') ? github.issues() : []) {
      emit(
        'issues',
        payloads.issues(number, { action: 'labeled', label: labels.at(-1), by: login }),
      );
    }
  }

  function hear(request) {
    const { operation, login, kind, method, body } = request;
    const isWrite = operation === 'graphql' ? /^mutation/.test(body.query) : method !== 'GET';

    if (login === JOB_TOKEN || SILENT.test(operation)) return;
    if (operation in EVENTS) return EVENTS[operation](request);
    if (body?.query?.startsWith('mutation Edit')) return onJointEdit(request);
    if (kind === 'rest' && isWrite) throw new Error(`Which event does ${operation} cause?`);
  }

  /** The end of any run is an event, also of Shipper's own. */
  function ended(run) {
    if (run.event !== 'workflow_run') emit('workflow_run', payloads.workflowRun(run));
  }

  const heard = (request) => (request.login ?? JOB_TOKEN) !== JOB_TOKEN;
  github.fault({ on: heard, times: Infinity, after: hear });

  /** Runs all that waits, and all that this starts. Gives the jobs that got a runner. */
  async function drain() {
    const jobs = [];

    for (let run; (run = actions.waiting()[0]);) {
      await run.finish();
      jobs.push(...Object.values(run.jobs).filter(({ token }) => token));
      ended(run.state);
    }

    const failed = jobs.find(({ conclusion }) => conclusion !== 'success');
    if (failed) throw new Error(`The job ${failed.name} failed:\n${failed.log}`);
    return jobs;
  }

  return { drain, ended };
}

function passes({ types, workflows = [] }, { action, workflow_run: run }) {
  return (types?.includes(action) ?? true) && !workflows.includes(`!${run?.name}`);
}
