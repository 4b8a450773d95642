import { MILESTONE } from '../../core/pipeline/stages.js';
import {
  handOverFor,
  notePullOpened,
  notePullOpenedEarly,
  type Opened,
} from '../../core/pulls/open.js';
import type { Branch, IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { pullRequestBody, pullRequestTitle } from '../../text/pull-request.js';
import type { Context } from '../context.js';
import { endHold } from '../settle/end-hold.js';
import type { OwnStep } from './own-step.js';

export const openPull: OwnStep = async (context, held) => {
  const opened = await open(context, held, branchOf(held));
  return (record, moment) => notePullOpened(record, opened, moment);
};

/** It takes no lock, since the review may wait for an answer. If it fails, the step `pr-open` follows. */
export async function openPullEarly(context: Context, record: IssueRecord): Promise<void> {
  const branch = branchOf(record);

  try {
    const opened = await open(context, record, branch);
    await endHold(context, record, (draft, moment) =>
      notePullOpenedEarly(draft, branch, opened, moment),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    context.warn(`The pull request of S#${record.id} is left to a new job. ${error.message}`);
  }
}

async function open(context: Context, record: IssueRecord, branch: Branch): Promise<Opened> {
  const { pulls } = await context.forge();
  const { pullRequests } = context.settings;

  const opened = await pulls.open({
    branch,
    title: pullRequestTitle(record),
    draft: pullRequests.draft,
    body: (template) => pullRequestBody(record, template),
  });
  return { ...opened, handOver: handOverFor(pullRequests) };
}

function branchOf({ branch }: IssueRecord): Branch {
  if (branch) return branch;

  throw new Refusal(
    'wrong_stage',
    `There is no branch to open a pull request from. Use \`/shipper reset ${MILESTONE.beforeCode}\`.`,
  );
}
