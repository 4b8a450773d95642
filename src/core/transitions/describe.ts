// Keeps what Shipper says about the pull request in step with its code.

import type { Holder } from '../holder.js';
import type { PostOf } from '../outbox.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import type { StepDefinition } from '../steps/definition.js';
import { post, type Moment } from '../transition.js';

/** For each accepted step that writes code. */
export function takeProposal(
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
  if (pull && !record.contribution) post(record, moment, { kind: 'description', pull, retitle });
}
