// A program's stdin is a file without a name. Unlike a pipe it never blocks the writer, it can be
// opened as /dev/stdin, and it shows afterwards whether the program read it.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Input {
  descriptor: number;
  /** Ask once, after the program has ended. */
  wasRefused(): boolean;
  close(): void;
}

export function openInput(text: string): Input {
  const path = join(tmpdir(), `shipper-input-${randomUUID()}`);
  fs.writeFileSync(path, text, { mode: 0o600, flag: 'wx' });
  fs.utimesSync(path, 0, new Date());

  const descriptor = fs.openSync(path, 'r');
  fs.unlinkSync(path);

  function wasRefused(): boolean {
    // Reading stdin moves the position that we share. Reading /dev/stdin sets the access time.
    const { atimeMs, size } = fs.fstatSync(descriptor);
    return size > 0 && atimeMs === 0 && fs.readFileSync(descriptor).length === size;
  }

  return { descriptor, wasRefused, close: () => fs.closeSync(descriptor) };
}
