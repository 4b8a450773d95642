// The result of waiting for several runs.

import type { IssueRecord } from '../../core/record/record.js';
import { bullets, paragraphs } from '../markdown.js';
import type { Reply } from './reply.js';
import { needsClient, runStatusOf } from './run.js';

/** `first` is the result of the run that needs something, if one does. */
export function severalReply(others: IssueRecord[], first?: Reply): Reply {
  const rows = others.map((record) => ({
    issue: `S#${record.id}`,
    // A reset clears the run, whose id still finds the issue.
    run_id: record.run?.id ?? record.history.findLast(({ run }) => run)?.run,
    status: runStatusOf(record),
    needs_you: needsClient(record),
  }));
  const remaining = rows.flatMap(({ run_id: id }) => id ?? []);

  const list = bullets(
    rows.map(({ issue, status, needs_you: needsYou }) =>
      [`${issue}: ${status}`, needsYou && 'which the next wait gives at once']
        .filter(Boolean)
        .join(', '),
    ),
  );
  const next =
    remaining.length > 0 &&
    `To go on waiting, call \`dsh_wait\` with run_ids ${JSON.stringify(remaining)}` +
      (first ? ', and add this run if you set it going again.' : '.');
  const data = { others: rows, remaining_run_ids: remaining };

  if (!first) {
    const text = paragraphs('Status: running', `No run needs you yet:\n${list}`, next);
    return { text, data: { status: 'running', ...data } };
  }

  const text = paragraphs(first.text, list && `The other runs:\n${list}`, next);
  return { ...first, text, data: { ...first.data, ...data } };
}
