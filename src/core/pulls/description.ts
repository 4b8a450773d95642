// Keeps what Shipper says about the pull request in step with its code.

import type { StepDefinition } from '../pipeline/definition.js';
import type { PostOf } from '../projection/outbox.js';
import type { IssueRecord } from '../record/record.js';
import { type Moment, post } from '../record/transition.js';
import type { Holder } from '../runs/holder.js';
import type { Report } from '../runs/report.js';

/** For each accepted step that writes code. */
export function applyProposal(
  record: IssueRecord,
  { report, holder, step }: { report: Report; holder: Holder; step: StepDefinition },
  moment: Moment,
): void {
  const title = report.title?.trim() || undefined;
  const { revision = holder.revision } = record.branch ?? {};

  if (step.describesPullRequest) {
    record.proposal = { title, updates: [] };
    return redescribe(record, moment);
  }

  const proposal = (record.proposal ??= { updates: [] });
  const { behind } = proposal;
  const retitle = title ? { from: proposal.title ?? record.title, to: title } : undefined;
  proposal.title = title ?? proposal.title;
  delete proposal.behind;

  // An agent that offers no new description still has its change listed under the old one.
  const change = report.document?.trim() || report.message.trim();
  if (report.description?.trim()) {
    proposal.updates.push({ kind: 'summary', text: report.description });
  } else if (behind && change) {
    proposal.updates.push({ kind: 'change', text: change, revision });
  }

  if (retitle || report.description || behind) {
    redescribe(record, moment, retitle);
  }
}

export function redescribe(
  record: IssueRecord,
  moment: Moment,
  retitle?: PostOf<'description'>['retitle'],
): void {
  // A contribution's title and description are its author's alone.
  const pull = record.pullRequest?.number;
  if (!pull || record.contribution) return;

  // It is written from the record as that is by then, so one change needs it only once.
  const same = record.outbox.find((each) => each.kind === 'description' && each.at === moment.now);
  if (!same || retitle) post(record, moment, { kind: 'description', pull, retitle });
}
