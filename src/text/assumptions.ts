// What was assumed, as people are told it.

import {
  answerText,
  type AskedQuestion,
  optionLetter,
  recommendedAnswer,
} from '../core/questions/question.js';
import { shortened } from './markdown.js';

/** It does not depend on the answer, so a description's old line is still known once there is one. */
export function assumptionLine({ number, question }: AskedQuestion): string {
  const assumed = answerText(recommendedAnswer(question) ?? {}) ?? '';
  const line = `Question ${number}: ${shortened(question.question, 200)} **${shortened(assumed.trim(), 300)}**`;

  return `${line}. To change it, reply like \`${otherAnswer({ number, question })}\``;
}

export function otherAnswer({ number, question }: Pick<AskedQuestion, 'number' | 'question'>) {
  const other = question.options.findIndex(({ recommended }) => !recommended);
  return other < 0 ? `/shipper answer ${number}. …` : `${number}. ${optionLetter(other)}`;
}
