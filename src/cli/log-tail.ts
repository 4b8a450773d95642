import { closeSync, openSync, readSync } from 'node:fs';
import { hasCode } from '../worker/error-code.js';

const CHUNK_BYTES = 256 * 1024;

/** Reads a file as it grows, a chunk at a time, so that a flood of output costs the reader little. */
export class LogTail {
  private offset = 0;
  private readonly buffer = Buffer.allocUnsafe(CHUNK_BYTES);

  constructor(readonly path: string) {}

  newLines(): string[] {
    const chunk = this.buffer.subarray(0, this.read());
    const end = chunk.lastIndexOf('\n') + 1 || (chunk.length === CHUNK_BYTES ? CHUNK_BYTES : 0);

    this.offset += end;
    return chunk.toString('utf8', 0, end).split('\n');
  }

  private read(): number {
    let file: number | undefined;

    try {
      file = openSync(this.path, 'r');
      return readSync(file, this.buffer, 0, CHUNK_BYTES, this.offset);
    } catch (error) {
      // The worker has not opened its log yet.
      if (hasCode(error, 'ENOENT')) return 0;
      throw error;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
}
