import type { Command } from 'commander';
import type { Command as IssueCommand } from '../../core/commands/commands.js';
import type { IssueRecord } from '../../core/record/record.js';
import { showBoard } from '../board.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import { runRow } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineShip(cli: Command, terminal: Terminal): void {
  cli
    .argument('[issue]')
    .option('--auto', "ship all of Shipper's issues: by priority, then furthest along, then oldest")
    .action(async (issue: string | undefined, options: Waiting & { auto?: true }) => {
      if (!issue === !options.auto) cli.error('give either an issue or --auto');

      await (issue ? runRow(terminal, cli, 'ship') : shipAll(terminal, options));
    });
}

async function shipAll(
  terminal: Terminal,
  { until, base, ...waiting }: Waiting & Omit<IssueCommand<'ship'>, 'verb'>,
): Promise<void> {
  const { follow, hasFailed, shipBacklog, shouldWait } = await loadChanges();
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
