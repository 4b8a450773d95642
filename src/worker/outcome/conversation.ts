// Carries an agent's conversation from one holder to the next, as an archive of its `stateDir`.

import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { LIMITS } from '../../core/limits.js';
import { messageOf } from '../../core/refusal.js';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import { EarlyExit } from '../early-exit.js';
import { hasCode } from '../error-code.js';
import { holdsSecret, redact } from '../secrets.js';
import { appendNote } from '../session-log.js';
import type { StepContext } from '../step-context.js';
import { readOutcome } from './read.js';

/** Every command can reach this file, and few of them need the library. */
const loadTar = () => import('tar');

/** `earlier` is the folder of the outcome that the session names, if it could be had. */
export async function restoreConversation(context: StepContext, earlier?: string): Promise<void> {
  const { session, record, folders, progress } = context;
  await mkdir(folders.stateDir, { recursive: true });

  if (!session.saved || earlier === undefined) {
    if (!session.saved && !record.rounds.some((round) => round.session === session.id)) return;

    context.log(
      'The saved conversation is not available, so the agent starts from the recorded questions and answers.',
    );
    progress.update({ start: 'rebuilt' });
    return;
  }

  const delivery = await readOutcome(earlier);
  const problem =
    delivery.kind === 'outcome' && delivery.outcome.session !== session.id
      ? 'belongs to another session'
      : await unpackConversation(earlier, session.saved.digest, folders.stateDir);
  if (problem) throw mismatch(problem);

  context.log('Resuming the saved conversation.');
  progress.update({ start: 'resumed', hasConversation: true });
}

/** Says what is wrong with the archive, if it cannot be used. */
export async function unpackConversation(
  outcomeDir: string,
  digest: string,
  stateDir: string,
): Promise<string | undefined> {
  const file = join(outcomeDir, OUTCOME_FILES.conversation);
  const changed = 'is missing or has changed (it does not match its recorded digest)';

  try {
    if ((await digestOf(file)) !== digest) return changed;
  } catch (error) {
    return hasCode(error, 'ENOENT') ? changed : `cannot be read (${messageOf(error)})`;
  }

  // `tar` itself refuses paths that leave the folder.
  const tar = await loadTar();
  let bytes = 0;
  tar.extract({
    file,
    cwd: stateDir,
    sync: true,
    preserveOwner: false,
    filter: (_, entry) =>
      'type' in entry &&
      (entry.type === 'File' || entry.type === 'Directory') &&
      (bytes += entry.size) <= LIMITS.conversationBytes,
  });
  return bytes > LIMITS.conversationBytes ? 'is larger than the size limit' : undefined;
}

/** The archive's digest. Without one the next worker reads the recorded rounds, so none is fatal. */
export async function packConversation(
  stateDir: string,
  outcomeDir: string,
  secrets: string[],
): Promise<string | undefined> {
  const file = join(outcomeDir, OUTCOME_FILES.conversation);

  try {
    const entries = await redactedEntries(stateDir, secrets);
    const options = { file, cwd: stateDir, gzip: true, portable: true, noDirRecurse: true };
    await (await loadTar()).create(options, entries);

    // Data that does not compress grows in an archive, and settle would refuse the whole outcome.
    checkSize((await lstat(file)).size);

    return await digestOf(file);
  } catch (error) {
    appendNote(outcomeDir, redact(`The conversation was not saved: ${messageOf(error)}`, secrets));
    await rm(file, { force: true });

    return undefined;
  }
}

/** What to pack. A binary file that holds a secret is left out. */
async function redactedEntries(stateDir: string, secrets: string[]): Promise<string[]> {
  const entries: string[] = [];

  for (const [entry, stats] of await entriesIn(stateDir)) {
    const path = join(stateDir, entry);
    const isSafe = stats.isDirectory() || (await redactFile(path, stats.nlink > 1, secrets));
    if (isSafe) entries.push(entry);
  }
  return entries;
}

/** Folders and regular files, but no links. No file is read, so too much is refused at once. */
async function entriesIn(stateDir: string): Promise<Map<string, Stats>> {
  const entries = new Map<string, Stats>();
  let bytes = 0;

  const visit = async (entry: string): Promise<void> => {
    const path = join(stateDir, entry);
    const stats = await lstat(path);

    if (stats.isDirectory()) {
      entries.set(entry, stats);
      for (const name of await readdir(path)) await visit(`${entry}/${name}`);
    } else if (stats.isFile()) {
      bytes += stats.size;
      checkSize(bytes);
      entries.set(entry, stats);
    }
  };

  await visit('.');
  if (!entries.get('.')?.isDirectory()) {
    throw new Error('its folder was replaced by a file or a link');
  }

  return entries;
}

function checkSize(bytes: number): void {
  if (bytes > LIMITS.conversationBytes) {
    throw new Error(`it is larger than the limit of ${LIMITS.conversationBytes / 2 ** 20} MB`);
  }
}

/** False if the file cannot be made safe. */
async function redactFile(path: string, linked: boolean, secrets: string[]): Promise<boolean> {
  const content = await readFile(path);
  const text = content.toString();

  const tainted = holdsSecret(text, secrets);
  if (tainted && !isUtf8(content)) return false;

  if (tainted || linked) {
    // A new file, so that the other names of a hard link keep their content.
    await rm(path);
    await writeFile(path, tainted ? redact(text, secrets) : content);
  }
  return true;
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);

  return hash.digest('hex');
}

function mismatch(problem: string): EarlyExit {
  return EarlyExit.failed(
    'reconstruction_mismatch',
    `The saved conversation ${problem}, so no agent was started. Every answer is kept.`,
  );
}
