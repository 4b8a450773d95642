// `stop` and `close`, which both wait for the worker to end.

import type { Command } from 'commander';
import { showIssue } from '../describe.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import { commandIn, declareArguments, runOn } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineStop(cli: Command, terminal: Terminal): void {
  const verb = cli.name() === 'close' ? 'close' : 'stop';
  declareArguments(cli, verb).action(() => stop(terminal, cli, verb));
}

async function stop(terminal: Terminal, cli: Command, verb: 'stop' | 'close'): Promise<void> {
  const { follow, shouldWait } = await loadChanges();
  const [reference = ''] = cli.args;

  const { clone, record: asked, result } = await runOn(terminal, reference, commandIn(cli, verb));
  const waits = shouldWait(clone, cli.opts<Waiting>());
  const record = waits ? await follow(terminal, clone, asked) : asked;

  const response = result.needsComment || record.holder ? result.text : undefined;
  showIssue(terminal, record, clone.settings.remote, { response });
  if (record.holder?.cleanupFailure) process.exitCode = 1;
}
