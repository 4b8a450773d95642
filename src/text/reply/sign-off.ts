import type { Question } from '../../core/questions/question.js';
import { readChoice } from './choice.js';
import { DEVICE } from './email.js';
import { isNew, type Line, textOf } from './lines.js';
import { plain, wordsOf } from './plain.js';

/**
 * Parts the last answer of a comment from the thanks and names below it. Both parts reach the
 * agent, so a wrong guess loses nothing.
 */
export function splitSignOff(lines: Line[], question: Question): [Line[], Line[]] {
  const first = lines.findIndex((line) => isNew(line) && line.text.trim() !== '');
  const isChoice = (some: Line[]) => readChoice(textOf(some), question).kind !== 'text';

  const cut = isChoice(lines.slice(0, first + 1))
    ? endOfChoice(lines, first)
    : endOfText(lines, first);

  const below = lines.slice(cut);
  return isChoice(below) ? [lines, []] : [lines.slice(0, cut), below];
}

/** A choice is complete, so it keeps only what is attached to it. */
function endOfChoice(lines: Line[], first: number): number {
  const lastLong = lines.findLastIndex((line) => !isSignOff(line));

  const cut = lines.findIndex((line, index) => {
    if (index <= first || line.kind !== 'prose' || line.nested) return false;
    if (isIntroduced(lines, index) || /^\s*[-*+] /.test(line.text)) return false;

    const isParagraph = lines[index - 1]?.kind === 'blank';
    return isParagraph || (index > lastLong && !/^\s*\p{Ll}/u.test(line.text));
  });

  return cut < 0 ? lines.length : cut;
}

/** Free text runs on to the last paragraph that says something. */
function endOfText(lines: Line[], first: number): number {
  const lastLong = Math.max(
    first,
    lines.findLastIndex((line) => !isSignOff(line)),
  );

  const cut = lines.findIndex(
    (line, index) =>
      (index > lastLong || (index > first && isValediction(lines, index))) &&
      isNew(line) &&
      lines[index - 1]?.kind === 'blank' &&
      !isIntroduced(lines, index) &&
      opensSignOff(line),
  );

  return cut < 0 ? lines.length : cut;
}

/** Short, and no sentence, list or code: "Thanks!", "Best regards,", a name, a job title. */
function isSignOff({ kind, text, nested }: Line): boolean {
  if (kind === 'blank') return true;
  if (kind !== 'prose' || nested || /^\s*([-*+] |\d+[.)] |[|#])|`/.test(text)) return false;

  const words = wordsOf(text).length;
  return words <= 2 || (words <= 6 && !plain(text).trimEnd().endsWith('.'));
}

/** "Best regards," above a name ends the message, however long the signature below it is. */
function isValediction(lines: Line[], index: number): boolean {
  const [line, name] = lines.slice(index, index + 3).filter(isNew);
  if (!line || !name || !isSignOff(line) || !isSignOff(name)) return false;

  return plain(line.text).trimEnd().endsWith(',') && /^\s*\p{Lu}/u.test(name.text);
}

function opensSignOff({ text }: Line): boolean {
  return wordsOf(text).length <= 2 || /[,!:]$/.test(plain(text).trimEnd()) || DEVICE.test(text);
}

function isIntroduced(lines: Line[], index: number): boolean {
  const above = lines.slice(Math.max(0, index - 2), index).findLast(isNew);
  return above?.text.trimEnd().endsWith(':') ?? false;
}
