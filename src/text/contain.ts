// Keeps a piece of Markdown from reaching past its own end, where it could hide what follows.

import { partsOf, type Part } from './parts.js';
import { blocksOf, replaceSpans } from './reply/markdown.js';

/** A zero-width space. Inside a mention, a keyword or a tag, it disarms that and does not show. */
export const BREAK = '\u200b';

const OPENER = /<(?=[a-z/!?])/gi;
const AUTOLINK = /<(?:https?:\/\/[^\s<>`"']*|[\w.+-]+@[\w.-]+)>/;
const TAG = /<(\/?)([a-z][a-z\d]*)(?:(?: +[a-z-]+(?:="[^"<>`\n]*"|=\w+)?)* *\/?>)/;
const HTML = new RegExp(`${AUTOLINK.source}|${TAG.source}|${OPENER.source}`, 'gi');

const EMPTY_TAG = /^(?:br|hr|img)$/;
const INLINE_TAG = /^(?:a|b|i|em|strong|code|kbd|su[bp]|del|ins)$/;
const BLOCK_TAG = /^(?:details|summary|pre|p|div|[uo]l|li|h[1-6]|t(?:able|head|body|[rhd]))$/;

/** Disarming a tag can change how the text after it parses. Honest text settles in two passes. */
const PASSES = 4;

/** How many open tags are searched for a closing tag's partner, which keeps the search linear. */
const LOOK_BACK = 8;

/** The text with its last fence closed, and with all HTML disarmed that is not plain and paired. */
export function contain(markdown: string): string {
  let text = markdown;

  for (let pass = 0; pass < PASSES; pass++) {
    const next = withoutLooseHtml(text);
    if (next === text) return withFenceClosed(text);
    text = next;
  }

  return withFenceClosed(withoutHtml(text));
}

export function withoutHtml(text: string): string {
  return text.replace(OPENER, `<${BREAK}`);
}

function withoutLooseHtml(markdown: string): string {
  const parts = partsOf(markdown);
  const open: { name: string; scope: unknown; id: number }[] = [];
  const paired = new Set<number>();
  const doubtful = new Set(parts.filter(({ source }) => /[[`]|^(?: {4}| *\t)/.test(source)));

  eachTag(parts, (id, { closes, name }, part) => {
    // In a paragraph, a block's tag might sit in a link's title or in code, where it is mere text.
    const mayBeText = part.kind !== 'html' && doubtful.has(part);
    const isBlock = BLOCK_TAG.test(name) && !mayBeText;
    if (!isBlock && !INLINE_TAG.test(name)) return true;

    const scope = isBlock ? part.container : part;
    const last = open.findLastIndex(
      (tag, index) => index < open.length - LOOK_BACK || tag.name === name,
    );
    const opener = open[last];

    if (!closes) open.push({ name, scope, id });
    else if (opener?.name === name && opener.scope === scope) {
      paired.add(opener.id).add(id);
      open.length = last;
    }

    return true;
  });

  return eachTag(parts, (id, { name }) => paired.has(id) || EMPTY_TAG.test(name));
}

/** The text with each tag disarmed that `keeps` rejects, and with all that only looks like one. */
function eachTag(
  parts: Part[],
  keeps: (id: number, tag: { closes: boolean; name: string }, part: Part) => boolean,
): string {
  let id = 0;

  const inProse = (part: Part) => (prose: string) =>
    prose.replace(HTML, (html, slash: string | undefined, name: string | undefined, at: number) => {
      if (html === '<') return `<${BREAK}`;
      if (name === undefined) return html;

      const tag = { closes: slash === '/', name: name.toLowerCase() };
      const isKept = prose.charAt(at - 1) !== '\\' && keeps(id++, tag, part);
      return isKept ? html : withoutHtml(html);
    });

  return parts
    .map((part) => replaceSpans(part.source, part.spans, String, inProse(part)))
    .join('\n');
}

function withFenceClosed(markdown: string): string {
  const last = blocksOf(`${markdown}\n\nwhat follows`).at(-1)?.token;
  if (last?.type !== 'fence') return markdown;

  return `${markdown.replace(/\n$/, '')}\n${last.markup}`;
}
