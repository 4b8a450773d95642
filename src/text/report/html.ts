// The only ways to make HTML. A string is always text, so nothing can be left unescaped by mistake.

import MarkdownIt from 'markdown-it';
import { LIMITS } from '../../core/limits.js';

class Html {
  constructor(readonly source: string) {}
}

export type { Html };
export type Content = Html | string | number | false | undefined | Content[];

const WEB_ADDRESS = /^https?:\/\//i;

const parser = new MarkdownIt({ linkify: true, maxNesting: LIMITS.markdownDepth });

// A picture would be an outside request, and a reference can repeat a long address without limit.
parser.disable(['image', 'reference']);
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.validateLink = (address) => WEB_ADDRESS.test(address);

// An author's headings must not enter the page's outline, and the page allows no `style` attribute.
Object.assign(parser.renderer.rules, {
  heading_open: () => '<p class="heading">',
  heading_close: () => '</p>',
  th_open: () => '<th>',
  td_open: () => '<td>',
});

/** A tag for templates. Put a value between tags or inside double quotes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Html {
  const pieces = parts.map((part, index) => part.replace(/\n +/g, '\n') + sourceOf(values[index]));
  return new Html(pieces.join(''));
}

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');

  return content === false || content === undefined ? '' : parser.utils.escapeHtml(String(content));
}

/** Any HTML in the Markdown stays text. */
export function prose(markdown: string): Html {
  return new Html(`<div class="prose">${parser.render(markdown)}</div>`);
}

export function inline(markdown: string): Html {
  return new Html(parser.renderInline(markdown));
}

/** Only the label, unless the address is one of the web. */
export function link(address: string | undefined, label: Content): Html {
  return address && WEB_ADDRESS.test(address)
    ? markup`<a href="${address}">${label}</a>`
    : markup`${label}`;
}

export function bytesOf({ source }: Html): number {
  return Buffer.byteLength(source);
}
