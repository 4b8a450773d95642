import * as z from 'zod';
import { messageOf, Refusal } from '../../core/refusal.js';
import { REPEATABLE, type GitHub } from '../http/client.js';
import { rejectionOf } from '../http/failure.js';
import { isEnterpriseServer, NO_ACTIONS_ON_ENTERPRISE_SERVER } from '../remote-url.js';

export interface Target {
  /** The file name of the workflow that has the jobs `claim`, `work` and `settle`. */
  workflow: string;
  defaultBranch: () => Promise<string>;
}

type Inputs = Record<string, string>;

const runSchema = z.object({ workflow_run_id: z.number(), html_url: z.string() });

export async function dispatchWorkflow(
  github: GitHub,
  { workflow, defaultBranch }: Target,
  body: { inputs: Inputs; return_run_details?: true },
): Promise<unknown> {
  if (isEnterpriseServer(github.access.apiUrl)) {
    throw new Refusal('dispatch_failed', NO_ACTIONS_ON_ENTERPRISE_SERVER);
  }

  try {
    const { data } = await github.octokit.rest.actions.createWorkflowDispatch({
      ...github.repo,
      ...REPEATABLE,
      ...body,
      workflow_id: workflow,
      ref: await defaultBranch(),
    });
    return data;
  } catch (error) {
    const message = `Cannot start the workflow ${workflow}. ${whyNotDispatched(error)}`;
    throw new Refusal('dispatch_failed', message, { cause: error });
  }
}

/** The same, for a caller that follows the run. */
export async function dispatchForRun(github: GitHub, target: Target, inputs: Inputs) {
  const reply = await dispatchWorkflow(github, target, { inputs, return_run_details: true });
  const { data } = runSchema.safeParse(reply);
  if (data) return { runId: data.workflow_run_id, url: data.html_url };

  throw new Refusal(
    'github_error',
    `GitHub started ${target.workflow}, but did not say which run that is. Look at the Actions tab.`,
  );
}

function whyNotDispatched(error: unknown): string {
  const { status, reason = '' } = rejectionOf(error) ?? {};
  const reinstall = 'Run `shipper init`, then commit and push what it writes.';

  if (status === 404) {
    return `It is not on the default branch, or the token cannot see it. ${reinstall}`;
  }
  if (/disabled/i.test(reason)) return "It is disabled. Enable it on the repository's Actions tab.";
  if (status === 422 && /input|trigger/i.test(reason)) {
    return `GitHub says "${reason}". ${reinstall}`;
  }
  if (status === 403) {
    return `GitHub says "${reason}". The token needs the permission \`actions: write\`.`;
  }
  return messageOf(error);
}
