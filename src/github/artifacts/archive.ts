// Unpacks an artifact. The job that made it ran an agent, so nothing in it is trusted.

import { constants, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl, { type Entry } from 'yauzl';
import { messageOf } from '../../core/refusal.js';
import { OUTCOME_SIZES } from '../../core/runs/outcome.js';

/** Downloading it again would not help. */
export class InvalidArtifact extends Error {
  override readonly name = 'InvalidArtifact';
}

export const MAX_ARCHIVE_BYTES = [...OUTCOME_SIZES.values()].reduce(
  (sum, { bytes }) => sum + bytes,
  0,
);

const MAX_ENTRIES = 100;

export function checkArchiveSize(bytes: number): void {
  checkSize('The artifact', bytes, MAX_ARCHIVE_BYTES);
}

/** Writes the files that an outcome may have into `folder`, and nothing else anywhere. */
export async function extractOutcome(archive: string, folder: string): Promise<void> {
  checkArchiveSize((await stat(archive)).size);

  try {
    // The reader throws on a path that escapes, and on an entry that outgrows its stated size.
    const zip = await yauzl.openPromise(archive);
    const seen = new Set<string>();

    for await (const entry of zip.eachEntry()) {
      checkEntry(entry, seen);
      seen.add(entry.fileName);

      const limit = OUTCOME_SIZES.get(entry.fileName);
      if (!limit || (limit.dispensable && entry.uncompressedSize > limit.bytes)) continue;

      checkSize(`The artifact's ${entry.fileName}`, entry.uncompressedSize, limit.bytes);
      const content = await zip.openReadStreamPromise(entry);
      await pipeline(content, createWriteStream(join(folder, entry.fileName)));
    }
  } catch (error) {
    throw error instanceof InvalidArtifact || isSystemError(error) ? error : unreadable(error);
  }
}

function checkEntry({ fileName, externalFileAttributes }: Entry, seen: Set<string>): void {
  const name = printable(fileName);
  const mode = externalFileAttributes >>> 16;

  if ((mode & constants.S_IFMT) === constants.S_IFLNK) {
    throw new InvalidArtifact(`The artifact's ${name} is a link.`);
  }
  if (seen.has(fileName)) throw new InvalidArtifact(`The artifact has ${name} twice.`);
  if (seen.size >= MAX_ENTRIES) {
    throw new InvalidArtifact(`The artifact has more than ${MAX_ENTRIES} entries.`);
  }
}

function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit) {
    throw new InvalidArtifact(`${what} is larger than the limit of ${limit / 1024 / 1024} MB.`);
  }
}

function unreadable(error: unknown): InvalidArtifact {
  const [, path] = /^(?:absolute|invalid relative) path: (.*)/s.exec(messageOf(error)) ?? [];
  const message = path
    ? `The artifact has a path that escapes its folder: ${printable(path)}.`
    : `The artifact is not a valid zip archive: ${printable(messageOf(error))}.`;

  return new InvalidArtifact(message, { cause: error });
}

/** A full disk is this machine's fault, and must not cost the outcome. */
function isSystemError(error: unknown): boolean {
  return typeof error === 'object' && error !== null && 'syscall' in error;
}

/** The reason ends up in a comment, and the names in it are the archive's. */
function printable(text: string): string {
  return text.slice(0, 200).replace(/[^\w ./-]/g, '?');
}
