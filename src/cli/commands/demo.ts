import { Option, type Command } from 'commander';
import { CLI_NAMES } from '../../agents/registry.js';
import type { DemoAgent } from '../guides/demo.js';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineDemo(cli: Command, terminal: Terminal): void {
  cli
    .description('take a sample issue to a merge in a scratch repository')
    .addOption(
      new Option('--agent <agent>', 'your own agent, in place of the scripted one')
        .choices(['scripted', ...CLI_NAMES])
        .default('scripted'),
    )
    .addHelpText('after', examples('demo', 'demo --agent claude'))
    .action(async ({ agent }: { agent: DemoAgent }) => {
      await (await loadChanges()).guideDemo(terminal, agent);
    });
}
