// Reads JSON as people write it, with comments and trailing commas, and says where it is wrong.

import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type JSONVisitor,
  type ParseErrorCode,
} from 'jsonc-parser';
import { INVISIBLE } from './invisible.js';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

export function parseWithComments(original: string): { json: unknown; problem?: string } {
  // Between values they mean nothing. Inside one they are looked for in the original.
  const text = original.replace(new RegExp(INVISIBLE, 'g'), ' ');

  // The library's `parse` would take a key named `__proto__` for the object's prototype.
  const tree = parseTree(text, [], LENIENT);
  const json: unknown = tree ? getNodeValue(tree) : {};

  const problems: string[] = [];
  const keys: Set<string>[] = [];
  const note = (offset: number, what: string) => problems.push(`${placeOf(text, offset)}: ${what}`);

  const visitor: JSONVisitor = {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => void keys.pop(),

    onObjectProperty(key, offset) {
      if (keys.at(-1)?.has(key)) note(offset, `"${key}" is there twice. Keep one of the two.`);
      keys.at(-1)?.add(key);
    },

    // A check that the shell cannot find fails on the base too, and so would never block.
    onLiteralValue(_, offset, length) {
      const at = original.slice(offset, offset + length).search(INVISIBLE);
      if (at >= 0) note(offset + at, 'a no-break or zero-width space. Type that value again.');
    },

    onError(code, offset, length) {
      note(offset, syntaxError(code, text.slice(offset, offset + Math.min(length, 30))));
    },
  };

  visit(text, visitor, LENIENT);
  return { json, problem: problems[0] };
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function syntaxError(code: ParseErrorCode, near: string): string {
  const what = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  if (near.startsWith('```')) return 'a Markdown code fence. Delete it, and the one at the end.';

  const fix = /['“”‘’]/.test(near) ? ' Use straight double quotes.' : '';

  return `${what}${near && ` at ${near}`}.${fix}`;
}
