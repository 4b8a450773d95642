import { LIMITS } from '../../core/limits.js';

const CONTAINER = /[ \t]*(>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/gy;
const FENCE = /^\s*(?:```[^`]*$|~~~)/;
const RULE = /^[-* \t]*$/;

/** Whether quotes and lists nest past the limit, judged by their marks and without the parser. */
export function nestsTooDeeply(markdown: string): boolean {
  let listColumns: number[] = [];
  let fenced = false;

  for (const line of markdown.split(/\r\n?|\n/)) {
    if (FENCE.test(line)) fenced = !fenced;
    if (fenced || RULE.test(line)) continue;

    let quotes = 0;

    for (const { 0: prefix, 1: mark = '', index } of line.matchAll(CONTAINER)) {
      const column = index + prefix.length - mark.length;

      if (mark === '>') quotes++;
      else listColumns = [...listColumns.filter((outer) => outer < column), column];

      const lists = listColumns.filter((outer) => outer <= column).length;
      if (quotes + lists > LIMITS.markdownDepth) return true;
    }
  }

  return false;
}
