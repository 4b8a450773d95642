import type { Command } from 'commander';
import { examples } from '../help.js';
import { loadReport } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineReport(cli: Command, terminal: Terminal): void {
  cli
    .description('write the report of an issue, or of the backlog, as one HTML file')
    .argument('[issue]')
    .option('--out <file>', 'where to write it, in place of .git/shipper/reports/')
    .addHelpText('after', examples('report', 'report 42 --out report.html'))
    .action(async (issue: string | undefined, { out }: { out?: string }) => {
      await (await loadReport()).report(terminal, issue, out);
    });
}
