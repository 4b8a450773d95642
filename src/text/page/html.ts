// What a browser shows of the HTML that GitHub lets through.

/** Stands at the end of each block of Markdown. It is a code point that no text may use. */
export const BLOCK_END = '\ufdd2';

const oneOf = (names: string) => new Set(names.split(/\s+/));

const ALLOWED = oneOf(`a abbr b bdo blockquote br caption cite code dd del details dfn div dl dt em
  figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p picture pre q rt ruby s samp small
  span strike strong sub summary sup table tbody td tfoot th thead time tr tt ul var wbr`);

/** Without its end tag, one of these is only a word in angle brackets. */
const HIDE_IF_CLOSED = oneOf('audio iframe noembed noframes script style textarea title video xmp');
const HIDE = oneOf('math noscript rp svg template');

const ADDRESS_CHARACTERS = 1000;

/** A quotation mark counts only at the start of a value. */
const ATTRIBUTES = `(?:=\\s*"[^"${BLOCK_END}]*"?|=\\s*'[^'${BLOCK_END}]*'?|=[^\\s>${BLOCK_END}]*|[^=>${BLOCK_END}])*`;

const MARKUP = new RegExp(
  [
    '<!--(?:-?>|[^]*?(?:-->|$))',
    String.raw`<!\[CDATA\[[^]*?(?:\]\]>|$)`,
    `<(?<slash>/?)(?<name>[a-z][^\\s/>${BLOCK_END}]*)(?<attributes>${ATTRIBUTES})(?<end>>?)`,
    `<[!?/][^>${BLOCK_END}]*>?`,
  ].join('|'),
  'gi',
);

interface Tag {
  name: string;
  closes: boolean;
  attributes: string;
}

/** `keepsBareTags` leaves a word such as `<String>`, which GitHub would take for an unknown tag. */
export function visibleHtml(html: string, keepsBareTags: boolean): string {
  const found = [...html.matchAll(MARKUP)].map((match) => ({ match, tag: tagOf(match) }));
  const lastEndTags = new Map(
    found.flatMap(({ match, tag }) => (tag?.closes ? [[tag.name, match.index] as const] : [])),
  );

  let shown = '';
  let at = 0;
  let hiding: { name: string; depth: number } | undefined;

  for (const { match, tag } of found) {
    if (match.index < at) continue;
    if (!hiding) shown += html.slice(at, match.index);
    at = match.index + match[0].length;

    if (!tag) continue;

    // An attribute that is left open takes in what follows, and where it would end cannot be told.
    if (!match.groups?.end && /["']/.test(tag.attributes)) return shown;

    if (hiding) {
      if (tag.name === hiding.name) hiding.depth += tag.closes ? -1 : 1;
      if (hiding.depth === 0) hiding = undefined;
      continue;
    }

    const { name, closes, attributes } = tag;
    const isClosed = (lastEndTags.get(name) ?? -1) >= at;
    const isBare = /^<\/?\w{1,40}>$/.test(match[0]);

    if (ALLOWED.has(name)) {
      shown += withoutAttributes(tag);
    } else if (!closes && isClosed && hidesContent(name)) {
      hiding = { name, depth: 1 };
    } else if (isBare && (keepsBareTags || HIDE_IF_CLOSED.has(name))) {
      shown += match[0];
    } else if (!closes && HIDE.has(name) && !attributes.endsWith('/')) {
      at = reachOf(html, match, name);
    }
  }

  return hiding ? shown : shown + html.slice(at);
}

/** An address is kept, though the page shows it only on a hover. Words in its place are not. */
export function isAddress(text: string): boolean {
  return text.length <= ADDRESS_CHARACTERS && /^(?!data:|javascript:)[^\s<>"]+$/i.test(text);
}

function tagOf({ groups = {} }: RegExpExecArray): Tag | undefined {
  const { slash, name, attributes = '' } = groups;
  return name ? { name: name.toLowerCase(), closes: slash === '/', attributes } : undefined;
}

function hidesContent(name: string): boolean {
  return HIDE.has(name) || HIDE_IF_CLOSED.has(name);
}

/** Where an element with no end tag ends: with its paragraph, if it is in one and is no template. */
function reachOf(html: string, { index }: RegExpExecArray, name: string): number {
  const isInSentence = /[^\s>][ ]?$/.test(html.slice(Math.max(0, index - 2), index));
  const end = isInSentence && name !== 'template' ? html.indexOf(BLOCK_END, index) : -1;

  return end < 0 ? html.length : end;
}

function withoutAttributes({ name, closes, attributes }: Tag): string {
  if (closes) return `</${name}>`;

  const wanted = { a: 'href', img: 'src' }[name];
  const all = attributes.matchAll(/([^\s/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g);
  const [, , ...values] = [...all].find(([, each]) => each?.toLowerCase() === wanted) ?? [];
  const address = values.join('');

  return wanted && isAddress(address) ? `<${name} ${wanted}="${address}">` : `<${name}>`;
}
