import { InvalidArgumentError, Option, type Command } from 'commander';
import { CLI_NAMES } from '../../agents/registry.js';
import type { DoctorOptions } from '../../setup/doctor/doctor.js';
import type { InitOptions } from '../../setup/init/init.js';
import { examples } from '../help.js';
import { loadSetup } from '../load.js';
import type { Terminal } from '../terminal.js';
import type { UninstallOptions } from '../uninstall.js';

export function registerSetup(program: Command, terminal: Terminal): void {
  program
    .command('init')
    .description(
      'set Shipper up, and offer each step on GitHub; run it again to upgrade and keep your edits',
    )
    .addOption(new Option('--local', 'keep everything on this machine').conflicts('action'))
    .option(
      '--action <ref>',
      'use the Action at owner/repo@ref, in place of a vendored copy',
      actionOf,
    )
    .addOption(new Option('--agent <agent>', 'the default agent').choices(CLI_NAMES))
    .option('--sandbox', 'go back to the default: a sandbox that learns its hosts')
    .option('--no-sandbox', 'turn the sandbox off; with local workers, only on this machine')
    .addHelpText(
      'after',
      examples('init', 'init --local --agent codex', 'init --action acme/shipper@v1'),
    )
    .action(async (options: InitOptions) => {
      if (terminal.interactive) {
        await (await import('../guided-init.js')).guideInit(terminal, options);
      } else {
        await (await loadSetup()).runInit(terminal, options);
      }
    });

  program
    .command('doctor')
    .description('check the set-up, and give the fix for each finding')
    .option('--skip-checks', 'do not run the install command and the checks')
    .option('--live', 'also try the installation on GitHub, with a run that needs no model')
    .addOption(
      new Option('--model', 'as --live, and also ask the model for one word').implies({
        live: true,
      }),
    )
    .addHelpText('after', examples('doctor', 'doctor --live', 'doctor --live --model'))
    .action(async (options: DoctorOptions) => {
      await (await loadSetup()).runDoctor(terminal, options);
    });

  program
    .command('uninstall')
    .description('list what Shipper has added; once confirmed, export the records and remove it')
    .option('--yes', 'do it without asking')
    .option('--export <path>', 'a new folder for the export')
    .addHelpText('after', examples('uninstall', 'uninstall --yes --export ../shipper-records'))
    .action(async (options: UninstallOptions) => {
      await (await loadSetup()).confirmAndUninstall(terminal, options);
    });
}

function actionOf(text: string): string {
  if (text === 'vendored' || /^[\w-][\w.-]*(\/[\w.-]+)+@[\w./+-]+$/.test(text)) return text;

  throw new InvalidArgumentError(
    'Give it as owner/repo@ref, such as acme/shipper@v1, or as `vendored` to go back to a copy.',
  );
}
