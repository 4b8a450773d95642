import { Refusal } from '../../core/refusal.js';
import { MILESTONE } from '../../core/stages.js';
import { takeEarlyResults } from '../../core/transitions/conclude-steps.js';
import { redescribe } from '../../core/transitions/describe.js';
import { advanceStage } from '../../core/transitions/move-stage.js';
import { moveBranch } from '../../core/transitions/observe.js';
import { pullRequestBody, pullRequestTitle } from '../../text/pull-request.js';
import { reportRun } from '../settle/report-run.js';
import type { OwnStep } from './own-step.js';

export const openPull: OwnStep = async (context, held) => {
  const { branch } = held;
  if (!branch) {
    throw new Refusal(
      'wrong_stage',
      `There is no branch to open a pull request from. Use \`/shipper reset ${MILESTONE.beforeCode}\`.`,
    );
  }

  const { pulls } = await context.forge();
  const { draft, reviewers } = context.settings.pullRequests;
  const { found, ...opened } = await pulls.open({
    branch,
    title: pullRequestTitle(held),
    draft,
    body: (template) => pullRequestBody(held, template),
  });

  return (record, moment) => {
    const earlier = [record.pullRequest, record.closedPull?.pull].find(
      (pull) => pull && pull.number === opened.number,
    );
    const ci = { state: 'pending' as const, detail: 'CI has not reported yet.' };
    record.pullRequest = earlier ?? {
      ...opened,
      openedAt: opened.number ? moment.now : undefined,
      handOver: draft || reviewers.length > 0 ? { draft, reviewers } : undefined,
      head: branch.revision,
      ci,
      feedback: [],
      heard: [],
    };

    delete record.closedPull;
    if (record.branch) moveBranch(record, record.branch.revision);

    if (found) redescribe(record, moment);
    advanceStage(record, MILESTONE.pullRequestOpen);

    if (takeEarlyResults(record, moment)) reportRun(context, record, moment);
  };
};
