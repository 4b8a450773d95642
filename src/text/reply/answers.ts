// Takes answers only where they are certain. `undefined` leaves the words to the agent.

import { isPlainAssent, isPlainNo, isPlainYes, saysClose } from '../../core/questions/plain-yes.js';
import { type Answer, type Question, recommendedAnswer } from '../../core/questions/question.js';
import { type Choice, readChoice, wavers } from './choice.js';
import type { Division } from './items.js';
import { isNew, type Line, linesOf, textOf, withoutTrailingRules } from './lines.js';
import { replaceSpans, spansOf } from './markdown.js';
import { REASON } from './options.js';
import type { KnownQuestion } from './reading.js';
import { plain } from './plain.js';
import type { Answers, Refused, ReplyContext, WordsReading } from './reading.js';
import { noRecommendation, noSuchOption, noSuchQuestion } from './refusals.js';
import { splitSignOff } from './sign-off.js';

type Result = Answers | Refused | undefined;

/** A question mark that ends a sentence, unlike the one in a URL or in `a?.b`. */
const QUESTION_MARK = /[？¿؟‽❓]|\?(?=[)"'*_!]*(?:\s|$)|\P{ASCII})/u;

/** Reads `1. B` and its like. */
export function readItems(division: Division, context: ReplyContext, commanded: boolean): Result {
  const { items, lead, loose, unclear } = division;
  const live = context.questions.filter(({ state }) => state !== 'closed');
  if (unclear || live.length === 0) return undefined;

  const answers: Record<number, Answer> = {};
  const around = [textOf(lead), textOf(loose)];
  let refusal: Refused | undefined;

  for (const item of items) {
    const known = context.questions.find(({ number }) => number === item.number);
    if (known?.state === 'closed') return undefined;

    const isLast = known && item === items.at(-1);
    const [own, below] = isLast ? splitSignOff(item.lines, known.question) : [item.lines, []];
    const text = textOf(withoutTrailingRules(own));
    around.push(textOf(below));

    const choice: Choice = known ? readChoice(text, known.question) : { kind: 'text' };

    // Long after the questions, a numbered list is more likely about something else.
    if (known?.state === 'assumed' && choice.kind === 'text' && !commanded) return undefined;

    const answer = choice.kind === 'certain' ? choice.answer : { text };
    const ownWords = text.includes(answer.text ?? '') ? answer.text : '';
    if (asks(ownWords) || (known && takesBack(below, answer, known.question))) return undefined;

    if (!known) refusal ??= noSuchQuestion(item.number, live);
    else if (choice.kind === 'no-such-option') refusal ??= noSuchOption(known, choice.letter);
    else if (text) answers[item.number] = answer;
  }

  // Words around the answers wake nobody, so a question among them would go unheard.
  const note = around.filter(Boolean).join('\n\n');
  if (asks(note)) return undefined;

  return refusal ?? answered(answers, note);
}

/** Reads a reply that names no question: `B`, `csv.`, or any words after `/shipper answer`. */
export function readBare(lines: Line[], context: ReplyContext, commanded: boolean): Result {
  const open = context.questions.filter(({ state }) => state === 'open');
  const [known, another] = open;
  if (!known || another) return undefined;

  const label = plainChoice(known, textOf(lines), context);
  if (label) return answered({ [known.number]: { choose: [label] } }, '');

  const start = Math.max(
    0,
    lines.findIndex(({ commanded }) => commanded),
  );
  const [own, below] = splitSignOff(lines.slice(start), known.question);
  const text = textOf(own);

  const note = [textOf(lines.slice(0, start)), textOf(below)].filter(Boolean).join('\n\n');
  if (asks(note)) return undefined;

  const choice = readChoice(text, known.question);

  switch (choice.kind) {
    case 'text':
      return commanded && !asks(text) ? answered({ [known.number]: { text } }, note) : undefined;

    case 'no-such-option':
      return context.earlierRound ? undefined : noSuchOption(known, choice.letter);

    case 'certain': {
      // A late letter may belong to an earlier round, and "No, I meant…" may be mere talk.
      const { answer, byLetter } = choice;
      if (byLetter && context.earlierRound) return undefined;

      const goesOn = answer.text !== undefined && !REASON.test(answer.text);
      const isTalk = goesOn && !byLetter && !commanded;

      if (isTalk || asks(answer.text) || takesBack(below, answer, known.question)) return undefined;

      return answered({ [known.number]: answer }, note);
    }
  }
}

/** A yes to one of Shipper's own questions is its first option, and a no to an ending the second. */
function plainChoice({ own, question }: KnownQuestion, text: string, { onPull }: ReplyContext) {
  const [yes, no] = question.options.map(({ label }) => label);

  if (own === 'approval') return isPlainYes(text) ? yes : undefined;
  if (own !== 'ending') return undefined;

  // An ending is asked about in the issue. On the pull request, "looks good" wants the opposite.
  if (onPull ? saysClose(text) : isPlainAssent(text)) return yes;
  return isPlainNo(text) ? no : undefined;
}

/** `/shipper answer recommended`, given the reading of whatever else the comment says. */
export function readRecommended(
  rest: WordsReading | undefined,
  context: ReplyContext,
): WordsReading {
  if (rest?.outcome === 'refused') return rest;

  const open = context.questions.filter(({ state }) => state === 'open');
  const note = rest?.note ?? '';

  // Words that ask or name a number may make an exception, which only the agent can weigh.
  const mayQualify = rest?.outcome === 'note' && (asks(note) || /\d/.test(plain(note)));
  if (mayQualify) return { outcome: 'note', note: `/shipper answer recommended\n\n${note}` };

  const given = rest?.outcome === 'answers' ? rest.answers : {};
  return answered({ ...recommendations(context), ...given }, note) ?? noRecommendation(open);
}

function recommendations({ questions }: ReplyContext): Record<number, Answer> {
  return Object.fromEntries(
    questions.flatMap(({ number, question, state }) => {
      const answer = state === 'open' && recommendedAnswer(question);
      return answer ? [[number, answer]] : [];
    }),
  );
}

function answered(answers: Record<number, Answer>, note: string): Answers | undefined {
  if (Object.keys(answers).length === 0) return undefined;
  return note ? { outcome: 'answers', answers, note } : { outcome: 'answers', answers };
}

/** "Correction: C" below the last choice is no sign-off. */
function takesBack(below: Line[], { choose }: Answer, question: Question): boolean {
  return choose !== undefined && wavers(textOf(below.filter(isNew).slice(0, 1)), choose, question);
}

function asks(text = ''): boolean {
  if (!QUESTION_MARK.test(text)) return false;

  const prose = linesOf(text).filter((line) => isNew(line) && line.kind === 'prose');
  const source = prose.map((line) => line.text).join('\n');

  return QUESTION_MARK.test(replaceSpans(source, spansOf(source), () => 'code'));
}
