// A paragraph, a heading or a table's cell, written again with only what its tokens show.

import type { Token } from 'markdown-it';
import { isAddress } from './html.js';
import { withoutInvisible, withoutInvisibleInCode } from './invisible.js';

/** Keeps text from being read as HTML, by putting a number in its place until that has been done. */
export class Literals {
  private readonly texts: string[] = [];

  hold(text: string): string {
    return `\ufdd0${this.texts.push(text) - 1}\ufdd1`;
  }

  holdCode(text: string): string {
    return this.hold(withoutInvisibleInCode(text));
  }

  holdBrackets(text: string): string {
    return text.replace(/[<>]+/g, (brackets) => this.hold(brackets));
  }

  restore(text: string): string {
    return text.replace(/\ufdd0(\d+)\ufdd1/g, (_, index: string) => this.texts[+index] ?? '');
  }
}

/** `written` has the labels whose address has been given, so that a short text cannot grow long. */
export function visibleInline(tokens: Token[], literals: Literals, written: Set<unknown>): string {
  const parts: string[] = [];
  let link: { token: Token; from: number } | undefined;

  function target(token: Token, attribute: string): string {
    const address = String(token.attrGet(attribute));
    const label = token.meta?.label ?? token;
    if (written.has(label) || !isAddress(address)) return '';

    written.add(label);
    return `(${address})`;
  }

  for (const token of tokens) {
    const { type, content, markup } = token;

    if (markup === 'autolink') {
      parts.push(literals.hold(type === 'link_open' ? '<' : '>'));
    } else if (type === 'link_open') {
      link = { token, from: parts.length };
    } else if (type === 'link_close' && link) {
      const words = parts.splice(link.from).join('');
      if (withoutInvisible(words).trim()) parts.push(`[${words}]${target(link.token, 'href')}`);
    } else if (type === 'image') {
      parts.push(`![]${target(token, 'src')}`);
    } else if (type === 'code_inline') {
      const padding = /^`|`$/.test(content) ? ' ' : '';
      parts.push(literals.holdCode([markup, padding, content, padding, markup].join('')));
    } else if (type === 'html_inline') {
      if (!/^<[!?]/.test(content)) parts.push(content);
    } else if (type === 'text_special') {
      parts.push(/^\\[<>&]/.test(markup) ? literals.hold(markup) : markup);
    } else {
      parts.push(type === 'hardbreak' ? '\\\n' : literals.holdBrackets(content));
    }
  }

  return parts.join('');
}
