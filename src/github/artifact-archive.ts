// Unpacks an artifact. The job that made it ran an agent, so nothing in it is trusted.

import { constants, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Entry } from 'yauzl';
import { LIMITS } from '../core/limits.js';
import { OUTCOME_FILES } from '../core/outcome.js';
import { messageOf } from '../core/refusal.js';

/** Downloading it again would not help. */
export class InvalidArtifact extends Error {
  override readonly name = 'InvalidArtifact';
}

const FILE_LIMITS = new Map<string, number>([
  [OUTCOME_FILES.outcome, LIMITS.outcomeBytes],
  [OUTCOME_FILES.bundle, LIMITS.bundleBytes],
  [OUTCOME_FILES.patch, LIMITS.bundleBytes],
  [OUTCOME_FILES.conversation, LIMITS.conversationBytes],
  [OUTCOME_FILES.log, LIMITS.logBytes],
]);

/** Settle opens neither, so one that is too large is left out and costs no work. */
const DISPENSABLE: string[] = [OUTCOME_FILES.patch, OUTCOME_FILES.log];

export const MAX_ARCHIVE_BYTES = [...FILE_LIMITS.values()].reduce((sum, bytes) => sum + bytes);

const MAX_ENTRIES = 100;

export function checkArchiveSize(bytes: number): void {
  checkSize('The artifact', bytes, MAX_ARCHIVE_BYTES);
}

/** Writes the files that an outcome may have into `folder`, and nothing else anywhere. */
export async function extractOutcome(archive: string, folder: string): Promise<void> {
  checkArchiveSize((await stat(archive)).size);
  const { default: yauzl } = await import('yauzl');

  try {
    // The reader throws on a path that escapes, and on an entry that outgrows its stated size.
    const zip = await yauzl.openPromise(archive);
    const seen = new Set<string>();

    for await (const entry of zip.eachEntry()) {
      checkEntry(entry, seen);
      seen.add(entry.fileName);

      const limit = FILE_LIMITS.get(entry.fileName);
      if (limit === undefined) continue;
      if (entry.uncompressedSize > limit && DISPENSABLE.includes(entry.fileName)) continue;

      checkSize(`The artifact's ${entry.fileName}`, entry.uncompressedSize, limit);
      const content = await zip.openReadStreamPromise(entry);
      await pipeline(content, createWriteStream(join(folder, entry.fileName)));
    }
  } catch (error) {
    throw error instanceof InvalidArtifact || isSystemError(error) ? error : unreadable(error);
  }
}

function checkEntry({ fileName, externalFileAttributes }: Entry, seen: Set<string>): void {
  const name = shown(fileName);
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
    ? `The artifact has a path that escapes its folder: ${shown(path)}.`
    : `The artifact is not a sound zip archive: ${shown(messageOf(error))}.`;

  return new InvalidArtifact(message, { cause: error });
}

/** A full disk is this machine's fault, and must not cost the outcome. */
function isSystemError(error: unknown): boolean {
  return typeof error === 'object' && error !== null && 'syscall' in error;
}

/** The reason ends up in a comment, and the names in it are the archive's. */
function shown(text: string): string {
  return text.slice(0, 200).replace(/[^\w ./-]/g, '?');
}
