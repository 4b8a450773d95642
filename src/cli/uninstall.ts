import { resolve } from 'node:path';
import { openProject } from '../setup/project.js';
import { doneText, inventoryData, inventoryText } from '../setup/uninstall/report.js';
import { isEmpty, planUninstall, uninstall } from '../setup/uninstall/uninstall.js';
import { paragraphs } from '../text/markdown.js';
import { confirm } from './confirm.js';
import type { Terminal } from './terminal.js';

export interface UninstallOptions {
  yes?: boolean;
  export?: string;
}

export async function confirmAndUninstall(terminal: Terminal, options: UninstallOptions) {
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
