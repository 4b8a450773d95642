// Takes answers only where they are certain. `undefined` leaves the words to the agent.

import { recommendedAnswer, type Answer } from '../../core/question.js';
import { readChoice, type Choice } from './choice.js';
import type { Division } from './items.js';
import { isNew, linesOf, textOf, type Line } from './lines.js';
import { replaceSpans, spansOf } from './markdown.js';
import { plain, wordsOf } from './plain.js';
import type { Answers, Refused, ReplyContext } from './reading.js';
import { noRecommendation, noSuchOption, noSuchQuestion } from './refusals.js';
import { splitSignOff } from './sign-off.js';

type Result = Answers | Refused | undefined;

/** A question mark that ends a sentence, unlike the one in a URL or in `a?.b`. */
const QUESTION_MARK = /[？¿؟‽❓]|\?(?=[)"'*_!]*(?:\s|$)|\P{ASCII})/u;

/** Reads `1. B` and its like. `commanded` says that `/shipper answer` stands before them. */
export function readItems(division: Division, context: ReplyContext, commanded: boolean): Result {
  const { items, lead, loose, unclear } = division;
  const live = context.questions.filter(({ state }) => state !== 'closed');
  if (unclear || live.length === 0) return undefined;

  const takesRest = commanded && isRecommended(lead);
  const answers = takesRest ? recommendations(context) : {};
  const around = takesRest ? [textOf(loose)] : [textOf(lead), textOf(loose)];
  let refusal: Refused | undefined;

  for (const item of items) {
    const known = context.questions.find(({ number }) => number === item.number);
    if (known?.state === 'closed') return undefined;

    const isLast = known && item === items.at(-1);
    const [own, below] = isLast ? splitSignOff(item.lines, known.question) : [item.lines, []];
    const text = textOf(own);
    around.push(textOf(below));

    const choice: Choice = known ? readChoice(text, known.question) : { kind: 'text' };
    const answer = choice.kind === 'certain' ? choice.answer : { text };
    if (asks(answer.choose || choice.kind === 'text' ? answer.text : '')) return undefined;

    if (!known) refusal ??= noSuchQuestion(item.number, live);
    else if (choice.kind === 'no-such-option') refusal ??= noSuchOption(known, choice.letter);
    else if (text) answers[item.number] = answer;
  }

  // Words around the answers wake nobody, so a question among them would go unheard.
  const note = around.filter(Boolean).join('\n\n');
  if (asks(note)) return undefined;

  return refusal ?? answered(answers, note);
}

/** Reads a reply that names no question: `B`, `csv.` or `/shipper answer recommended`. */
export function readBare(lines: Line[], context: ReplyContext, commanded: boolean): Result {
  const open = context.questions.filter(({ state }) => state === 'open');
  const [known, another] = open;
  if (!known) return undefined;

  const [own, below] = splitSignOff(lines, known.question);
  const [text, note] = [textOf(own), textOf(below)];
  if (asks(note)) return undefined;

  if (isRecommended(own)) {
    if (!commanded) return undefined;
    return answered(recommendations(context), note) ?? noRecommendation(open);
  }

  if (another) return undefined;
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

      const isTalk = !byLetter && !commanded && !/^(because|since)\b/i.test(answer.text ?? 'since');
      return isTalk || asks(answer.text) ? undefined : answered({ [known.number]: answer }, note);
    }
  }
}

function isRecommended(lines: Line[]): boolean {
  return /^(all )?recommended$/.test(wordsOf(textOf(lines)).join(' ')) && !asks(textOf(lines));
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

function asks(text = ''): boolean {
  if (!QUESTION_MARK.test(text)) return false;

  const prose = linesOf(text).filter((line) => isNew(line) && line.kind === 'prose');
  const source = prose.map((line) => line.text).join('\n');

  return QUESTION_MARK.test(replaceSpans(source, spansOf(source), () => 'code'));
}

/** Whether the words end by announcing what follows, as "My plan:" does. */
export function announces(lines: Line[]): boolean {
  return /:[*_]{0,2}$/.test(plain(textOf(lines)));
}
