import type { Command } from 'commander';
import { type Decision, decisionsIn, searchDecisions } from '../../core/questions/decisions.js';
import { listIssues } from '../../operations/commands/backlog.js';
import { deciderOf } from '../../text/decider.js';
import { paragraphs, shortened } from '../../text/markdown.js';
import { examples } from '../help.js';
import type { Terminal } from '../terminal.js';

export function defineDecisions(cli: Command, terminal: Terminal): void {
  cli
    .description('search the decisions taken on all issues')
    .argument('[words...]')
    .option('--all', 'include those that were superseded or retracted', false)
    .addHelpText('after', examples('decisions export format'))
    .action((words: string[], { all }: { all: boolean }) =>
      decisions(terminal, words.join(' '), all),
    );
}

async function decisions(terminal: Terminal, words: string, all: boolean): Promise<void> {
  const records = await listIssues(await terminal.openClone());
  const found = searchDecisions(decisionsIn(records), words).filter(
    ({ standing }) => all || standing === 'current',
  );

  const none = words ? `No decision contains "${words}".` : 'No decision has been taken yet.';
  terminal.result({ decisions: found }, paragraphs(...found.map(entry)) || none);
}

function entry(decision: Decision): string {
  const { id, question, answer, reason, at, standing } = decision;
  const state = standing === 'current' ? '' : ` (${standing})`;

  return [
    `**${id}**${state} ${shortened(question, 300)}`,
    `  ${shortened(answer, 600)}`,
    `  by ${deciderOf(decision)} on ${at.slice(0, 10)}${reason ? `: ${reason}` : ''}`,
  ].join('\n');
}
