import type { Command } from 'commander';
import { splitDecisionId } from '../../core/record/reference.js';
import { respond } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineRetract(cli: Command, terminal: Terminal): void {
  cli
    .argument('<issue>')
    .argument('[decision]', 'its label, unless the first argument is a whole id')
    .action(async (first: string, label: string | undefined) => {
      const parts = splitDecisionId(label === undefined ? first : `${first}/${label}`);
      if (!parts) return cli.error('name the decision, such as S#42/3');

      await respond(terminal, parts.issue, { verb: 'retract', decision: parts.label });
    });
}
