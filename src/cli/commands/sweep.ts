import type { Command } from 'commander';
import { plural } from '../../text/figures.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import { prunedText } from '../../text/pruned.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineSweep(cli: Command, terminal: Terminal): void {
  cli
    .description('clean up after ended workers, restart lost requests and read missed comments')
    .action(() => sweepOnce(terminal));
}

async function sweepOnce(terminal: Terminal): Promise<void> {
  const { sweep } = await loadChanges();
  const swept = await sweep(await terminal.openClone());
  const { visited, postponed, problems, pruned } = swept;

  const rest = postponed > 0 ? ` ${postponed} more will wait for the next sweep.` : '';
  terminal.result(
    swept,
    paragraphs(
      `Looked at ${plural(visited.length, 'issue')}.${rest}`,
      prunedText(pruned),
      bullets(problems),
    ),
  );
  if (problems.length > 0) process.exitCode = 1;
}
