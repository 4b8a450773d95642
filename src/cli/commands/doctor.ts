import { Option, type Command } from 'commander';
import type { DoctorOptions } from '../../setup/doctor/doctor.js';
import { examples } from '../help.js';
import { loadSetup } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineDoctor(cli: Command, terminal: Terminal): void {
  cli
    .description('check the set-up, and give the fix for each finding')
    .option('--skip-checks', 'do not run the install command and the checks')
    .option('--live', 'also try the installation on GitHub, with a run that needs no model')
    .addOption(
      new Option('--model', 'as --live, and also ask the model for one word').implies({
        live: true,
      }),
    )
    .addHelpText('after', examples('doctor', 'doctor --live', 'doctor --live --model'))
    .action(async (options: DoctorOptions) => (await loadSetup()).runDoctor(terminal, options));
}
