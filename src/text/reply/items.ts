// Divides a comment into items, one for each question that it names, and the words around them.

import { readChoice } from './choice.js';
import { headsOf } from './heads.js';
import { isNew, isQuoted, runsOf, type Line } from './lines.js';
import type { Quotation } from './quoted.js';
import type { KnownQuestion } from './reading.js';

export interface Item {
  number: number;
  /** The first is what follows the head. */
  lines: Line[];
  /** Its question is quoted or named by title, and not only numbered. */
  titled: boolean;
}

export interface Division {
  items: Item[];
  /** The words above the first item. */
  lead: Line[];
  /** Words further down that belong to no item. */
  loose: Line[];
  /** It is in doubt where an item starts, or which question it answers. */
  unclear: boolean;
}

export function divide(
  lines: Line[],
  questions: KnownQuestion[],
  readQuotation: (quoted: Line[]) => Quotation,
): Division {
  const division: Division = { items: [], lead: [], loose: [], unclear: false };
  let quoted: number | undefined;

  for (const run of runsOf(lines)) {
    if (run.some(isQuoted)) quoted = readQuotation(run).question;
    else addRun(division, run, quoted, questions);
  }

  const items = renumbered(division.items);
  const repeats = new Set(items.map(({ number }) => number)).size < items.length;

  return { ...division, items, unclear: division.unclear || repeats };
}

function addRun(
  division: Division,
  run: Line[],
  quoted: number | undefined,
  questions: KnownQuestion[],
): void {
  const { items } = division;
  const startsIndented = run[0]?.kind === 'indented';

  let item: Item | undefined;
  let inner: { list?: number; length: number } | undefined;

  for (const line of run) {
    const mayStartItem = line.kind === 'prose' || (line.kind === 'indented' && startsIndented);
    const found = mayStartItem && !(line.nested && item) ? headsOf(line.text, questions) : [];
    const heads = found === 'unclear' ? [] : found;
    const [head] = heads;

    if (found === 'unclear') division.unclear = true;

    if (item && head && !head.titled && continuesInnerList(item, line, head.number, inner)) {
      inner = { list: line.list, length: head.number };
      item.lines.push(line);

      const question = questions.find(({ number }) => number === head.number)?.question;
      if (question && readChoice(head.words, question).kind !== 'text') division.unclear = true;
    } else if (head) {
      if (!item && quoted !== undefined && quoted !== head.number) division.unclear = true;
      if (inner?.length === 1) division.unclear = true;

      for (const { number, words, titled } of heads) {
        item = { number, lines: [{ ...line, text: words }], titled: titled || number === quoted };
        items.push(item);
      }
      inner = undefined;
    } else if (item) {
      item.lines.push(line);
    } else if (quoted !== undefined) {
      item = { number: quoted, lines: [line], titled: true };
      items.push(item);
    } else {
      (items.length === 0 ? division.lead : division.loose).push(line);
    }
  }

  if (inner?.length === 1) division.unclear = true;
}

/** A new list that counts from 1 again, below an item's words, is part of those words. */
function continuesInnerList(
  item: Item,
  line: Line,
  number: number,
  inner?: { list?: number; length: number },
): boolean {
  if (line.list === undefined) return false;
  if (inner) return line.list === inner.list && number === inner.length + 1;
  if (number !== 1) return false;

  const isIntroduced = item.lines.findLast(isNew)?.text.trimEnd().endsWith(':') ?? false;
  return isIntroduced || line.list !== item.lines[0]?.list;
}

/** GitHub counts on from the first number of a list, and people who type it thrice rely on that. */
function renumbered(items: Item[]): Item[] {
  const [first] = items;
  const list = first?.lines[0]?.list;
  if (!first || list === undefined) return items;

  const isUniform = items.every(
    ({ number, lines }) => number === first.number && lines[0]?.list === list,
  );
  if (!isUniform || items.length === 1) return items;

  // A title names the question that was typed, whatever GitHub shows.
  if (items.slice(1).some(({ titled }) => titled)) return items;
  return items.map((item, index) => ({ ...item, number: first.number + index }));
}
