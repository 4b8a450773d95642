// Edits the settings in place, so that comments, order and layout stay.

import { applyEdits, findNodeAtLocation, getNodeValue, modify, parseTree } from 'jsonc-parser';
import { readText, SETTINGS_FILE } from '../../settings/load.js';
import { resolveSettings, settingsSchema, type Settings } from '../../settings/schema.js';
import { formatJson } from '../format-json.js';
import type { FileChange, WorkingTree } from '../working-tree.js';

/** Without a value, the key is removed. */
export interface Edit {
  path: string[];
  value?: unknown;
}

/** Follows what is detected, but never over a value that the user has set, changed or deleted. */
export function followDetected(
  current: Record<string, unknown>,
  before: Record<string, unknown>,
  now: Record<string, unknown>,
): Edit[] {
  return Object.entries(now)
    .filter(([key]) => isSame(current[key], before[key]))
    .map(([key, value]) => ({ path: [key], value }));
}

export function editSettings(tree: WorkingTree, edits: Edit[], file = SETTINGS_FILE): FileChange {
  const original = readText(tree.top, file);
  const text = withEdits(original, edits);
  if (text === original) return { path: file, action: 'unchanged' };

  // A new file has no layout of its own to keep.
  return tree.write(file, original ? text : formatJson(valueAt(text, [])));
}

/** The shared settings as they would be. It writes nothing. */
export function settingsAfter(tree: WorkingTree, edits: Edit[]): Settings {
  const text = withEdits(readText(tree.top, SETTINGS_FILE), edits);
  return resolveSettings(settingsSchema.parse(valueAt(text, [])));
}

function withEdits(original: string, edits: Edit[]): string {
  const start = parseTree(original) ? original : `${original}${original && '\n'}{}\n`;

  // New keys go to the top, the last one first. At the end they would take a line's comment.
  return edits.toReversed().reduce(apply, start);
}

function apply(text: string, { path, value }: Edit): string {
  if (isSame(valueAt(text, path), value)) return text;

  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  const getInsertionIndex = (keys: string[]) => (keys[0] === '$schema' ? 1 : 0);

  return applyEdits(text, modify(text, path, value, { formattingOptions, getInsertionIndex }));
}

function valueAt(text: string, path: string[]): unknown {
  const top = parseTree(text);
  const node = top && findNodeAtLocation(top, path);
  return node && getNodeValue(node);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
