import { readFile } from 'node:fs/promises';
import { findSessionLog } from '../operations/session-log.js';
import { printable, type Terminal } from './terminal.js';

export async function logs(terminal: Terminal, reference: string): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  const log = await readFile(await findSessionLog(clone, id, terminal.env), 'utf8');

  if (terminal.json) terminal.result({ issue: `S#${id}`, log }, '');
  else process.stdout.write(printable(log));
}
