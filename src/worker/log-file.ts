// A file that is readable while it grows, and bounded.

import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../core/refusal.js';

interface LogFile {
  write(text: string): void;
  close(): void;
}

interface Format {
  /** Says that the file is full, and at the end how many bytes it has lost. */
  notice: (cutBytes?: number) => string;
  /** Each write is one line, of which a part would be useless. */
  wholeLines?: boolean;
}

const NOTICE_BYTES = 200;

/** Nine tenths of `maxBytes` are written as they come. Of the rest, the end is added on closing. */
export function openLogFile(
  path: string,
  maxBytes: number,
  { notice, wholeLines }: Format,
): LogFile {
  mkdirSync(dirname(path), { recursive: true });
  let file: number | undefined = openSync(path, 'w', 0o600);

  const endBytes = Math.floor(maxBytes / 10);
  let room = maxBytes - endBytes - NOTICE_BYTES;
  let overflow: LastBytes | undefined;
  let hasWarned = false;

  function append(data: string | Buffer): void {
    try {
      // Writing at once holds a loud program back, where a queue would fill our memory.
      if (file !== undefined) writeFileSync(file, data);
    } catch (error) {
      // A full disk must not end the process that has to stop the agent.
      if (!hasWarned) console.warn(`Part of the session log is lost: ${messageOf(error)}`);
      hasWarned = true;
    }
  }

  function keep(text: string): void {
    const bytes = Buffer.from(text);
    const fitting = bytes.subarray(0, wholeLines && bytes.length > room ? 0 : room);
    append(fitting);
    room = Math.max(0, room - bytes.length);

    if (fitting.length === bytes.length) return;
    if (!overflow) append(notice());
    overflow ??= new LastBytes(endBytes);
    overflow.add(bytes.subarray(fitting.length));
  }

  return {
    write: keep,

    close() {
      if (overflow) {
        const end = overflow.read();
        const start = wholeLines && overflow.dropped > 0 ? end.indexOf('\n') + 1 : 0;

        append(notice(overflow.dropped + start));
        append(end.subarray(start));
      }

      if (file !== undefined) closeSync(file);
      file = undefined;
    },
  };
}

/** A ring that keeps the latest bytes. */
class LastBytes {
  private readonly ring: Buffer;
  private total = 0;

  constructor(size: number) {
    this.ring = Buffer.alloc(size);
  }

  get dropped(): number {
    return Math.max(0, this.total - this.ring.length);
  }

  add(bytes: Buffer): void {
    for (let done = 0; done < bytes.length;) {
      const copied = bytes.copy(this.ring, this.total % this.ring.length, done);
      done += copied;
      this.total += copied;
    }
  }

  read(): Buffer {
    if (this.total < this.ring.length) return this.ring.subarray(0, this.total);

    const oldest = this.total % this.ring.length;
    return Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
  }
}
