// `issue reconcile` and `issue restore`.

import type { Command } from 'commander';
import type { Finding } from '../../operations/commands/reconcile.js';
import { clockTime } from '../../text/figures.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import { showIssue } from '../describe.js';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineIssue(cli: Command, terminal: Terminal): void {
  cli.description('reconcile with GitHub, or restore a record');

  cli
    .command('reconcile')
    .description('show how GitHub differs from the records')
    .argument('[issue]')
    .option('--repair', 'fix the differences', false)
    .addHelpText('after', examples('issue reconcile', 'issue reconcile 42 --repair'))
    .action((issue: string | undefined, { repair }: { repair: boolean }) =>
      reconcileIssues(terminal, issue, repair),
    );

  cli
    .command('restore')
    .description('bring back the last good version of a corrupt record')
    .argument('<issue>')
    .action((issue: string) => restore(terminal, issue));
}

async function reconcileIssues(terminal: Terminal, reference: string | undefined, repair: boolean) {
  const { reconcile } = await loadChanges();
  const { clone, id } = reference
    ? await terminal.openIssue(reference)
    : { clone: await terminal.openClone(), id: undefined };
  const findings = await reconcile(clone, { id, repair });

  const canRepair = !repair && findings.some(({ drift }) => drift.length > 0);
  terminal.result(
    { findings },
    paragraphs(
      findings.length === 0 && 'No drift: everything matches the records.',
      ...findings.map(findingText),
      canRepair && 'Nothing has changed. `shipper issue reconcile --repair` fixes these.',
    ),
  );
  if (findings.some(({ problem }) => problem)) process.exitCode = 1;
}

function findingText({ issue, drift, repaired, problem }: Finding): string {
  return `**${issue}**${repaired ? ' is repaired.' : ''}\n${bullets([...drift, problem])}`;
}

async function restore(terminal: Terminal, reference: string): Promise<void> {
  const { followThrough } = await loadChanges();
  const { clone, id } = await terminal.openIssue(reference);
  const record = await clone.store.restore(id);
  await followThrough(clone, id);

  const response = `Restored the last good version of the record, from ${clockTime(record.updatedAt)}.`;
  showIssue(terminal, record, clone.settings.remote, { response });
}
