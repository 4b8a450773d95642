// What people and CI do on GitHub.

/** Resolves once the runs that the comment starts have ended. */
export async function reply(actions, body, { by, on = 1 } = {}) {
  const { github } = actions;
  const comment = github.comment(on, body, { by });

  actions.trigger('issue_comment', github.payloads.issueComment(comment));
  await actions.drain();
  return comment;
}

/** Sends no event, so Shipper learns of it when it next looks. */
export function passCi(github) {
  return github.createRun({
    workflow: 'ci.yml',
    event: 'pull_request',
    ref: github.pulls()[0].head,
    jobs: { test: { conclusion: 'success' } },
    conclusion: 'success',
  });
}

/** Resolves once the runs that the end of CI starts have ended. */
export async function reportPassingCi(actions) {
  const { github } = actions;

  actions.trigger('workflow_run', github.payloads.workflowRun(passCi(github)));
  await actions.drain();
}
