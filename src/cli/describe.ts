// An issue as the terminal shows it.

import { type AskedQuestion, optionLetter } from '../core/questions/question.js';
import { openQuestions, standingRound } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import { nameOf } from '../core/record/reference.js';
import { paragraphs } from '../text/markdown.js';
import { runReport, verificationReport } from '../text/run-report.js';
import { statusText } from '../text/status.js';
import { viewOf } from '../text/view.js';
import type { Terminal } from './terminal.js';

interface Extras {
  /** What the command itself has to say. */
  response?: string;
  /** Show the document of a step that has just been accepted. */
  withDocument?: boolean;
  /** More fields for `--json`. */
  data?: object;
}

export function showIssue(
  terminal: Terminal,
  record: IssueRecord,
  remote: string,
  extras: Extras = {},
) {
  const { response, withDocument, data } = extras;
  const report = runReport(record, remote) ?? verificationReport(record);
  const document = record.documents.find(({ run }) => withDocument && run === record.run?.id)?.text;

  const asking = questionsText(record);
  const howToAnswer = `Answer with \`shipper answer ${record.id}\`, or in one line: ${exampleFor(record)}.`;

  terminal.issue = record.id;
  terminal.result(
    {
      ...viewOf(record),
      response: response && terminal.spelled(response),
      report: report && terminal.spelled(report),
      document,
      ...data,
    },
    paragraphs(
      response,
      document,
      `**${nameOf(record)}: ${record.title}**\n${statusText(record, report)}`,
      asking,
      asking && howToAnswer,
    ),
  );
}

/** The worker's latest words, and the questions that are still open. */
export function questionsText(record: IssueRecord): string {
  const open = openQuestions(record);
  const message = record.run?.status === 'awaiting_answer' ? record.run.message : undefined;
  if (open.length === 0) return '';

  return paragraphs(message || standingRound(record)?.message, ...open.map(questionText));
}

export function questionText({ number, question }: AskedQuestion): string {
  const options = question.options.map(({ label, description, recommended }, index) => {
    const pick = recommended ? ' (recommended)' : '';
    return `${optionLetter(index)}. **${label}**${pick}${description && `: ${description}`}`;
  });

  return [
    `**${number}. ${question.header}:** ${question.question}${question.multiSelect ? ' Choose any.' : ''}`,
    question.forReporter &&
      `It is for whoever reported the issue. You can answer it, or reply \`${number}. skip\`.`,
    question.analysis,
    ...options,
    question.recommendation && `Recommendation: ${question.recommendation}`,
  ]
    .filter(Boolean)
    .join('\n')
    .replaceAll('\n', '\n   ');
}

function exampleFor(record: IssueRecord): string {
  const items = openQuestions(record)
    .slice(0, 2)
    .map(
      ({ number, question }) => `${number}. ${question.options.length > 0 ? 'A' : 'your words'}`,
    );

  return `\`shipper answer ${record.id} "${items.join(' ')}"\``;
}
