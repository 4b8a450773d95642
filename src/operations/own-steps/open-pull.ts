import { Refusal } from '../../core/refusal.js';
import { moveStage } from '../../core/transitions/follow-issue.js';
import { neutraliseLine } from '../../text/neutralise.js';
import { pullRequestBody } from '../../text/pull-request.js';
import type { OwnStep } from './run-own-step.js';

export const openPull: OwnStep = async (context, held) => {
  const { branch } = held;
  if (!branch) {
    throw new Refusal(
      'wrong_stage',
      'There is no branch to open it from. Use `/shipper reset planned`.',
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

    moveStage(record, ['implemented'], 'pr-open');
  };
};
