import type { Command } from 'commander';
import { readBacklog } from '../../operations/commands/backlog.js';
import { findRecord } from '../../operations/record/find.js';
import { troubleWith } from '../../text/force-stop.js';
import { showBoard } from '../board.js';
import { showIssue } from '../describe.js';
import type { Terminal } from '../terminal.js';

const NO_ISSUES =
  'Shipper has no issues yet. Start with `shipper new <title>` or `shipper groom <issue>`.';

export function defineStatus(cli: Command, terminal: Terminal): void {
  cli
    .description('show where an issue stands, or the board of all of them')
    .argument('[issue]')
    .action(async (issue?: string) => {
      if (issue) return status(terminal, issue);

      const { records, overview } = await readBacklog(await terminal.openClone());
      showBoard(terminal, records, NO_ISSUES, overview);
    });
}

async function status(terminal: Terminal, reference: string): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  const record = await findRecord(clone, id);

  // No sweep comes by on this machine, so the record alone could say "working" for ever.
  if (record.holder?.place.runner === 'local') {
    const trouble = troubleWith(await (await clone.runner('local')).inspect(record.holder));
    if (trouble && (await findRecord(clone, id)).version === record.version) terminal.warn(trouble);
  }

  showIssue(terminal, record, clone.settings.remote, { data: { history: record.history } });
}
