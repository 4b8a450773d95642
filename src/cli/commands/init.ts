import { InvalidArgumentError, Option, type Command } from 'commander';
import { CLI_NAMES } from '../../agents/registry.js';
import type { InitOptions } from '../../setup/init/init.js';
import { examples } from '../help.js';
import { loadInitGuide, loadSetup } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineInit(cli: Command, terminal: Terminal): void {
  cli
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
      if (terminal.interactive) await (await loadInitGuide()).guideInit(terminal, options);
      else await writeFiles(terminal, options);
    });
}

async function writeFiles(terminal: Terminal, options: InitOptions): Promise<void> {
  const { init, initData, initText } = await loadSetup();
  const done = await init(terminal, options);

  terminal.result(initData(done), initText(done));
  if (done.files.some(({ action }) => action === 'conflict')) process.exitCode = 1;
}

function actionOf(text: string): string {
  if (text === 'vendored' || /^[\w-][\w.-]*(\/[\w.-]+)+@[\w./+-]+$/.test(text)) return text;

  throw new InvalidArgumentError(
    'Give it as owner/repo@ref, such as acme/shipper@v1, or as `vendored` to go back to a copy.',
  );
}
