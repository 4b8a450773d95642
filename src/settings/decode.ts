import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, as a browser reads it: UTF-8, or UTF-16 if a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);

  // The decoder puts U+FFFD for what it cannot read. UTF-16 without a mark reads as many NULs.
  const damage = text.search(isUtf8(bytes) ? /\0/ : /\0|\ufffd/);
  if (damage < 0) return text;

  const line = text.slice(0, damage).split('\n').length;
  throw new Error(`line ${line} is not UTF-8 text. Save it as UTF-8.`);
}
