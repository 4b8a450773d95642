import { decisionsIn, searchDecisions, type Decision } from '../core/decisions.js';
import { listIssues } from '../operations/backlog.js';
import { paragraphs, shortened } from '../text/markdown.js';
import type { Terminal } from './terminal.js';

export async function decisions(terminal: Terminal, words: string, all: boolean): Promise<void> {
  const records = await listIssues(await terminal.openClone());
  const found = searchDecisions(decisionsIn(records), words).filter(
    ({ standing }) => all || standing === 'current',
  );

  terminal.result(
    { decisions: found },
    paragraphs(...found.map(entry)) ||
      `No decision${words && ` holds "${words}"`}${words ? '' : ' has been taken yet'}.`,
  );
}

function entry({ id, question, answer, by, delegated, reason, at, standing }: Decision): string {
  const who = delegated ? `an agent, for ${by}` : by;
  const state = standing === 'current' ? '' : ` (${standing})`;

  return [
    `**${id}**${state} ${shortened(question, 300)}`,
    `  ${shortened(answer, 600)}`,
    `  by ${who} on ${at.slice(0, 10)}${reason ? `: ${reason}` : ''}`,
  ].join('\n');
}
