import { resolve } from 'node:path';
import type { Command } from 'commander';
import { paragraphs } from '../../text/markdown.js';
import { confirm } from '../confirm.js';
import { examples } from '../help.js';
import { loadSetup } from '../load.js';
import type { Terminal } from '../terminal.js';

interface UninstallOptions {
  yes?: boolean;
  export?: string;
}

export function defineUninstall(cli: Command, terminal: Terminal): void {
  cli
    .description('list what Shipper has added; once confirmed, export the records and remove it')
    .option('--yes', 'do it without asking')
    .option('--export <path>', 'a new folder for the export')
    .addHelpText('after', examples('uninstall', 'uninstall --yes --export ../shipper-records'))
    .action((options: UninstallOptions) => confirmAndUninstall(terminal, options));
}

async function confirmAndUninstall(terminal: Terminal, options: UninstallOptions) {
  const { doneText, inventoryData, inventoryText, isEmpty, openProject, planUninstall, uninstall } =
    await loadSetup();

  const project = await openProject(terminal);
  const stamp = new Date().toISOString().replace(/[-:.]/g, '');
  const folder = options.export
    ? resolve(terminal.cwd, options.export)
    : resolve(project.tree.top, `shipper-export-${stamp}`);

  const found = await planUninstall(project, folder);
  const data = inventoryData(found);

  if (isEmpty(found)) {
    const doubt = found.labelsProblem && `Labels could not be listed. ${found.labelsProblem}`;
    terminal.result({ removed: false, ...data }, paragraphs('There is nothing to remove.', doubt));
    return;
  }

  if (!options.yes) {
    terminal.print(`${inventoryText(project, found, 'An uninstall exports, and then removes:')}\n`);

    if (!(await confirm(terminal))) {
      terminal.result(
        { removed: false, ...data },
        'Nothing was removed. To remove it, run `shipper uninstall --yes`.',
      );
      process.exitCode = 1;
      return;
    }
  }

  await uninstall(project, found, folder);
  terminal.result(
    { removed: true, export: folder, ...data },
    paragraphs(
      options.yes ? inventoryText(project, found, 'Removed:') : 'Shipper is removed.',
      doneText(project, found, folder),
    ),
  );
}
