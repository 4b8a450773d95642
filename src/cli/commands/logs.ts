import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { findRecord } from '../../operations/record/find.js';
import type { Clone } from '../../operations/wiring/open-clone.js';
import { findSessionLog } from '../../operations/commands/session-log.js';
import { foldersOf } from '../../worker/local/folders.js';
import { LogTail } from '../log-tail.js';
import { printable, type Terminal } from '../terminal.js';

const POLL_MS = 200;

export function defineLogs(cli: Command, terminal: Terminal): void {
  cli
    .description("print the latest worker's session log, and follow it if it runs here")
    .argument('<issue>')
    .option('--no-follow', 'print only what there is so far')
    .action((issue: string, { follow }: { follow: boolean }) => logs(terminal, issue, follow));
}

async function logs(terminal: Terminal, reference: string, follow: boolean): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  if (follow && !terminal.json && (await followWorker(clone, id))) return;

  const log = await readFile(await findSessionLog(clone, id, terminal.env), 'utf8');

  if (terminal.json) terminal.result({ issue: `S#${id}`, log }, '');
  else process.stdout.write(printable(log));
}

/** Prints the log of a worker that runs in this clone until it ends. False if there is none. */
async function followWorker(clone: Clone, id: number): Promise<boolean> {
  const { holder, workers } = await findRecord(clone, id);
  if (holder?.place.runner !== 'local' || holder.nonce !== workers.at(-1)?.nonce) return false;

  const runner = await clone.runner('local');
  const isWriting = async () => {
    const inspection = await runner.inspect(holder);
    return inspection.state === 'alive' && inspection.supervised;
  };
  if (!(await isWriting())) return false;

  const tail = new LogTail(foldersOf(clone.repository.gitDir, holder.nonce).log);
  do {
    printNew(tail);
    await clone.clock.sleep(POLL_MS);
  } while (await isWriting());

  printNew(tail);
  return true;
}

function printNew(tail: LogTail): void {
  for (let text; (text = tail.newLines().join('\n'));) process.stdout.write(printable(text));
}
