import type { Command } from '../core/commands.js';
import type { IssueRecord } from '../core/record.js';
import { nameOf } from '../core/reference.js';
import type { Words } from '../core/transitions/take-note.js';
import { change } from '../operations/commands/change.js';
import { createIssue } from '../operations/commands/create-issue.js';
import { runCommand } from '../operations/commands/run-command.js';
import { shipBacklog } from '../operations/commands/ship-backlog.js';
import { applyNote } from '../operations/record/apply-reply.js';
import type { Draft } from '../operations/record/create.js';
import { viewOf } from '../text/view.js';
import { showBoard } from './board.js';
import { finish, follow, hasFailed, shouldWait, type Waiting } from './follow.js';
import type { Terminal } from './terminal.js';

export async function create(terminal: Terminal, draft: Draft): Promise<void> {
  const clone = await terminal.openClone();
  const record = await createIssue(clone, draft, (await clone.actor('cli')).name);

  terminal.issue = record.id;
  terminal.result(
    viewOf(record),
    `Created ${nameOf(record)}: ${record.title}\n\`/shipper groom\` starts work on it.`,
  );
}

export async function runAndFollow(
  terminal: Terminal,
  reference: string,
  command: Command,
  waiting: Waiting,
) {
  const { clone, id } = await terminal.openIssue(reference);
  const { record, result } = await runCommand(clone, id, { command, by: await clone.actor('cli') });

  const response = result.isNews ? result.text : undefined;
  await finish(terminal, clone, record, { ...waiting, response });
}

export async function note(
  terminal: Terminal,
  reference: string,
  words: Omit<Words, 'by'>,
  waiting: Waiting,
) {
  const { clone, id } = await terminal.openIssue(reference);
  const by = await clone.actor('cli');

  const { record, result } = await change(clone, id, () => (draft, moment) => {
    return applyNote(draft, { ...words, by }, moment);
  });
  await finish(terminal, clone, record, {
    ...waiting,
    response: result.needsComment ? result.text : undefined,
    note: record.notes.findLastIndex(({ text }) => text === words.text),
  });
}

export async function shipAll(
  terminal: Terminal,
  { until, base, ...waiting }: Waiting & Omit<Command<'ship'>, 'verb'>,
): Promise<void> {
  const clone = await terminal.openClone();
  const started = await shipBacklog(clone, await clone.actor('cli'), { until, base });

  // They work side by side, and the last to be followed has then usually finished already.
  const records: IssueRecord[] = [];
  for (const record of started) {
    const waits = shouldWait(clone, waiting) && !process.exitCode;
    records.push(waits ? await follow(terminal, clone, record) : record);
  }

  showBoard(
    terminal,
    records,
    'No issue can go on by itself. `shipper inbox` shows what waits for you.',
  );
  if (records.some(hasFailed)) process.exitCode ??= 1;
}
