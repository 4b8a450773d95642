// An accepted step: the next stage, its document, and what else that step reports.

import type { Holder } from '../holder.js';
import type { PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import type { Run } from '../run.js';
import { STEPS } from '../stages.js';
import { log, post, type Moment } from '../transition.js';
import { answerFeedback } from './answer-feedback.js';
import { setStatus } from './queue.js';

export function accept(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  report: Report,
  moment: Moment,
): void {
  const { step } = run;
  const { message, document = message } = report;
  const { pullRequest: pull } = record;

  record.stage = STEPS[step].to;
  record.documents = [
    ...record.documents.filter((earlier) => earlier.step !== step),
    { step, run: run.id, at: moment.now, message, text: document },
  ];
  delete record.rejection;

  if (step === 'groom') takeTriage(record, report);
  if (step === 'pr-review' && pull) takeReview(record, pull, holder, report, moment);
  if (step === 'pr-remediate' && pull) {
    answerFeedback(record, { pull, holder }, report, moment);
    if (pull.reviewed !== pull.head) record.stage = 'pr-open';
  }

  setStatus(run, 'succeeded', moment);
  log(record, moment, { event: 'accepted', detail: step });
}

function takeTriage(record: IssueRecord, report: Report): void {
  const others = (ids: number[] = []) => [...new Set(ids)].filter((id) => id !== record.id);

  record.priority = report.priority ?? record.priority;
  record.small = report.small ?? false;
  record.blockedBy = others(report.blockedBy);
  record.duplicates = others(report.duplicates);
}

function takeReview(
  record: IssueRecord,
  pull: PullRequest,
  { revision }: Holder,
  { message, findings: reported = [] }: Report,
  moment: Moment,
): void {
  const findings = reported.map((finding) => ({ id: `finding-${moment.newId()}`, ...finding }));
  const { version } = record;

  pull.reviewed = revision;
  pull.feedback.push(...findings.map((one) => ({ ...one, source: 'finding' as const, version })));

  if (!pull.number) return;

  const count = findings.length === 1 ? '1 finding' : `${findings.length || 'no'} findings`;
  const text = `**Shipper's review of ${revision.slice(0, 7)}:** ${count}.\n\n${message}`.trim();
  post(record, moment, { kind: 'review', pull: pull.number, revision, text, findings });
}
