import { Refusal } from '../../core/refusal.js';
import { MILESTONE } from '../../core/stages.js';
import { advanceStage } from '../../core/transitions/move-stage.js';
import { neutraliseLine } from '../../text/neutralise.js';
import { pullRequestBody } from '../../text/pull-request.js';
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
  const opened = await pulls.open({
    branch,
    title: neutraliseLine(held.title),
    body: (template) => pullRequestBody(held, template),
  });

  return (record) => {
    const earlier = record.pullRequest?.number === opened.number ? record.pullRequest : undefined;
    const ci = { state: 'pending' as const, detail: 'CI has not reported yet.' };
    record.pullRequest = earlier ?? {
      ...opened,
      head: branch.revision,
      ci,
      feedback: [],
      heard: [],
    };

    advanceStage(record, MILESTONE.pullRequestOpen);
  };
};
