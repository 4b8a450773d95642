// A program's text comes as a file without a name. Unlike a pipe it never blocks the writer, it can be
// opened as /dev/stdin, and it shows afterwards whether the program read it.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, type Writable } from 'node:stream';

export interface Input {
  stdin: number | 'pipe';
  /** Takes the started program's stdin, if that is a pipe. */
  feed(pipe: Writable | null): void;
  /** Ask once, after the program has ended. */
  wasRefused(): boolean;
  close(): void;
}

export function openInput(input: string | AsyncIterable<string>): Input {
  return typeof input === 'string' ? fileWith(input) : pipeFrom(Readable.from(input));
}

function pipeFrom(stream: Readable): Input {
  return {
    stdin: 'pipe',
    feed(pipe) {
      if (pipe) stream.pipe(pipe);
    },
    wasRefused: () => false,
    close: () => void stream.unpipe(),
  };
}

function fileWith(text: string): Input {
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

  return {
    stdin: descriptor,
    feed: () => undefined,
    wasRefused,
    close: () => fs.closeSync(descriptor),
  };
}
