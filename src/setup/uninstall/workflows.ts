// The workflows run until their removal is pushed, and must not find the records gone meanwhile.

import { messageOf, Refusal } from '../../core/refusal.js';
import { OFTEN_ABSENT } from '../../github/http/client.js';
import { unlessGone } from '../../github/http/failure.js';
import { workflowsOf } from '../layout.js';
import { connectTo, type Project } from '../project.js';

/** The names of those that GitHub would still run. */
export async function activeWorkflows(project: Project): Promise<string[]> {
  const present = workflowsOf(project.settings).filter(({ path }) => project.tree.has(path));
  if (!project.remote || present.length === 0) return [];

  return orRefuse(async () => {
    const { octokit, repo } = await connectTo(project);

    const active = present.map(async ({ name }) => {
      const query = { ...repo, ...OFTEN_ABSENT, workflow_id: name };
      const reply = await unlessGone(octokit.rest.actions.getWorkflow(query));
      return reply?.data.state === 'active' ? name : [];
    });
    return (await Promise.all(active)).flat();
  });
}

export async function turnOff(project: Project, workflows: string[]): Promise<void> {
  if (workflows.length === 0) return;

  await orRefuse(async () => {
    const { octokit, repo } = await connectTo(project);
    for (const name of workflows) {
      await octokit.rest.actions.disableWorkflow({ ...repo, workflow_id: name });
    }
  });
}

function orRefuse<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return attempt().catch((error: unknown) => {
    throw new Refusal(
      'github_error',
      `Cannot turn Shipper's workflows off, so nothing was removed. ${messageOf(error)}\n` +
        'Or first delete the workflow files yourself, and push that.',
    );
  });
}
