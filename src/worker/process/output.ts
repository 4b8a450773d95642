// Reads a program's output in bounded memory, however much it prints.

import type { Readable } from 'node:stream';
import { MAX_LINE_CHARACTERS } from '../../core/ports/program.js';

const MAX_HELD_CHARACTERS = 64 * 1024;

/**
 * Passes on whole lines where it can, so that another stream's output does not land in the middle
 * of a secret. Resolves when the stream has closed.
 */
export function readText(stream: Readable, onText: (text: string) => void): Promise<void> {
  let held = '';

  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const text = held + chunk;
    const linesEnd = text.lastIndexOf('\n') + 1;
    const end = text.length - linesEnd > MAX_HELD_CHARACTERS ? text.length : linesEnd;

    held = text.slice(end);
    if (end > 0) onText(text.slice(0, end));
  });

  return new Promise((resolve) => {
    stream.on('close', () => {
      if (held) onText(`${held}\n`);
      resolve();
    });
  });
}

/** Lines come without their ending, and are cut off at `MAX_LINE_CHARACTERS`. */
export function splitLines(onLine: (line: string) => void) {
  let line = '';

  function finishLine(): void {
    onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
    line = '';
  }

  return {
    write(text: string): void {
      for (const [index, part] of text.split('\n').entries()) {
        if (index > 0) finishLine();
        line += part.slice(0, MAX_LINE_CHARACTERS - line.length);
      }
    },
    end(): void {
      if (line) finishLine();
    },
  };
}
