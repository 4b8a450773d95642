// `note`, and `ask`, which is a note that changes nothing.

import type { Command } from 'commander';
import type { Words } from '../../core/inbox/receive.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import { declareArguments } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineNote(cli: Command, terminal: Terminal): void {
  passWords(cli, terminal, 'note');
}

export function defineAsk(cli: Command, terminal: Terminal): void {
  passWords(cli, terminal, 'ask');
}

function passWords(cli: Command, terminal: Terminal, verb: 'note' | 'ask'): void {
  declareArguments(cli, verb).action((issue: string, words: string[], options: Waiting) =>
    note(terminal, issue, { text: words.join(' '), onlyAsks: verb === 'ask' }, options),
  );
}

async function note(
  terminal: Terminal,
  reference: string,
  words: Omit<Words, 'by'>,
  waiting: Waiting,
) {
  const { applyNote, change, finish } = await loadChanges();
  const { clone, id } = await terminal.openIssue(reference);
  const by = await clone.actor('cli');

  const { record, result } = await change(clone, id, () => (draft, moment) => {
    return applyNote(draft, { ...words, by }, moment);
  });
  await finish(terminal, clone, record, {
    ...waiting,
    response: result.needsComment ? result.text : undefined,
    note: result.note,
  });
}
