import { isFinal } from '../core/pipeline/stages.js';
import { statusOf } from '../core/pipeline/status.js';
import type { IssueRecord } from '../core/record/record.js';
import { age, clockTime, dollars } from '../text/figures.js';
import { shortened } from '../text/markdown.js';
import { modelWaitOf } from '../text/model-wait.js';
import { viewOf } from '../text/view.js';
import { table } from './table.js';
import type { Terminal } from './terminal.js';

/** Finished issues come first, so that what is live is still on the screen when the list ends. */
export function showBoard(terminal: Terminal, records: IssueRecord[], ifNone: string): void {
  if (terminal.json) return terminal.result({ issues: records.map(viewOf) }, '');

  const now = new Date().toISOString();
  const rows = records
    .toSorted((a, b) => Number(isFinal(b.stage)) - Number(isFinal(a.stage)))
    .map((record) => [
      `S#${record.id}`,
      record.stage,
      statusCell(record),
      age(record.run?.since ?? record.updatedAt, now),
      record.spend.usd === undefined ? '-' : dollars(record.spend.usd),
      shortened(record.title, 60),
    ]);

  terminal.print(
    rows.length > 0 ? table(['ISSUE', 'STAGE', 'STATUS', 'AGE', 'SPEND', 'TITLE'], rows) : ifNone,
  );
}

function statusCell(record: IssueRecord): string {
  const wait = modelWaitOf(record);
  if (wait) return `${statusOf(record)} until ${clockTime(wait.until)}`;

  return statusOf(record) + (record.pause ? ', paused' : '');
}
