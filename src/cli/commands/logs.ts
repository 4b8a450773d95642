import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { IssueRecord } from '../../core/record/record.js';
import { findLog, logIn, noLog } from '../../operations/commands/session-log.js';
import { findRecord } from '../../operations/record/find.js';
import type { Clone } from '../../operations/wiring/open-clone.js';
import {
  type IssueSession,
  sessionJson,
  sessionLine,
  sessionsNamed,
  sessionsOf,
} from '../../text/session/sessions.js';
import { foldersOf } from '../../worker/local/folders.js';
import { examples } from '../help.js';
import { LogTail } from '../log-tail.js';
import { printable, type Terminal } from '../terminal.js';

const POLL_MS = 200;

interface Options {
  follow: boolean;
  list?: boolean;
}

export function defineLogs(cli: Command, terminal: Terminal): void {
  cli
    .description("print a session's log, and follow it if it runs here")
    .argument('<issue>')
    .argument('[session]', 'a step, for all its sessions, or a number (default: the latest)')
    .option('--list', 'list the sessions, with their numbers')
    .option('--no-follow', 'print only what there is so far')
    .addHelpText('after', examples('logs 42 --list', 'logs 42 implement', 'logs 42 3'))
    .action((issue: string, session: string | undefined, options: Options) =>
      logs(terminal, issue, session, options),
    );
}

async function logs(
  terminal: Terminal,
  reference: string,
  name: string | undefined,
  options: Options,
) {
  const { clone, id } = await terminal.openIssue(reference);
  const record = await findRecord(clone, id);
  const named = sessionsNamed(record, name);
  const issue = `S#${id}`;

  if (options.list) {
    const listed = name === undefined ? sessionsOf(record) : named;
    terminal.result(
      { issue, sessions: listed.map(sessionJson) },
      listed.map(sessionLine).join('\n'),
    );
    return;
  }

  const sessions = [];
  let whole = '';

  for (const session of named) {
    if (named.length > 1) terminal.print(`**Session ${sessionLine(session)}**`);
    if (options.follow && !terminal.json && (await followWorker(clone, record, session))) continue;

    const found = await findLog(clone, id, session, terminal.env);
    sessions.push({
      ...sessionJson(session),
      missing: 'missing' in found ? found.missing : undefined,
    });

    if ('folder' in found) {
      const log = await readFile(logIn(found.folder), 'utf8');
      if (terminal.json) whole += log;
      else process.stdout.write(printable(log));
    } else if (sessions.filter(({ missing }) => missing).length === named.length) {
      throw noLog(session, found.missing);
    } else {
      terminal.warn(noLog(session, found.missing).message);
    }
  }

  terminal.result({ issue, log: whole, sessions }, '');

  const total = sessionsOf(record).length;
  if (name === undefined && total > 1 && terminal.interactive) {
    terminal.progress(
      `That was the last of ${total} sessions. \`shipper logs ${id} --list\` lists them.`,
    );
  }
}

/** Prints the log of a worker that runs in this clone until it ends. False if this is none. */
async function followWorker(clone: Clone, { holder }: IssueRecord, { isRunning }: IssueSession) {
  if (!isRunning || holder?.place.runner !== 'local') return false;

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
