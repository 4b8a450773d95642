import type { Decision } from '../../core/questions/decisions.js';
import { deciderOf } from '../decider.js';
import { bullets, oneLine } from '../markdown.js';
import type { Reply } from './reply.js';

export function decisionsReply(decisions: Decision[], words: string): Reply {
  const none = words.trim()
    ? 'No decision contains all of those words.'
    : 'Nothing is decided yet.';

  return {
    text:
      decisions.length > 0 ? 'Decisions, newest first. `shipper_retract` takes one back.' : none,
    ending: bullets(decisions.map(decisionLine)),
    data: { decisions: decisions.map(decisionView) },
  };
}

export function decisionLine(decision: Decision): string {
  const { id, question, answer, reason, standing } = decision;

  const facts = [
    deciderOf(decision),
    standing !== 'current' && standing,
    reason && `reason: ${reason}`,
  ];
  return oneLine(`${id} ${question} → ${answer} (${facts.filter(Boolean).join('; ')})`);
}

export function decisionView({ issue, issueTitle, ...decision }: Decision) {
  return { ...decision, issue: `S#${issue}`, title: issueTitle };
}
