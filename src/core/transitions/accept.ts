// An accepted step: the next stage, its document, and what else that step reports.

import type { Holder } from '../holder.js';
import { definitionOf } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import type { Run, Saved } from '../run.js';
import { isBefore, MILESTONE } from '../stages.js';
import { log, type Moment } from '../transition.js';
import { takeProposal } from './describe.js';
import { needsApproval } from './gate.js';
import { setStatus } from './queue.js';

export function accept(
  record: IssueRecord,
  { holder, run, saved }: { holder: Holder; run: Run; saved?: Saved },
  report: Report,
  moment: Moment,
): void {
  const { step } = run;
  const { leadsTo, onAccept } = definitionOf(step);
  const { message, document = message } = report;

  const replaced = record.documents.find((earlier) => earlier.run === run.id);
  const revised = replaced && { revision: (replaced.revision ?? 0) + 1 };

  record.stage = leadsTo;
  record.documents = [
    ...record.documents.filter((earlier) => earlier.step !== step),
    { step, run: run.id, ...revised, at: moment.now, message, text: document, saved },
  ];
  delete record.rejection;
  onAccept?.(record, { report, holder }, moment);
  if (holder.branch) takeProposal(record, { report, holder, step: definitionOf(step) }, moment);

  // What a step commits after the review has to be reviewed too.
  const { pullRequest: pull } = record;
  if (pull && pull.reviewed !== pull.head && !isBefore(leadsTo, MILESTONE.reviewed)) {
    record.stage = MILESTONE.pullRequestOpen;
  }

  record.unapproved = needsApproval(record, step, moment) ? step : undefined;
  setStatus(run, 'succeeded', moment);
  log(record, moment, { event: 'accepted', detail: step });
}
