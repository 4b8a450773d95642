import type { Command } from 'commander';
import { showIssue } from '../describe.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import { runOn } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineStop(cli: Command, terminal: Terminal): void {
  cli
    .argument('<issue>')
    .action((issue: string, options: Waiting) => stop(terminal, issue, options));
}

async function stop(terminal: Terminal, reference: string, waiting: Waiting): Promise<void> {
  const { follow, shouldWait } = await loadChanges();
  const { clone, record: asked, result } = await runOn(terminal, reference, { verb: 'stop' });
  const record = shouldWait(clone, waiting) ? await follow(terminal, clone, asked) : asked;

  const response = result.needsComment || record.holder ? result.text : undefined;
  showIssue(terminal, record, clone.settings.remote, { response });
  if (record.holder?.cleanupFailure) process.exitCode = 1;
}
