import { type Overview, standingOf } from '../core/issues/overview.js';
import { isFinal } from '../core/pipeline/stages.js';
import { statusOf } from '../core/pipeline/status.js';
import type { IssueRecord } from '../core/record/record.js';
import { age, clockTime, dollars } from '../text/figures.js';
import { paragraphs, shortened } from '../text/markdown.js';
import { overviewJson, summaryLines } from '../text/overview.js';
import { parkedOf } from '../text/parked.js';
import { viewOf } from '../text/view.js';
import { table } from './table.js';
import type { Terminal } from './terminal.js';

/** Finished issues come first, so that what is live is still on the screen when the list ends. */
export function showBoard(
  terminal: Terminal,
  records: IssueRecord[],
  ifNone: string,
  overview?: Overview,
): void {
  if (terminal.json) {
    const data = { issues: records.map(viewOf), overview: overview && overviewJson(overview) };
    return terminal.result(data, '');
  }
  if (records.length === 0) return terminal.print(ifNone);

  const now = new Date().toISOString();
  const rows = records
    .toSorted((a, b) => Number(isFinal(b.stage)) - Number(isFinal(a.stage)))
    .map((record) => [
      `S#${record.id}`,
      record.stage,
      statusCell(record),
      age(standingOf(record).since, now),
      record.spend.usd === undefined ? '-' : dollars(record.spend.usd),
      shortened(record.title, 60),
    ]);

  const board = table(['ISSUE', 'STAGE', 'STATUS', 'AGE', 'SPEND', 'TITLE'], rows);
  terminal.print(paragraphs(board, overview && summaryLines(overview).join('\n')));
}

function statusCell(record: IssueRecord): string {
  const wait = parkedOf(record);
  if (wait?.until) return `${statusOf(record)} until ${clockTime(wait.until)}`;
  if (wait) return `${statusOf(record)} until a pull request closes`;

  return statusOf(record) + (record.pause ? ', paused' : '');
}
