// What a browser shows of the HTML that GitHub lets through.

import {
  defaultTreeAdapter,
  html as dom,
  parseFragment,
  type DefaultTreeAdapterTypes,
} from 'parse5';

type Element = DefaultTreeAdapterTypes.Element;
type Node = DefaultTreeAdapterTypes.ChildNode;

// Code points that no text may use. The last two stand for characters that the parser must leave alone.
const BLOCK = '\ufdd2';
const OWN_TAG = '\ufdd3';
const AMPERSAND = '\ufdd4';
const LESS_THAN = '\ufdd5';

const NUMBERED_BLOCK = new RegExp(`${BLOCK}(\\d+)${BLOCK}`, 'g');

const oneOf = (names: string) => new Set(names.split(/\s+/));

const ALLOWED = oneOf(`a abbr b bdo blockquote br caption cite code dd del details dfn div dl dt em
  figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p picture pre q rt ruby s samp small
  span strike strong sub summary sup table tbody td tfoot th thead time tr tt ul var wbr`);

const PLAYERS = oneOf('audio video');
const HIDING = oneOf('audio math noscript rp svg template video');

const DISARMED_NAME = '(iframe|noembed|noframes|plaintext|script|style|textarea|title|xmp)';

/** GitHub's Markdown turns these tags into text, before any HTML is parsed. */
const DISARMED = new RegExp(String.raw`<(?=/?${DISARMED_NAME}[\s/>])`, 'gi');

/** A pair of them is still left out, so that nothing depends on every server doing that. */
const DISARMED_PAIR = new RegExp(
  String.raw`${LESS_THAN}${DISARMED_NAME}\b[^${LESS_THAN}]*${LESS_THAN}/\1\s*>`,
  'gi',
);

const BODY = defaultTreeAdapter.createElement('div', dom.NS.HTML, []);

const ADDRESS_CHARACTERS = 1000;
const MAX_DEPTH = 400;

class TooComplex extends Error {}

/** A block of Markdown, inside the elements that it has on the page. Those end what it leaves open. */
export function asBlock(text: string, ...elements: string[]): string {
  const starts = elements.map((name) => `<${name} ${OWN_TAG}>`);
  const ends = elements.map((name) => `</${name}>`).reverse();

  return [...starts, BLOCK, text, ...ends].join('');
}

/** `keepsBareTags` leaves a word such as `<String>`, which GitHub would take for an unknown tag. */
export function visibleHtml(html: string, keepsBareTags: boolean): string {
  const blocks = withWordsHeld(html, keepsBareTags)
    .replaceAll('&', AMPERSAND)
    .split(BLOCK)
    .map((text, number) => `${BLOCK}${number}${BLOCK}${text}`);

  // A tag or a comment that a block leaves open takes in markup that only GitHub knows, so where it
  // ends cannot be told.
  const whole = read(blocks.join(''));
  const swallowed = blocks.findIndex((_, number) => !whole.blocks.has(number));
  const { shown } = swallowed < 0 ? whole : read(blocks.slice(0, swallowed).join(''));

  return shown.replace(DISARMED_PAIR, '').replaceAll(LESS_THAN, '<').replaceAll(AMPERSAND, '&');
}

/** An address is kept, though the page shows it only on a hover. Words in its place are not. */
export function isAddress(text: string): boolean {
  return text.length <= ADDRESS_CHARACTERS && /^(?!data:|javascript:)[^\s<>"]+$/i.test(text);
}

/** Without its end tag, `<video>` is only a word in angle brackets. */
function withWordsHeld(html: string, keepsBareTags: boolean): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)\w+/g));

  return html
    .replace(DISARMED, LESS_THAN)
    .replace(/<(?=\/?([a-z]\w{0,39})>)/gi, (mark, typed: string) => {
      const name = typed.toLowerCase();
      const isMarkup = ALLOWED.has(name) || (HIDING.has(name) && closed.has(name));
      return !isMarkup && (keepsBareTags || PLAYERS.has(name)) ? LESS_THAN : mark;
    });
}

/** Gives the text with only harmless tags, and the numbers of the blocks that began as text. */
function read(html: string): { shown: string; blocks: Set<number> } {
  const parts: string[] = [];
  const blocks = new Set<number>();
  const started = new Set<number>();

  function visit(node: Node, isShown: boolean): void {
    if (defaultTreeAdapter.isTextNode(node)) {
      for (const [, number] of node.value.matchAll(NUMBERED_BLOCK)) blocks.add(Number(number));
      if (isShown) parts.push(node.value.replace(NUMBERED_BLOCK, ''));
    }
    if (!defaultTreeAdapter.isElementNode(node)) return;

    const { tagName, attrs, sourceCodeLocation: place } = node;
    const isKept = isShown && ALLOWED.has(tagName) && !attrs.some(({ name }) => name === OWN_TAG);

    // The parser adds elements that nobody wrote, and opens again those that a block's end closed.
    if (isKept && place && !started.has(place.startOffset)) parts.push(startTagOf(node));
    if (place) started.add(place.startOffset);

    for (const child of childrenOf(node)) visit(child, isShown && !HIDING.has(tagName));
    if (isKept && place?.endTag) parts.push(`</${tagName}>`);
  }

  for (const node of parse(html)) visit(node, true);
  return { shown: parts.join(''), blocks };
}

/** Stops where the tree gets deeper than GitHub's own parser allows, or larger than its source. */
function parse(html: string): Node[] {
  let root: Element | undefined;
  let [depth, elements] = [0, 0];

  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPop() {
      depth -= 1;
    },
    onItemPush(element: Element) {
      root ??= element;
      if (++depth > MAX_DEPTH || ++elements > html.length) throw new TooComplex();
    },
  };

  try {
    const options = { treeAdapter, scriptingEnabled: false, sourceCodeLocationInfo: true };
    return parseFragment(BODY, html, options).childNodes;
  } catch (error) {
    if (error instanceof TooComplex) return root?.childNodes ?? [];
    throw error;
  }
}

function childrenOf(element: Element | DefaultTreeAdapterTypes.Template): Node[] {
  return 'content' in element ? element.content.childNodes : element.childNodes;
}

function startTagOf({ tagName, attrs }: Element): string {
  const wanted = { a: 'href', img: 'src' }[tagName];
  const address = attrs.find(({ name }) => name === wanted)?.value ?? '';

  return isAddress(address) ? `<${tagName} ${wanted}="${address}">` : `<${tagName}>`;
}
