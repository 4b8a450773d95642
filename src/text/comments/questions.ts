// The question comment. It is read on a phone: short lines, no table, and the way to reply last.

import { STANDING_ORDER } from '../../core/orders/order.js';
import {
  answerText,
  type AskedQuestion,
  type GivenAnswer,
  optionLetter,
  type Question,
  recommendedAnswer,
  type Round,
} from '../../core/questions/question.js';
import { otherAnswer } from '../assumptions.js';
import { clockTime, plural } from '../figures.js';
import { bullets, paragraphs, shortened } from '../markdown.js';
import { neutralise, neutraliseLine } from '../neutralise.js';

const HOW_TO_APPROVE = 'Reply `yes` to approve it, or say what to change.';
const HOW_TO_END =
  'Reply `yes` or `no`. Other words go to the agent, and `/shipper close <words>` closes the ' +
  'issue with your own reply.';

interface Extras {
  /** When the work goes on without an answer. */
  assumeAt?: string;
  reporter?: string;
  /** What is to be approved, safe to post. */
  result?: string;
}

export function questionsText(round: Round, { assumeAt, reporter, result }: Extras = {}): string {
  const { message, questions, withdrawn } = round;
  const open = withdrawn ? [] : questions.filter(({ answer }) => !answer);
  const assumed = questions.find(({ answer }) => answer?.assumed);
  const deadline =
    assumeAt &&
    `With no reply by ${clockTime(assumeAt)}, I go on with my picks. \`/shipper pause\` makes me wait.`;

  return paragraphs(
    opening(round, open),
    neutralise(message),
    result,
    reporter && toReporter(reporter, open),
    ...questions.map(section),
    open.length > 0 && `---\n\n${whoReplies(round, open)}${howToReply(round, open)}`,
    open.length > 0 && deadline,
    assumed &&
      `---\n\nTo change an answer, reply like \`${otherAnswer(assumed)}\`. That works until the merge.`,
  );
}

function opening({ questions, withdrawn, own }: Round, open: AskedQuestion[]): string {
  if (withdrawn) return 'these questions are closed. You do not need to reply.';
  if (questions.some(({ answer }) => answer?.assumed)) {
    return 'I went on with my picks where I had no answer.';
  }
  if (open.length === 0) return 'thank you: everything here is answered.';
  if (own === 'approval') return 'I need your approval before I go on.';
  if (own === 'ending') return 'this issue may need no change from me.';
  if (open.length === questions.length) {
    return `I have ${plural(open.length, 'question')} before I go on.`;
  }

  const noun = open.length === 1 ? 'question' : 'questions';
  return `I still need an answer to **${noun} ${open.map(({ number }) => number).join(', ')}**.`;
}

function toReporter(login: string, open: AskedQuestion[]): string {
  const numbers = open.filter(({ question }) => question.forReporter).map(({ number }) => number);
  const [first, second] = numbers;
  if (!first) return '';

  return (
    `@${login}, ${second ? 'questions' : 'question'} ${numbers.join(', ')} ${second ? 'are' : 'is'} ` +
    `for you. Please reply in one comment. A maintainer can answer in your place, or write \`${first}. skip\`.`
  );
}

function section({ number, question, answer }: AskedQuestion): string {
  const { header, analysis, recommendation, multiSelect } = question;
  const isSettled = answer && !answer.assumed;

  return paragraphs(
    `### ${number}. ${neutraliseLine(header)}${isSettled ? ' ✅' : ''}`,
    neutralise(question.question + (multiSelect ? ' _Choose any._' : '')),
    !isSettled && neutralise(analysis),
    answer && given(answer),
    neutralise(bullets(options(question))),
    !isSettled && recommendation && neutralise(`**Recommendation:** ${recommendation}`),
  );
}

function options(question: Question): string[] {
  return question.options.map(({ label, description, recommended }, index) => {
    const name = `**${optionLetter(index)}. ${label.replace(/\s+/g, ' ')}**`;
    return name + (recommended ? ' (recommended)' : '') + (description && `: ${description}`);
  });
}

function given(answer: GivenAnswer): string {
  const who = answer.delegated ? `An agent, acting for ${answer.by.name},` : answer.by.name;
  const words = answerText(answer);

  if (answer.deleted) return neutralise(`> ${who} answered in a comment that has been deleted.`);
  if (answer.quoted) return neutralise(`> ${who} replied below.`);
  if (answer.assumed) return neutralise(`> **Assumed:** ${shortened(words ?? '', 500)}`);

  return neutralise(
    words === null ? `> ${who} skipped it.` : `> ${who} answered: ${shortened(words, 500)}`,
  );
}

/** No maintainer has written here, so the reporter would take it as meant for them, and be refused. */
function whoReplies({ asked }: Round, open: AskedQuestion[]): string {
  const needsMaintainer = open.some(({ question }) => !question.forReporter);
  return asked === STANDING_ORDER.name && needsMaintainer ? '**For a maintainer:** ' : '';
}

function howToReply({ own }: Round, open: AskedQuestion[]): string {
  if (own === 'approval') return HOW_TO_APPROVE;
  if (own === 'ending') return HOW_TO_END;

  const examples = open.slice(0, 3).map(({ number, question }) => {
    if (question.options.length === 0) return `${number}. …`;
    return `${number}. ${question.multiSelect && question.options.length > 1 ? 'A, B' : 'A'}`;
  });
  const hasPicks = open.some(({ question }) => recommendedAnswer(question));

  return (
    `Reply like ${examples.map((example) => `\`${example}\``).join(' ')}, or in your own words.` +
    (hasPicks ? ' `/shipper answer recommended` takes my picks.' : '')
  );
}
