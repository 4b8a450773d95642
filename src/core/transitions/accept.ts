// An accepted step: the next stage, its document, and what else that step reports.

import type { Holder } from '../holder.js';
import type { PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import type { Run } from '../run.js';
import { STEPS } from '../stages.js';
import { log, post, type Moment } from '../transition.js';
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
  if (step === 'pr-remediate' && pull) takeReplies(record, pull, holder, report, moment);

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

  if (pull.number) {
    post(record, moment, { kind: 'review', pull: pull.number, revision, text: message, findings });
  }
}

function takeReplies(
  record: IssueRecord,
  pull: PullRequest,
  holder: Holder,
  { message, replies = [] }: Report,
  moment: Moment,
): void {
  const handled = pull.feedback.filter(({ version }) => version <= holder.version);
  pull.feedback = pull.feedback.filter((feedback) => !handled.includes(feedback));
  if (pull.reviewed !== pull.head) record.stage = 'pr-open';

  for (const { id: feedback, thread } of handled) {
    const text = replies.find(({ id }) => id === feedback)?.body ?? message;
    if (pull.number && text.trim()) {
      post(record, moment, { kind: 'thread-reply', pull: pull.number, feedback, thread, text });
    }
  }
}
