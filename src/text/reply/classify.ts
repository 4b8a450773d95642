import { markEchoes } from './echo.js';
import { withoutEmailParts } from './email.js';
import { isNew, isQuoted, linesOf, runsOf, type Line } from './lines.js';
import { plain, wordsOf } from './plain.js';

/** A comment's lines with what a mail client added gone, and with every quotation marked. */
export function classifyLines(body: string, ownComments: string[]): Line[] {
  const lines = withoutEmailParts(markEchoes(linesOf(body), ownComments));
  return adoptQuotations(absorbMarkup(lines));
}

/** Rules and bullets that follow repeated text have no words to compare, but belong to it. */
function absorbMarkup(lines: Line[]): Line[] {
  let afterEcho = false;

  return lines.map((line) => {
    if (line.kind === 'blank') return line;

    const isMarkup = /^(?:[-_*=\s]*|\s*<https?:\S*>\W?)$/.test(plain(line.text));
    if (afterEcho && isMarkup) return { ...line, echo: true };

    afterEcho = line.echo === true;
    return line;
  });
}

/** A quotation inside an item, or after a colon, is part of what the author says. */
function adoptQuotations(lines: Line[]): Line[] {
  const adopted = new Set<Line>();
  let above: Line | undefined;

  for (const run of runsOf(lines)) {
    const isIntroduced = run[0]?.nested || above?.text.trimEnd().endsWith(':');
    const isForeign = run.every(({ echo }) => !echo) && run.some((line) => hasWords(line));

    if (isIntroduced && isForeign) run.filter(isQuoted).forEach((line) => adopted.add(line));
    above = run.findLast(isNew);
  }

  // Like code, it is kept verbatim and is never a command or an item.
  return lines.map((line) => (adopted.has(line) ? { ...line, kind: 'code' } : line));
}

function hasWords({ text }: Line): boolean {
  return wordsOf(text).length > 0;
}
