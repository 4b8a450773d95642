// What a mail client adds to a reply. It is known by its shape (addresses, dates, colons, rules),
// which is the same in every language.

import { isNew, isQuoted, withoutTrailingRules, type Line } from './lines.js';
import { plain, wordsOf } from './plain.js';

/** GitHub masks the addresses in a mailed reply as `***@***.***`. */
const ADDRESS = /[\w*]@[\w*-]+\.[\w*]/;
const SENDER = new RegExp(
  String.raw`${ADDRESS.source}|\[bot\]|github-actions|(?<![/\w])shipper\b`,
  'i',
);
const TIME = /\d[:h]\d\d\b/;
const DATE = /(?<!\d)20\d\d(?!\d)|\d[./]\d\d?[./]\d\d/;

const FIELD = /^\W{0,3}\p{L}[\p{L} -]{0,20}\**:/u;
const BANNER = /^\s*-{2,} ?\p{L}[^]{0,200}?--/u;
const ITEM_OR_COMMAND = /^\W{0,3}(?:q?\d{1,3}(?:[.):](?!\d)|[a-z]\b)|shipper\b)/i;
const GITHUB_FOOTER = /^(Reply to this email directly|You are receiving this because|Message ID:)/;

export const DEVICE = /iPhone|iPad|Android|Outlook|Galaxy|Samsung|BlackBerry|Mail\b|Gmail|phone\b/;
const SENT =
  /^(sent|get outlook|envoyé|enviad|inviat|verstuurd|verzonden|skickat|sendt|wysłan|отправлен|发自|从我的)|(gesendet|から送信|보냄)\.?$/i;

/** The lines less headers, signatures, footers, and history that has no `>` marks. */
export function withoutEmailParts(lines: Line[]): Line[] {
  const header = lines.findIndex((_, index) => headerLength(lines, index) > 0);
  if (header < 0) return withoutSignatures(lines);

  const above = withoutSignatures(lines.slice(0, header));
  const history = withoutSignatures(lines.slice(header + headerLength(lines, header)));
  const isMarked = history.find(({ kind }) => kind !== 'blank')?.kind === 'quote';

  if (isMarked || mayHoldAnswers(history, above)) return [...above, ...history];
  return [...above, ...history.filter(isQuoted)];
}

/** Without marks, what was typed into the history shows only beside a near-perfect repeat. */
function mayHoldAnswers(history: Line[], above: Line[]): boolean {
  const count = (lines: Line[]) => lines.flatMap(({ text }) => wordsOf(text)).length;

  return !above.some(isSpoken) && count(history.filter(isQuoted)) > count(history.filter(isNew));
}

function isSpoken(line: Line): boolean {
  return isNew(line) && ITEM_OR_COMMAND.test(plain(line.text));
}

/** How many lines from here introduce the history: "On Friday … wrote:", or From, Sent and To. */
function headerLength(lines: Line[], start: number): number {
  const first = lines[start];
  if (first?.kind !== 'prose' || first.echo || isSpoken(first)) return 0;

  const ahead = lines.slice(start, start + 10);
  const end = ahead.findIndex((line) => !isNew(line));
  const paragraph = ahead.slice(0, end < 0 ? undefined : end).map(({ text }) => plain(text).trim());
  const [opening = '', second = ''] = paragraph;

  const quotationAt = (index: number) => ahead.slice(index, index + 3).some(isQuoted);
  const whole = paragraph.join(' ');

  if (BANNER.test(opening) && (signsIn(whole) > 0 || quotationAt(paragraph.length))) {
    return paragraph.length;
  }

  const isFieldBlock = FIELD.test(opening) && FIELD.test(second) && SENDER.test(opening);
  if (isFieldBlock && (signsIn(whole) > 1 || quotationAt(paragraph.length))) {
    return paragraph.length;
  }

  // An attribution may be wrapped, and then its first line already has the date.
  const length = paragraph.slice(0, 3).findIndex((text) => text.endsWith(':')) + 1;
  if (length === 0 || signsIn(opening) === 0) return 0;

  const attribution = paragraph.slice(0, length).join(' ');
  const isFromMail = ADDRESS.test(attribution) || attribution.includes('[bot]');
  const isLongQuotation =
    lines.slice(start + length, start + length + 8).filter(isQuoted).length > 3;

  if (quotationAt(length)) {
    return signsIn(attribution) > 1 || isFromMail || isLongQuotation ? length : 0;
  }

  // Only a full attribution may cut off text that has no marks.
  const isFull =
    signsIn(attribution) === 3 && attribution.search(TIME) < attribution.search(SENDER);
  return isFull || (isFromMail && signsIn(attribution) > 1) ? length : 0;
}

/** How many of a sender, a time and a date it has. */
function signsIn(text: string): number {
  return [SENDER, TIME, DATE].filter((sign) => sign.test(text)).length;
}

function withoutSignatures(lines: Line[]): Line[] {
  const kept: Line[] = [];
  let inSignature = false;

  for (const [index, line] of lines.entries()) {
    const text = line.kind === 'prose' ? line.text.trim() : '';

    // The dashes above a signature end in a space. Typed without it, they may only part two items.
    const isSetApart = line.text === '-- ' || lines[index - 1]?.kind === 'blank';
    const partsItems = line.text !== '-- ' && lines.slice(index + 1, index + 3).some(isSpoken);

    if (isQuoted(line)) inSignature = false;
    else if ((text === '--' && isSetApart && !partsItems) || GITHUB_FOOTER.test(text)) {
      inSignature = true;
    }

    if (!inSignature && !isDeviceLine(text)) kept.push(line);
  }

  return withoutTrailingRules(kept);
}

function isDeviceLine(text: string): boolean {
  return SENT.test(text) && DEVICE.test(text) && wordsOf(text).length <= 8 && !/^\d/.test(text);
}
