// A record keeps people's words as they were typed. An agent gets them as they were shown.

import { type Feedback, isFromPerson } from '../../core/inbox/entry.js';
import type { AskedQuestion } from '../../core/questions/question.js';
import type { Origin } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { withoutInvisible, withoutInvisibleInCode } from '../page/invisible.js';
import { visibleText } from '../page/visible.js';

export function visibleRecord(record: IssueRecord): IssueRecord {
  const { github, body, inbox } = record;

  return {
    ...withVisibleDecisions(record),
    body: github === undefined ? withoutInvisibleInCode(body) : visibleText(body),
    inbox: inbox.map(visibleFeedback),
  };
}

/** All that an agent reads of another issue's record. A title is not Markdown. */
export function withVisibleDecisions(record: IssueRecord): IssueRecord {
  return {
    ...record,
    title: withoutInvisible(record.title),
    rounds: record.rounds.map((round) => ({
      ...round,
      questions: round.questions.map(withVisibleAnswer),
    })),
  };
}

export function visibleFeedback<Each extends Feedback>(feedback: Each): Each {
  const { source, body, origin } = feedback;
  if (source === 'bot') return { ...feedback, body: visibleText(body) };
  if (!isFromPerson(feedback)) return { ...feedback, body: withoutInvisibleInCode(body) };

  return { ...feedback, body: maintainersWords(body, origin) };
}

function withVisibleAnswer(asked: AskedQuestion): AskedQuestion {
  const { answer } = asked;
  if (!answer?.text) return asked;

  const text = answer.quoted
    ? visibleText(answer.text)
    : maintainersWords(answer.text, answer.by.origin);
  return { ...asked, answer: { ...answer, text } };
}

/** What came through the CLI or MCP was never on a page, so its markup hid nothing. */
function maintainersWords(text: string, origin: Origin = 'comment'): string {
  if (origin !== 'comment') return withoutInvisibleInCode(text);
  return visibleText(text, { byMaintainer: true });
}
