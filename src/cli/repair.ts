import { followThrough } from '../operations/follow-through/follow-through.js';
import { reconcile, type Finding } from '../operations/commands/reconcile.js';
import { sweep } from '../operations/commands/sweep.js';
import { clockTime, plural } from '../text/figures.js';
import { bullets, paragraphs } from '../text/markdown.js';
import { prunedText } from '../text/pruned.js';
import { showIssue } from './describe.js';
import type { Terminal } from './terminal.js';

export async function reconcileIssues(
  terminal: Terminal,
  reference: string | undefined,
  repair: boolean,
) {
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

export async function restore(terminal: Terminal, reference: string): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  const record = await clone.store.restore(id);
  await followThrough(clone, id);

  const response = `Restored the last good version of the record, from ${clockTime(record.updatedAt)}.`;
  showIssue(terminal, record, clone.settings.remote, { response });
}

export async function sweepOnce(terminal: Terminal): Promise<void> {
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
